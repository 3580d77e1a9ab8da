"""The heap cannot hold the table and the pages at once, so they take turns.

Keeping any of the table for a rematch would save half a second. But the heap is then so full, and
in such small pieces, that the result sometimes cannot be compiled.
"""

_TABLE = (
    "screens.play screens.commentary screens.signs screens.cards opponents.brain input.controls"
    " draw.table_view draw.spots sound.tunes "
)
CLOTH = "draw.plan draw.cloth draw.places "
LINK = (  # leaves first
    "link.crc link.frames link.hello link.handshake link.states link.pacer link.gauge link.tape"
    " link.report link.lockstep link.pairing link.link opponents.caller opponents.friend "
)
_GAME = "game.match game.rules game.deck game.digest saves.scorecard "
_RESULT = "screens.summary saves.scoring sound.fanfares screens.schemes "
_PAGES = "screens.agenda screens.greeting screens.status screens.asking draw.portrait "
_PEOPLE = "screens.people saves.player opponents.computer opponents.levels "
_PEOPLE += "opponents.local opponents.neighbour "
_UNWANTED = {  # by the screen that is opening; any other needs room for itself
    "shuffle": _RESULT + _PAGES,
    "play": _PAGES + _PEOPLE,
    "pause": "",
    "cable": _RESULT,
    "notice": _TABLE + _RESULT,
    "result": _TABLE,
    "standings": _RESULT,
    "ceremony": _RESULT,
    "ready": _TABLE + _RESULT,
}


def shows_a_game(screen: str) -> bool:
    return screen in _UNWANTED and screen != "ready" and screen != "shuffle"


def unwanted(screen: str) -> str:
    """The modules to forget before a screen opens."""
    return _UNWANTED.get(screen, _TABLE + CLOTH + _RESULT + _GAME)
