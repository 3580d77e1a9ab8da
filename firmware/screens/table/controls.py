"""Controls turn one player's presses into plays in their outbox. schemes.py has more kinds."""

from micropython import const

from firmware.game.commands import PLAY, Outbox
from firmware.game.rules import EMPTY, SLOTS, Table
from firmware.input.pad import CENTRE, SETTLE_MS, Pad
from firmware.ticks import within

NO_PILE = const(-1)


class Controls:
    shows_arrows = False
    names_piles = False  # if True, the piles are labelled B and A

    def __init__(self, pad: Pad, table: Table, seat: int, outbox: Outbox) -> None:
        self._pad = pad
        self._table = table
        self._seat = seat
        self.row = table.rows[seat]
        self._outbox = outbox
        self.marker = CENTRE  # the slot to highlight
        self.confused = False  # a button came with no direction; the caller clears it
        self._pile = NO_PILE  # of a press that is not yet a play
        self._pressed_at = 0
        self._aim_at_press = CENTRE

    def press(self, key: int, time: int) -> None:
        """A key went down at `time`."""

    def update(self, now: int) -> None:
        """All of this tick's presses are in."""

    def plays_by_stick(self) -> bool:
        """Whether a direction would now play a card."""
        return False

    def play(self, slot: int, pile: int, time: int) -> None:
        self._outbox.put(PLAY + slot * 2 + pile, time)

    def _pile_for(self, slot: int) -> int:
        """The player's own pile, unless the card fits only the other."""
        own = self._seat
        table, move = self._table, slot * 2 + own
        return 1 - own if table.allows(own, move ^ 1) and not table.allows(own, move) else own

    def _step_marker(self, step: int) -> None:
        for _ in range(SLOTS):
            self.marker = (self.marker + step) % SLOTS
            if self.row[self.marker] != EMPTY:
                return

    def _keep_marker_on_a_card(self) -> None:
        if self.marker == CENTRE or self.row[self.marker] == EMPTY:
            self._step_marker(1)


class HalfConsole(Controls):
    """For two on one console: one key steps a marker and the other plays it."""

    def use(self, step_key: int, play_key: int) -> "HalfConsole":
        self._step_key = step_key
        self._play_key = play_key
        return self

    def press(self, key: int, time: int) -> None:
        if key == self._step_key:
            self._step_marker(1)
        elif key == self._play_key:
            self._aim_at_press = self.marker
            self._pile = self._pile_for(self.marker)
            self._pressed_at = time

    def update(self, now: int) -> None:
        self._keep_marker_on_a_card()
        # A direction takes time to settle, so to be fair a button waits as long.
        if self._pile != NO_PILE and not within(now, self._pressed_at, SETTLE_MS - 1):
            self.play(self._aim_at_press, self._pile, self._pressed_at)
            self._pile = NO_PILE
