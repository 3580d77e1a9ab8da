"""Holds the friend's place while the link is not in memory."""

from firmware.opponents.opponent import Opponent


class Nobody(Opponent):
    is_paired = is_linked = is_heard = is_loaded = False
    parted = 0  # why the last partner went

    def send(self, now: int) -> bool:
        self.metronome.beat(now)
        return True

    def receive(self) -> bool:
        return False

    def look(self, afresh: bool) -> None:
        """Look for a partner, and forget why the last one went."""

    def hang_up(self) -> None:
        """Leave any partner, and fall silent."""

    def health(self) -> "tuple[int, int]":
        """Damaged frames, and how many thousandths faster our clock runs than theirs."""
        return 0, 0

    def warnings(self) -> "tuple[str, ...]":
        return ()
