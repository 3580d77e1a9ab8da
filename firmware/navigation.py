"""The screens, and which comes next."""

from firmware.game.events import LOBBY, PAUSED, RUNNING, SHUFFLING
from firmware.opponents.opponent import CUT_OFF, GONE

# Each is the class of that name in screens/<name>.py. Its `needs` are the parts that it is handed.
# fmt: off
SCREENS = (
    "menu", "ready", "lineup", "abandon", "shuffle", "play", "pause", "cable", "notice",
    "result", "standings", "ceremony", "ladder", "primer", "lesson", "graduation",
    "players", "profile", "naming", "records", "settings", "rulebook", "checkup",
)
# fmt: on

_BY_PHASE = {LOBBY: "ready", SHUFFLING: "shuffle", RUNNING: "play", PAUSED: "pause"}
_AT_THE_TABLE = ("ready", "shuffle", "play", "pause", "cable")


def next_screen(wanted: str, phase: int, trouble: str) -> str:
    """`wanted` is the player's choice, which the game or the cable may overrule."""
    if (phase == LOBBY or phase == SHUFFLING or trouble == GONE) and wanted not in _AT_THE_TABLE:
        return wanted
    if trouble == GONE:
        return "notice"
    return "cable" if trouble == CUT_OFF else _BY_PHASE[phase]
