import subprocess
import sys
from dataclasses import replace

from support.training import job_for

from ifforge.hashing import seeded
from ifforge.training.handover import hand_over, take_over
from ifforge.training.job import PlainAnswer


def test_a_job_with_many_long_answers_reaches_a_process(make_recipe, tmp_path, monkeypatch):
    plain = tuple(PlainAnswer(f"Tâche {n}", seeded(n).randbytes(2000).hex(), n == 3) for n in range(128))
    job = replace(job_for(make_recipe(train={"model": "m"}), tmp_path, []), plain=plain)
    monkeypatch.setenv(*hand_over(job).popitem())
    subprocess.run([sys.executable, "-S", "-c", ""], check=True)
    assert take_over() == job
