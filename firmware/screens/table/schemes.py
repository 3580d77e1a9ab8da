"""The three control schemes that a player can choose from."""

from micropython import const

from firmware.input.pad import CENTRE, LEFT, RIGHT, A, B
from firmware.screens.table.controls import NO_PILE, Controls
from firmware.ticks import elapsed, within

_EARLY_BUTTON_MS = const(60)  # a button may come this long before its direction


class Aim(Controls):
    """Hold a card's direction, and tap B for the left pile or A for the right."""

    shows_arrows = names_piles = True

    def press(self, key: int, time: int) -> None:
        if key == A or key == B:
            self.update(time)
            self._pile = key - B
            self._pressed_at = time
            self._aim_at_press = self._pad.direction

    def update(self, now: int) -> None:
        pad = self._pad
        self.marker = pad.direction
        if self._pile == NO_PILE:
            return
        lag_ms = elapsed(pad.leaned_at, self._pressed_at)
        if self._aim_at_press != CENTRE and pad.direction == CENTRE:  # the thumb has since let go
            self.play(self._aim_at_press, self._pile, self._pressed_at)
        elif pad.lean >= 0 and lag_ms <= _EARLY_BUTTON_MS:
            if pad.direction == CENTRE:
                return  # wait: the direction may yet prove to be an accident
            self.play(pad.direction, self._pile, pad.leaned_at if lag_ms > 0 else self._pressed_at)
        elif within(now, self._pressed_at, _EARLY_BUTTON_MS):
            return
        else:
            self.confused = True
        self._pile = NO_PILE

    def plays_by_stick(self) -> bool:
        return self._pile != NO_PILE


class Cursor(Controls):
    """Left and right move a marker, and B and A play it."""

    names_piles = True

    def press(self, key: int, time: int) -> None:
        if key == LEFT or key == RIGHT:
            self._step_marker(1 if key == RIGHT else -1)
        elif key == A or key == B:
            self.play(self.marker, key - B, time)

    def update(self, now: int) -> None:
        self._keep_marker_on_a_card()


class OneTouch(Controls):
    """A direction plays its card on the pile that it fits."""

    shows_arrows = True

    def press(self, key: int, time: int) -> None:
        if key <= RIGHT:
            self.play(key, self._pile_for(key), time)
        elif key == A or key == B:
            self.confused = True

    def plays_by_stick(self) -> bool:
        return True


SCHEMES = (Aim, Cursor, OneTouch)  # by setting
