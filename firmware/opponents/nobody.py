"""Holds the friend's place while the link is not in memory, and listens for a reason to load it."""

from micropython import const

from firmware.opponents.opponent import Opponent
from firmware.ticks import Metronome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.wire import Wire

# Any console that is looking for a partner repeats itself, and noise does not.
_CALL = bytearray(b"SPIT?\x80" * 2)  # two frames, of a size that no kind has
_CALL_MS = const(100)
_REPEAT_BYTES = const(6)
_MEMORY_BYTES = const(80)


class Nobody(Opponent):
    is_paired = is_linked = False
    is_on_wire = True
    wants_link = False
    parted = 0  # why the last partner went

    def __init__(self, metronome: Metronome, wire: "Wire") -> None:
        super().__init__(metronome)
        self._wire = wire
        self._heard = b""
        self._called_at = -1

    def send(self, now: int) -> bool:
        self.metronome.beat(now)
        self._wire.choose_port()
        if count := self._wire.read():
            self._heard = heard = (self._heard + bytes(self._wire.inbox[:count]))[-_MEMORY_BYTES:]
            self.wants_link |= heard.count(heard[-_REPEAT_BYTES:]) > 1
        if self.wants_link or now // _CALL_MS != self._called_at:  # ticks are slow while loading
            self._called_at = now // _CALL_MS
            self._wire.write(_CALL)
        return True

    def receive(self) -> bool:
        return False

    def look(self, afresh: bool) -> None:
        """Look for a partner, and forget why the last one went."""
        self.is_on_wire = True

    def hang_up(self) -> None:
        """Leave any partner, and fall silent."""
        self.is_on_wire = self.wants_link = False

    def health(self) -> "tuple[int, int]":
        """Damaged frames, and how many thousandths faster our clock runs than theirs."""
        return 0, 0

    def warnings(self) -> "tuple[str, ...]":
        return ()
