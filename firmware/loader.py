"""Compiles modules when they are needed, and forgets them to make room.

The heap cannot hold the table and the pages at once, so they take turns.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_TABLE = "screens.play screens.commentary opponents.brain "
_TABLE_PARTS = "input.controls draw.table_view draw.spots sound.tunes "  # kept for a rematch
_PAGES = (
    "saves.scoring sound.fanfares screens.greeting screens.status screens.schemes draw.portrait "
)
_DEALING = "screens.people saves.player draw.plan draw.places opponents.computer opponents.levels "
_UNWANTED = {  # by the screen that is opening; any other does without the table
    "shuffle": _PAGES,
    "play": _DEALING + "opponents.local",
    "pause": "",
    "cable": "",
}


class Loader:
    def __init__(self, collect: "Callable[[], None]", watch: "Callable[[], None]") -> None:
        """Compiling stops everything else, so `watch` reads the stick on either side of it."""
        self._collect = collect
        self._watch = watch

    def load(self, name: str) -> "Any":
        try:
            return self._import(name)
        except MemoryError:  # someone has made this file much longer
            self.forget(_TABLE_PARTS + _PAGES + _DEALING + name)
            return self._import(name)

    def make_room(self, screen: str) -> None:
        is_near_a_game = screen in ("result", "ready", "menu", "standings")
        self.forget(_UNWANTED.get(screen, _TABLE if is_near_a_game else _TABLE + _TABLE_PARTS))

    def forget(self, names: str, within: str = "firmware.") -> None:
        for name in names.split():
            package, _, child = (within + name).rpartition(".")
            if sys.modules.pop(within + name, None) and hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)

    def _import(self, name: str) -> "Any":
        self._collect()
        self._watch()
        module = __import__("firmware." + name, None, None, ["*"])
        self._watch()
        return module
