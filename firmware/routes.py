"""Every screen, and where it can lead."""

from firmware.game.events import LOBBY, SHUFFLING
from firmware.opponents.levels import LEVELS
from firmware.opponents.opponent import CUT_OFF, GONE
from firmware.pages.cable_notice import CableNotice
from firmware.screen import Screen

FIRST = "menu"
AFTER_A_GAME = "result"

# A row gives a screen's name, its folder in screens/, and where each way out of it leads. Its
# file and its class have its name. "back" leads to the menu, unless the row says otherwise.
# A row that goes on with words, a meaning and an emblem is also an entry in the menu.
# fmt: off
ROUTES: "tuple[tuple[str, str, dict[str, str], tuple[str, ...]], ...]" = (
    ("menu", "home", {"play": "ready", "two": "ready"}, ()),
    ("ladder", "lobby", {"play": "ready"},
        ("Climb the ladder", f"{len(LEVELS)} computer rivals to beat", "ladder")),
    ("intro", "lesson", {"on": "lesson"}, ("Learn to play", "A short lesson", "lesson")),
    ("lesson", "lesson", {"on": "graduation"}, ()),
    ("graduation", "lesson", {"play": "ready"}, ()),
    ("players", "players", {"edit": "profile", "name": "naming"},
        ("Players", "Names, faces and controls", "players")),
    ("profile", "players", {"back": "players", "name": "naming"}, ()),
    ("naming", "players", {"back": "players", "edit": "profile"}, ()),
    ("records", "home", {}, ("Records", "Wins, streaks and best times", "records")),
    ("settings", "home", {}, ("Settings", "Sound, lights and motion", "settings")),
    ("rulebook", "home", {}, ("The rules", "All of them, on five pages", "rulebook")),
    ("checkup", "home", {}, ("Check-up", "Test this console", "checkup")),
    ("ready", "lobby", {"edit": "lineup"}, ()),
    ("lineup", "lobby", {"back": "ready"}, ()),
    ("shuffle", "table", {"on": "play"}, ()),
    ("play", "table", {}, ()),
    ("notice", "results", {}, ()),
    ("result", "results", {"play": "ready", "on": "standings", "crown": "ceremony"}, ()),
    ("ceremony", "results", {"on": "standings", "play": "ready", "ladder": "ladder"}, ()),
    ("standings", "results", {"play": "ready"}, ()),
)
# fmt: on

_WITH_AN_OPPONENT = ("ready", "shuffle", "play")


def module_of(name: str) -> str:
    return next(f"firmware.screens.{row[1]}.{name}" for row in ROUTES if row[0] == name)


def follow(name: str, way: str) -> str:
    """The screen that a way out of this one leads to."""
    ways = {"back": FIRST}
    for row in ROUTES:
        if row[0] == name:
            ways.update(row[2])
        if row[3] and name == FIRST:
            ways[row[0]] = row[0]
    return ways[way]


def overrule(name: str, phase: int, trouble: str) -> str:
    """The screen to show when the player wants this one. The game and the link come first."""
    is_free = phase == LOBBY or phase == SHUFFLING or trouble == GONE
    if is_free and name not in _WITH_AN_OPPONENT:
        return name
    if trouble == GONE:
        return "notice"
    if phase == LOBBY:
        return "ready"
    return "shuffle" if phase == SHUFFLING and name != "play" else "play"


def cover_if_cut_off(name: str, screen: Screen) -> None:
    """A screen that cannot go on without the friend waits behind a notice."""
    is_waiting = name in _WITH_AN_OPPONENT and screen.parts.seats.opponent.trouble == CUT_OFF
    if is_waiting and not isinstance(screen.cover, CableNotice):
        screen.cover = CableNotice(screen)
