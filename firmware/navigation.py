"""The screens, and which comes next."""

from firmware.game.session import LOBBY, PAUSED, RUNNING, SHUFFLING
from firmware.opponents.opponent import CUT_OFF, GONE

# Each is the class of that name in screens/<name>.py, and is handed these parts of the stage.
SCREENS = {
    "menu": "page cues seats status log",
    "ready": "page cues session seats status",
    "shuffle": "art loader",
    "play": "art pad cues settings scorecard came_from heap",
    "pause": "page cues session scorecard",
    "cable": "page cues session seats status",
    "notice": "page cues seats",
    "result": "page cues session seats scorecard",
    "lesson": "page pad cues settings",
    "settings": "page cues store device",
    "records": "page cues store",
    "rulebook": "page cues device loader",
    "checkup": "page pad cues seats scorecard device",
}

_BY_PHASE = {LOBBY: "ready", SHUFFLING: "shuffle", RUNNING: "play", PAUSED: "pause"}
AT_THE_TABLE = ("ready", "shuffle", "play", "pause", "cable")


def next_screen(wanted: str, phase: int, trouble: str) -> str:
    """`wanted` is the player's choice, which the game or the cable may overrule."""
    if (phase == LOBBY or phase == SHUFFLING or trouble == GONE) and wanted not in AT_THE_TABLE:
        return wanted
    if trouble == GONE:
        return "notice"
    return "cable" if trouble == CUT_OFF else _BY_PHASE[phase]
