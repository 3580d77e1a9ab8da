"""The screens, and which comes next."""

from firmware.game.events import LOBBY, PAUSED, RUNNING, SHUFFLING
from firmware.opponents.opponent import CUT_OFF, GONE

# Each is the class of that name in screens/<name>.py, and is handed these parts of the stage.
SCREENS = {
    "menu": "page cues seats session status settings log",
    "ready": "page cues session seats store status",
    "lineup": "page cues session seats store",
    "shuffle": "art cues session seats settings loader",
    "play": "art pad cues settings scorecard heap",
    "pause": "page cues session scorecard",
    "cable": "page cues session seats status",
    "notice": "page cues seats",
    "result": "page cues session seats store scorecard",
    "standings": "page cues scorecard",
    "ceremony": "page cues scorecard settings",
    "ladder": "page cues seats store",
    "lesson": "page pad cues store",
    "graduation": "page cues seats store",
    "players": "page cues store",
    "profile": "page cues store",
    "naming": "page cues store",
    "records": "page cues store",
    "settings": "page cues store device",
    "rulebook": "page cues device loader",
    "checkup": "page pad cues seats scorecard device",
}

_BY_PHASE = {LOBBY: "ready", SHUFFLING: "shuffle", RUNNING: "play", PAUSED: "pause"}
_AT_THE_TABLE = ("ready", "shuffle", "play", "pause", "cable")


def next_screen(wanted: str, phase: int, trouble: str) -> str:
    """`wanted` is the player's choice, which the game or the cable may overrule."""
    if (phase == LOBBY or phase == SHUFFLING or trouble == GONE) and wanted not in _AT_THE_TABLE:
        return wanted
    if trouble == GONE:
        return "notice"
    return "cable" if trouble == CUT_OFF else _BY_PHASE[phase]
