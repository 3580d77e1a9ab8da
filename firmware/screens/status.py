"""The battery, and the warnings that take turns in a footer."""

from micropython import const

from firmware.draw.index import NOTE, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Device, Page, Seats, Store

_TURN_TICKS = const(160)
_BATTERY_LOW_PERCENT = const(10)
_BATTERY_STEPS_MV = (3500, 3650, 3700, 3740, 3780, 3820, 3880, 3950, 4020, 4100)  # a tenth each


class Status:
    def __init__(self, device: "Device", seats: "Seats", store: "Store") -> None:
        self._device = device
        self._seats = seats
        self._store = store

    def battery_percent(self) -> int:
        """Rough: a lithium cell's voltage also sags under load."""
        millivolts = self._device.battery_mv()
        return sum(10 for step in _BATTERY_STEPS_MV if millivolts >= step)

    def footer(self, page: "Page", ticks: int, left: str, right: str, style: int = NOTE) -> None:
        """Write the usual footer, or whichever warning's turn it is."""
        lines = self._seats.friend.warnings()
        if self._device.wire.is_misread:
            lines += ("SPIT_LINK not understood:", "see Settings, Cable pins")
        if self._store.is_newer:
            lines += ("Records are from a newer Spit!", "so nothing is being saved")
        lines += ("",)
        if self._device.is_failing():
            lines = ("Charge now: cannot save",) + lines
        elif self.battery_percent() <= _BATTERY_LOW_PERCENT:
            lines += ("Battery low: charge it",)
        if warning := lines[ticks // _TURN_TICKS % len(lines)]:
            page.footer(warning, None, WARNING)
        else:
            page.footer(left, right, style)
