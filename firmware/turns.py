"""The heap cannot hold the whole game, so its parts take turns. This says which, and when.

In each list, a module comes after any that it imports.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Stage

_LOBBY = "game.house_rules game.roster game.series game.lobby "
_PAGES = "screens.status screens.greeting screens.agenda "
_LOCAL = "opponents.levels saves.player opponents.local opponents.computer "
BEFORE_READY = _LOBBY + "draw.people " + _PAGES + _LOCAL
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
    " screens.sequel draw.palette draw.test_card opponents.neighbour saves.format1 assembly"
    " hardware.heap "
)
ONCE_LAID = "draw.places draw.cloth turns"

_SHOW_A_GAME = ("play", "pause", "cable", "notice", "result", "standings", "ceremony")


def load_cues(stage: "Stage") -> bool:
    """Replace the silence that the stage starts with. Returns whether that was still to do."""
    if hasattr(stage.cues, "tick"):
        return False
    kind, device = stage.loader.load("sound.cues").Cues, stage.device
    stage.cues = stage.screen.cues = kind(device.speaker, device.lights, stage.settings)
    return True


def make_room(stage: "Stage", opening: str) -> None:
    """The stage's screen has closed, and another is about to open."""
    loader, seats = stage.loader, stage.seats
    is_linked = seats.opponent is seats.friend
    if opening not in _SHOW_A_GAME:
        stage.scorecard = None
    elif stage.scorecard and (opening == "standings" or opening == "ceremony"):
        stage.scorecard.match = None  # type: ignore[assignment]  # or the rules could not be spared
    if opening != "play":
        loader.fence.clear()
    if opening != "ready":  # behind which the chores will get that far
        load_cues(stage)
    if opening == "shuffle" or opening == "play":
        loader.stop_listening()
    if opening == "shuffle":
        loader.todo = None
        stage.after_game = _unwanted("play", "result", is_linked)  # with no wait for this file
        if not is_linked:
            seats.unplug()
    loader.forget(_unwanted(stage.name, opening, is_linked))
    stage.heap.collect()  # or what is made next would be scattered among the garbage


def _unwanted(closing: str, opening: str, is_linked: bool) -> str:
    """The modules to forget between two screens."""
    names = "" if closing == "play" else f"screens.{closing} "
    if opening == "shuffle":
        other_game = _PAGES + _LOCAL + "screens.asking" if is_linked else LINK
        return names + _SELDOM + "chores fingerprint " + other_game
    if opening == "result" and is_linked:  # with no link to hold, it stays for a quick rematch
        return names + _TABLE
    if opening == "menu":
        return names + _SELDOM + _TABLE + _GAME
    return names


def spare(is_game_on: bool) -> str:
    """All that can be loaded again, for when memory runs out."""
    names = _TABLE + _SELDOM + _PAGES + _LOCAL + "screens.asking game.digest chores turns "
    return names if is_game_on else names + _GAME
