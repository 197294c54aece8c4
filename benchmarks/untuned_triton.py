"""On import, gives each Triton kernel one ordinary setting. To tune linear attention's takes minutes."""

from triton.runtime.autotuner import Autotuner

_allowed = Autotuner.prune_configs


def _most_ordinary(self, arguments):
    settings = reversed(_allowed(self, arguments))
    return [min(settings, key=lambda one: (abs(one.num_warps - 4), abs(one.num_stages - 2)))]


Autotuner.prune_configs = _most_ordinary
Autotuner._bench = lambda *_, **__: [0.0, 0.0, 0.0]
