"""Compiles modules when they are needed, and forgets them to make room.

The heap cannot hold the table and the pages at once, so they take turns.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_TABLE = "screens.play screens.commentary screens.signs screens.cards opponents.brain "
_TOOLS = "input.controls draw.table_view draw.spots sound.tunes "  # kept for a rematch
_CLOTH = "draw.plan draw.cloth draw.places "
_GAME = "game.match game.rules game.deck game.digest saves.scorecard "
_RESULT = "screens.summary saves.scoring sound.fanfares screens.schemes "
_PAGES = "screens.agenda screens.greeting screens.status screens.asking draw.portrait "
_PEOPLE = "screens.people saves.player opponents.computer opponents.levels opponents.local "
_UNWANTED = {  # by the screen that is opening; any other needs room for itself
    "shuffle": _RESULT + _PAGES,
    "play": _PAGES + _PEOPLE + _CLOTH,
    "pause": "",
    "cable": "",
    "notice": _TABLE,
    "result": _TABLE,
    "standings": _RESULT,
    "ceremony": _RESULT,
    "ready": _TABLE + _RESULT,
    "menu": _TABLE + _RESULT,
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
            self.forget(_TOOLS + _PAGES + _PEOPLE + name)
        return self._import(name)

    def make_room(self, screen: str) -> bool:
        """Returns whether the last game is to be forgotten too."""
        self.forget(_UNWANTED.get(screen, _TABLE + _TOOLS + _CLOTH + _RESULT + _GAME))
        return screen not in _UNWANTED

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
