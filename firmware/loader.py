"""Compiles modules when they are needed, and forgets them to make room."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_FENCE_BYTES = (4500, 3000, 2000)
_LEFT_BYTES = 2500  # outside the fence, for what needs a larger gap


class Loader:
    def __init__(self, collect: "Callable[[], None]", watch: "Callable[[], None]") -> None:
        """Compiling stops everything else, so `watch` reads the stick on either side of it."""
        self._collect = collect
        self._watch = watch
        self.fenced: bytearray | None = None

    def load(self, name: str) -> "Any":
        if "firmware." + name not in sys.modules:
            self._collect()
        self._watch()
        module = __import__("firmware." + name, None, None, ["*"])
        self._watch()
        return module

    def fence(self) -> None:
        """Hold a large free block, until `fenced` is cleared.

        What is made meanwhile has to pack into the small gaps. Otherwise its garbage would spread
        it over the whole heap, and leave no piece large enough to compile in.
        """
        self._collect()
        for size in _FENCE_BYTES:
            try:
                self.fenced = [bytearray(_LEFT_BYTES), bytearray(size)].pop()
                break
            except MemoryError:
                pass
        self._collect()

    def forget(self, names: str, within: str = "firmware.") -> None:
        for name in names.split():
            package, _, child = (within + name).rpartition(".")
            if sys.modules.pop(within + name, None) and hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
