"""The source as a graph of imports, for test_shape.py."""

import ast
from functools import cache
from typing import NamedTuple

from spit.paths import ROOT


class Import(NamedTuple):
    importer: str
    module: str
    is_for_types: bool  # it is under `if TYPE_CHECKING:`


def within(module, *packages):
    return any(module == package or module.startswith(package + ".") for package in packages)


@cache
def _files():
    paths = [ROOT / "boot.py", ROOT / "code.py"]
    for package in ("firmware", "sim", "spit", "tools", "bench"):
        paths += (ROOT / package).rglob("*.py")
    return {
        path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes())
        for path in sorted(paths)
        if "node_modules" not in path.parts
    }


class Source:
    """Every Python file but the tests, with any planted ones, which are given as text by path."""

    def __init__(self, planted=()):
        self.files = _files() | {path: ast.parse(text) for path, text in dict(planted).items()}
        self.modules = {_module(path): tree for path, tree in self.files.items()}
        self.imports = [
            Import(_module(path), name if name in self.modules else origin, is_for_types)
            for path, tree in self.files.items()
            for origin, name, is_for_types in _imports_in(path, tree)
        ]

    def imports_by(self, *packages):
        return [each for each in self.imports if within(each.importer, *packages)]

    def reached_from(self, modules):
        """These, and all that they lead to by imports."""
        reached = set()
        while new := set(modules) - reached:
            reached |= new
            modules = {each.module for each in self.imports if each.importer in new}
        return reached


@cache
def _imports_in(path, node, is_for_types=False):
    """At any depth, so those in functions count. `from a import b` gives both a and a.b."""
    if isinstance(node, ast.Import):
        return [(alias.name, alias.name, is_for_types) for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        start = path.split("/")[: -node.level] if node.level else []
        origin = ".".join([*start, *filter(None, [node.module])])
        return [(origin, f"{origin}.{alias.name}", is_for_types) for alias in node.names]
    is_guard = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    found = []
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            found += _imports_in(path, child, is_for_types or (is_guard and child in node.body))
    return found


def _module(path):
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
