"""What the check-up has measured, and its line for a bug report."""

from micropython import const

from firmware.draw.index import PILE
from firmware.ticks import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Art, Device, Seats

_TIMED_CARDS = const(10)  # so that whole milliseconds give tenths


class Readings:
    def __init__(self, device: "Device", art: "Art", seats: "Seats") -> None:
        self._device, self._seats = device, seats
        started = device.now()
        for _ in range(_TIMED_CARDS):
            art.draw(PILE, 0, 0, 0)
        self.card_ms = f"{elapsed(device.now(), started) / _TIMED_CARDS:.1f}"
        self.keys: list[str] = []  # in the order first pressed
        self.page_ms = self.old_errors = 0

    def link_health(self) -> "tuple[int, int]":
        errors, lead = self._seats.friend.health()
        return max(0, errors - self.old_errors), lead

    def report(self, longest_ms: int, allocated_bytes: int) -> None:
        device, (errors, lead) = self._device, self.link_health()
        stick = device.buttons.stick
        device.heap.collect()
        fields = (
            ("keys", ",".join(self.keys) or "-"),
            ("stick", f"{stick.x()},{stick.y()}" if stick else "-"),
            ("linked", int(self._seats.friend.is_linked)),
            ("link_errors", errors),
            ("clock_per_mille", lead),
            ("card_ms", self.card_ms),
            ("page_ms", self.page_ms),
            ("nvm_ms", device.save_ms),
            ("worst_tick_ms", longest_ms),
            ("allocated", allocated_bytes),
            ("free", device.heap.mem_free()),
            ("battery_mv", device.battery_mv()),
        )
        details = " ".join(f"{name}={value}" for name, value in fields)
        device.log(f"checkup {device.description} {details}")
