"""Words that several screens need: who is playing, and what is wrong."""

from micropython import const

from firmware.game.computer import LEVELS
from firmware.link.handshake import LOOPED, OTHER_PROTOCOL, OTHER_RULES
from firmware.players import COMPUTER, NEIGHBOUR
from firmware.store import LEVEL
from firmware.ui.colours import FAR, NEAR, PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_WARNING_TICKS = const(160)  # each line's turn in the footer
_BATTERY_LOW_PERCENT = const(10)
_BATTERY_STEPS_MV = (3500, 3650, 3700, 3740, 3780, 3820, 3880, 3950, 4020, 4100)  # a tenth each
_OBSTACLES = {
    LOOPED: ("Cable is looped back:", "TX goes to the other RX"),
    OTHER_PROTOCOL: ("Friend's version differs:", "flash both the same"),
    OTHER_RULES: ("Friend's rules differ:", "flash both the same"),
}


def uses_colours(app: "App") -> bool:
    """Whether "you" would be unclear."""
    return app.players.opponent == NEIGHBOUR or app.session.championship.is_on()


def player(app: "App", seat: int, seated: bytearray) -> "tuple[str, int]":
    """The name and colour of whoever has `seat`."""
    if uses_colours(app):
        return PLAYERS[seated[seat]]
    if seat == app.players.seat:
        return "You", NEAR
    if app.players.opponent == COMPUTER:
        return LEVELS[app.store.settings[LEVEL]][0], FAR
    return "Friend", FAR


def battery_percent(app: "App") -> int:
    """Rough: a lithium cell's voltage also sags under load."""
    millivolts = app.device.battery_mv()
    return sum(10 for step in _BATTERY_STEPS_MV if millivolts >= step)


def warning(app: "App", ticks: int) -> str:
    """A line for the footer. Warnings take turns with "", which stands for the usual footer."""
    link, complaint = app.players.link, app.device.wire.complaint
    lines = list(_OBSTACLES.get(link.obstacle, ()))
    if complaint:
        lines += (f"Bad SPIT_LINK: {complaint}", 'Use "feather" or "jst"')
    if link.is_slow():
        lines.append("Slow link, so a slow game")
    lines.append("")
    if battery_percent(app) <= _BATTERY_LOW_PERCENT:
        lines.append("Battery low: charge it")
    return lines[ticks // _WARNING_TICKS % len(lines)]
