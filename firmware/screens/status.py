"""What footers say of the console's state: the battery, warnings, and unsaved changes."""

from micropython import const

from firmware.screen import Parts

_TURN_TICKS = const(160)
_BATTERY_LOW_PERCENT = const(10)
_BATTERY_STEPS_MV = (3500, 3650, 3700, 3740, 3780, 3820, 3880, 3950, 4020, 4100)  # a tenth each


def battery_percent(parts: Parts) -> int:
    """An estimate: a lithium cell's voltage also sags under load."""
    millivolts = parts.device.battery_mv()
    return sum(10 for step in _BATTERY_STEPS_MV if millivolts >= step)


def back(parts: Parts) -> str:
    """The words for the way out of a screen. They say so if leaving will save."""
    is_due = parts.store.has_changed() and not parts.host.keeps_each_change
    return "save, back" if is_due else "back"


def warning(parts: Parts, ticks: int) -> str:
    """The warning to show now, or "". Warnings take turns with the usual footer."""
    lines = parts.seats.friend.warnings()
    if parts.device.wire.is_misread:
        lines += ("SPIT_LINK not understood:", "see Settings, Cable pins")
    if parts.store.is_newer:
        lines += ("Records are from a newer Spit!", "so nothing is being saved")
    elif parts.store.is_locked:
        lines += ("Plug in, and press reset:", "until then, nothing is saved")
    summary = parts.seats.summary
    if (
        summary
        and summary.series is not parts.session.lobby.series
        and summary.series.is_under_way()
    ):
        lines += ("Your friend ended the contest",)
    lines += ("",)
    if parts.device.is_failing():
        lines = ("Charge now: cannot save",) + lines
    elif battery_percent(parts) <= _BATTERY_LOW_PERCENT:
        lines += ("Battery low: charge it",)
    return lines[ticks // _TURN_TICKS % len(lines)]
