"""The battery, and the warnings that take turns in a footer."""

from micropython import const

from firmware.ui.colours import GREY, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_TURN_TICKS = const(160)
_BATTERY_LOW_PERCENT = const(10)
_BATTERY_STEPS_MV = (3500, 3650, 3700, 3740, 3780, 3820, 3880, 3950, 4020, 4100)  # a tenth each


def battery_percent(app: "App") -> int:
    """Rough: a lithium cell's voltage also sags under load."""
    millivolts = app.device.battery_mv()
    return sum(10 for step in _BATTERY_STEPS_MV if millivolts >= step)


def footer(app: "App", ticks: int, usual: str, colour: int = GREY) -> None:
    """Write the usual footer, or whichever warning's turn it is."""
    lines = [] if app.loading else list(app.players.link_warnings())
    complaint = app.device.wire.complaint
    if complaint:
        lines += ("Bad SPIT_LINK: " + complaint, 'Use "feather" or "jst"')
    lines.append(usual)
    if battery_percent(app) <= _BATTERY_LOW_PERCENT:
        lines.append("Battery low: charge it")
    line = lines[ticks // _TURN_TICKS % len(lines)]
    app.page.footer(line, colour if line == usual else RED)
