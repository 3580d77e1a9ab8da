"""Compiles modules when they are needed, and forgets them to make room."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_LARGE_SCREENS = ("rulebook", "checkup", "lesson")
_TABLE = (
    " screens.play screens.commentary input.controls draw.table_view draw.spots opponents.brain"
)
_RESULT = " saves.scoring sound.fanfares screens.schemes saves.format1"


class Loader:
    def __init__(self, collect: "Callable[[], None]", watch: "Callable[[], None]") -> None:
        """Compiling stops everything else, so `watch` reads the stick on either side of it."""
        self._collect = collect
        self._watch = watch

    def load(self, name: str) -> "Any":
        self._collect()
        self._watch()
        module = __import__(name, None, None, ["*"])
        self._watch()
        return module

    def forget(self, name: str) -> None:
        package, _, child = name.rpartition(".")
        if sys.modules.pop(name, None) and package:
            delattr(sys.modules[package], child)

    def tidy(self, closed: str, opening: str) -> None:
        """Between two screens, forget what is not soon wanted again."""
        names = "" if closed == "play" else "screens." + closed
        if opening in _LARGE_SCREENS:
            names += _TABLE
        elif opening == "shuffle":
            names += _RESULT
        for name in names.split():
            self.forget("firmware." + name)
