"""The corrected rules, a file per family."""

from importlib import import_module
from pkgutil import walk_packages

from ifforge.constraints.rule import Rule


def shipped_rules() -> list[type[Rule]]:
    """Each class with a `name` of its own, in any module here or below."""
    modules = [import_module(module.name) for module in walk_packages(__path__, f"{__name__}.")]
    classes = (one for module in modules for one in vars(module).values() if isinstance(one, type))
    return list(dict.fromkeys(one for one in classes if issubclass(one, Rule) and "name" in vars(one)))
