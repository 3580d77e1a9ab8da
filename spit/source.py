"""Finds mistakes in the game's source, before they reach a console, a page or a window."""

import ast
import traceback
import warnings
from functools import cache
from types import CodeType
from typing import Any

from spit.errors import SpitError
from spit.paths import ROOT

LEVELS = "firmware/opponents/levels.py"
HOUSE_RULES = "firmware/game/house_rules.py"
# All that the store has room for. A test holds these to its layout.
OPPONENTS_MAX = 16
HOUSE_RULES_MAX = 16
_LEVEL_ROW = (str, int, int, int, str)
_SUFFIXES = (".py", ".bin", ".txt")
_GRAMMAR = (3, 8)  # CircuitPython has nothing later, such as `match`


def source_names() -> list[str]:
    """Every file of the game, with those that start it last."""
    paths = (path for path in sorted((ROOT / "firmware").rglob("*")) if path.suffix in _SUFFIXES)
    names = (path.relative_to(ROOT).as_posix() for path in paths if path.is_file())
    return [*(name for name in names if "/." not in name), "boot.py", "code.py"]


def read_source(name: str) -> bytes:
    """Without the mark that Notepad can put first, which CircuitPython takes for a letter."""
    content = (ROOT / name).read_bytes()
    return content if name.endswith(".bin") else content.removeprefix(b"\xef\xbb\xbf")


def check_source() -> None:
    for name in source_names():
        if name.endswith(".py"):
            _compile(name, _text(name))
        elif name.endswith(".txt"):
            _text(name)
    check_tables()


def check_tables() -> None:
    """The two tables that the manual invites owners to add to."""
    levels = _table(LEVELS, "LEVELS", OPPONENTS_MAX, "opponents")
    for row in levels:
        if not isinstance(row, tuple | list) or tuple(map(type, row)) != _LEVEL_ROW:
            raise SpitError(f"{LEVELS}: {row!r} must be a name, three whole numbers and a text")
    for row in _table(HOUSE_RULES, "HOUSE_RULES", HOUSE_RULES_MAX, "house rules"):
        match row:
            case (str(), (_, *_)):
                pass
            case _:
                raise SpitError(f"{HOUSE_RULES}: {row!r} must be a key and a tuple of its values")


def _text(name: str) -> str:
    content = read_source(name)
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise SpitError(f"{name}, line {line}: not UTF-8: save it in that encoding") from error


@cache
def _compile(name: str, text: str) -> CodeType:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return compile(ast.parse(text, name, feature_version=_GRAMMAR), name, "exec")
    except SyntaxError as error:
        raise SpitError(f"{name}, line {error.lineno or 1}: {error.msg}") from error
    except ValueError as error:  # a null byte, before Python 3.12
        raise SpitError(f"{name}: {error}") from error


def _table(name: str, variable: str, most: int, noun: str) -> Any:
    """The file is run, as its rows may be worked out."""
    code = _compile(name, _text(name))
    found: dict[str, Any] = {}
    try:
        exec(code, found)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = [frame.lineno for frame in frames if frame.filename == name][-1]
        raise SpitError(f"{name}, line {line}: {type(error).__name__}: {error}") from error
    rows = found.get(variable)
    if not isinstance(rows, tuple | list) or not rows:
        raise SpitError(f"{name} has no rows in {variable}")
    if len(rows) > most:
        extra = ", ".join(str(row[0] if isinstance(row, tuple) else row) for row in rows[most:])
        raise SpitError(
            f"{name} has {len(rows)} {noun}, and a console can remember {most}: "
            f"there is no room for {extra}"
        )
    return rows
