"""A training worker for which accelerate allows FSDP over gloo, which it otherwise keeps to GPUs."""

from accelerate.state import AcceleratorState, PartialState
from accelerate.utils import DistributedType

from ifforge.training.worker import main

_initialise = AcceleratorState.__init__


def _with_fsdp(self, *args, fsdp_plugin=None, **kwargs):
    _initialise(self, *args, fsdp_plugin=fsdp_plugin, **kwargs)
    if fsdp_plugin:
        self.distributed_type = PartialState().distributed_type = DistributedType.FSDP
        self.fsdp_plugin = fsdp_plugin


if __name__ == "__main__":
    AcceleratorState.__init__ = _with_fsdp
    main()
