"""Compiles modules when they are needed, and forgets them to make room."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Loader:
    def __init__(self, collect: "Callable[[], None]", watch: "Callable[[], None]") -> None:
        """Compiling stops everything else, so `watch` reads the stick on either side of it."""
        self._collect = collect
        self._watch = watch
        self.spare = ""  # modules that can be forgotten at a pinch

    def load(self, name: str) -> "Any":
        try:
            return self._import(name)
        except MemoryError:  # someone has made this file much longer
            self.forget(self.spare + name)
        return self._import(name)

    def forget(self, names: str, within: str = "firmware.") -> None:
        for name in names.split():
            package, _, child = (within + name).rpartition(".")
            if sys.modules.pop(within + name, None) and hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)

    def _import(self, name: str) -> "Any":
        if "firmware." + name not in sys.modules:
            self._collect()
        self._watch()
        module = __import__("firmware." + name, None, None, ["*"])
        self._watch()
        return module
