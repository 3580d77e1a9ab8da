"""What CircuitPython would load in place of the game's files and the modules that they import.

It looks in the top folder, then in firmware/lib once the game asks, then in lib. In each it takes
a folder before a .py, and a .py before an .mpy. Its rules are in py/builtinimport.c and main.c.
"""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from spit.deploy.bundle import LIBRARIES
from spit.deploy.files import locate, names_in

_STARTERS = ("code.txt", "boot.txt")
_FORMS = ("/", ".py", ".mpy")
# The only built-in modules that give way to a file. Others, such as os and struct, never do.
_EXTENSIBLE = {"array", "binascii", "collections", "errno", "hashlib", "heapq", "io", "json"}
_EXTENSIBLE |= {"platform", "re", "select"}


def _imports(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from _imports(child)


def _imported(source: dict[str, bytes]) -> set[str]:
    modules: set[str] = set()
    for name, content in source.items():
        if name.endswith(".py"):
            with suppress(SyntaxError, ValueError):  # the check of the source names the line
                modules.update(module.partition(".")[0] for module in _imports(ast.parse(content)))
    return modules


class Rivals:
    def __init__(self, source: dict[str, bytes], files: Iterable[str]) -> None:
        """`files` are the names that go on the drive, which may be `source` compiled."""
        imported = _imported(source)
        places = [*_STARTERS]
        for module in sorted(imported & _EXTENSIBLE):
            places += [folder + module + form for folder in ("", "lib/") for form in _FORMS]
        for name in files:
            module, _, suffix = name.rpartition(".")
            if suffix not in ("py", "mpy") or "/" not in name:
                continue
            if suffix == "mpy":
                places.append(module + ".py")
            if not module.endswith("/__init__"):
                places.append(module + "/")
            if name.startswith(LIBRARIES):
                library = module.removeprefix(LIBRARIES).partition("/")[0]
                places += [library + form for form in _FORMS]
        self._places = dict.fromkeys(places)
        self._folders = tuple(place for place in places if place.endswith("/"))

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._places or name.lower().startswith(self._folders)

    def on(self, drive: Path) -> list[str]:
        names = []
        for place in self._places:
            if place.endswith("/"):
                names += names_in(drive, place)
            elif locate(drive, place).is_file():
                names.append(place)
        return names
