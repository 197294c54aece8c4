"""The languages that exist: each folder here, and each that a plugin registers."""

import copyreg
from functools import cache
from pathlib import Path

from ifforge.errors import UserError
from ifforge.languages.language import Grammar as Grammar
from ifforge.languages.language import Language as Language
from ifforge.plugins import load_plugins, note_files

_SHIPPED = Path(__file__).parent
_languages = {
    file.parent.name: Language(file.parent.name, file.parent)
    for file in sorted(_SHIPPED.glob("[a-z]*/grammar.yaml"))
}


def register_language(folder: str | Path) -> None:
    """Add the language whose files lie in this folder. The folder's name is its ISO 639-1 code.

    It takes the place of a shipped folder, but for English, which the others fall back on.
    """
    folder = Path(folder).resolve()
    if not (folder / "grammar.yaml").is_file():
        raise UserError(f"{folder} has no grammar.yaml. Start from a copy of {_SHIPPED / 'en'}.")
    if folder.name == "en" or _languages.get(folder.name, _languages["en"]).folder.parent != _SHIPPED:
        raise UserError(f"The language `{folder.name}` exists already.")
    _languages[folder.name] = Language(folder.name, folder)
    note_files(*folder.glob("*.yaml"))


def languages() -> dict[str, Language]:
    load_plugins()
    return _languages


def get_language(code: str | Language) -> Language:
    if isinstance(code, Language):
        return code
    if code not in languages():
        raise UserError(
            f"Unknown language `{code}`. Use one of {', '.join(_languages)}, or add it as a plugin."
        )
    return _languages[code]


def language_or_generic(code: str) -> Language:
    """A language that has no folder gets one that knows no words. It serves checks, but not drawing."""
    return languages().get(code) or _generic(code)


@cache
def _generic(code: str) -> Language:
    return Language(code, _SHIPPED / "_generic")


# A language travels to another process as its code, and is one object there too.
copyreg.pickle(Language, lambda language: (language_or_generic, (language.code,)))
