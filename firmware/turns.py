"""The heap cannot hold the whole game, so its parts take turns. This says which, and when.

In each list, a module comes after any that it imports.
"""

_LOBBY = "game.house_rules game.roster game.series game.lobby "
_PAGES = "screens.status screens.greeting screens.agenda "
_PEOPLE = "screens.people screens.asking "
_LOCAL = "opponents.levels saves.player opponents.local opponents.computer "
BEFORE_READY = _LOBBY + _PEOPLE + "draw.portrait " + _PAGES + _LOCAL
LINK = (
    "link.frames link.handshake link.pairing link.pacer link.gauge link.tape link.report"
    " link.lockstep link.link opponents.friend fingerprint "
)
_GAME = "game.rules game.deck game.digest game.match saves.scorecard "
_TABLE = (
    "input.controls draw.plan draw.spots sound.tunes screens.commentary draw.table_view"
    " screens.signs screens.cards screens.play opponents.brain "
)
_SELDOM = (
    "screens.schemes screens.summary screens.practice screens.readings saves.scoring sound.fanfares"
    " screens.sequel draw.palette draw.test_card opponents.neighbour saves.format1 assembly "
)
ONCE_LAID = "draw.places draw.cloth turns"

SHOW_A_GAME = ("play", "pause", "cable", "notice", "result", "standings", "ceremony")


def unwanted(closing: str, opening: str, is_linked: bool) -> str:
    """The modules to forget between two screens."""
    names = "" if closing == "play" else f"screens.{closing} "
    if opening == "shuffle":
        return (
            names
            + _SELDOM
            + "chores fingerprint "
            + (_PAGES + _LOCAL + "screens.asking" if is_linked else LINK)
        )
    if opening == "play" and is_linked:
        return names + "screens.people"
    if opening == "result" and is_linked:  # with no link to hold, it stays for a quick rematch
        return names + _TABLE
    if opening == "menu":
        return names + _SELDOM + _TABLE + _GAME
    return names


def spare(is_game_on: bool) -> str:
    """All that can be loaded again, for when memory runs out."""
    names = _TABLE + _SELDOM + _PAGES + _LOCAL + _PEOPLE + "draw.portrait game.digest turns "
    return names if is_game_on else names + _GAME
