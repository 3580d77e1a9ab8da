"""The heap cannot hold the table and the pages at once, so they take turns."""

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
SPARE = _TOOLS + _PAGES + _PEOPLE


def keeps_the_game(screen: str) -> bool:
    return screen in _UNWANTED


def unwanted(screen: str) -> str:
    """The modules to forget before a screen opens."""
    return _UNWANTED.get(screen, _TABLE + _TOOLS + _CLOTH + _RESULT + _GAME)
