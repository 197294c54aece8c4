"""A training process: `python -m ifforge.training.worker`, with its job in the environment."""

import os
import sys
import threading
import traceback
from dataclasses import asdict

from ifforge.errors import UserError
from ifforge.training.handover import take_over
from ifforge.training.job import send

FRAMES_SHOWN = 6


def _exit_with_parent() -> None:
    """The stage holds our input open and never writes to it, so a read returns only once it is gone."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    from ifforge.training.grpo.run import train_grpo
    from ifforge.training.sft import train_sft

    job = take_over()
    try:
        outcome = train_sft(job) if job.method == "sft" else train_grpo(job)
    except UserError as error:
        send("error", str(error))
        sys.exit(1)
    except Exception:
        # Under a launcher, the log ends with the launcher's own traceback.
        send("crash", traceback.format_exc(limit=-FRAMES_SHOWN))
        raise
    if outcome is not None:
        send("outcome", asdict(outcome))


if __name__ == "__main__":
    main()
