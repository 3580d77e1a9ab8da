"""A player's control scheme, with touch beside it. The table takes it for the scheme itself."""

from firmware.draw import index, text
from firmware.game.rules import EMPTY
from firmware.input.pad import CENTRE, KEY_NAMES, LEFT, RIGHT, SETTLE_MS, A, B
from firmware.screen import Parts
from firmware.screens.table import places
from firmware.screens.table.controls import Controls
from firmware.ticks import elapsed

_LABEL_WIDTH = 7
_HALVES = (LEFT, RIGHT), (B, A)  # each side's keys, with two on one console


class TouchControls:
    def __init__(self, scheme: Controls, parts: Parts, side: int) -> None:
        self.scheme, self._parts, self._side = scheme, parts, side
        self.is_shared = False  # two play on this console
        self.picked = self.marker = CENTRE  # the slot that was touched, and the one to highlight
        self._card = EMPTY  # the card that was in the picked slot when it was touched
        self._waiting: list[tuple[int, int, int]] = []  # slot, pile and time
        self.confused = False
        has_keys, names = not parts.host.how, parts.host.key_names[B : A + 1]
        self._is_on_keys = has_keys  # of this player alone, whatever the other last used
        self.shows_arrows = scheme.shows_arrows and has_keys
        self.names_piles = scheme.names_piles and has_keys
        # The art has only B and A, so a keyboard's own letters are written in their place.
        self._labels: tuple[str, ...] = ()
        if self.names_piles and names != KEY_NAMES[B : A + 1] and len("".join(names)) == 2:
            self.names_piles, self._labels = False, names

    def pick(self, slot: int) -> None:
        self._card, self._is_on_keys = self.scheme.row[slot], False
        self.picked = CENTRE if self._card == EMPTY else slot

    def put_back(self) -> None:
        self.picked = CENTRE

    def play_picked(self, pile: int, time: int) -> None:
        slot, self.picked = self.picked, CENTRE
        if slot != CENTRE:
            self._waiting.append((slot, pile, time))

    def press(self, key: int, time: int) -> None:
        if not self.is_shared or key in _HALVES[self._side]:
            self.picked, self._is_on_keys = CENTRE, True
        self.scheme.press(key, time)

    def plays_by_stick(self) -> bool:
        return self.scheme.plays_by_stick()

    def update(self, now: int) -> None:
        scheme = self.scheme
        scheme.update(now)
        self.confused, scheme.confused = self.confused or scheme.confused, False
        # On a shared console a button waits as long as a direction takes, so a touch must too.
        wait_ms = SETTLE_MS if self.is_shared else 0
        while self._waiting and (not wait_ms or elapsed(now, self._waiting[0][2]) >= wait_ms):
            scheme.play(*self._waiting.pop(0))
        if self.picked != CENTRE and scheme.row[self.picked] != self._card:
            self.put_back()
        self.marker = scheme.marker if self._is_on_keys else self.picked
        for pile, label in enumerate(self._labels):
            x, y = places.LABELS_AT[pile]
            width = max(_LABEL_WIDTH, text.width_of(label, index.PLAIN) + 1)
            left = x if pile else x + _LABEL_WIDTH - width
            text.write(self._parts.canvas.art, label, index.PLAIN, y, left, left + width, 1)
        self._labels = ()
