"""Turns a touched card and pile into presses, for whichever control scheme is in use."""

from firmware.game.rules import SLOTS
from web.standins.console import Console

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.input.controls import Controls

    Script = Iterator[None]  # yields once a millisecond

NEAR, FAR = 0, 1
NO_PILE = -1
_ARROWS = ("left", "down", "up", "right")  # by slot
_BUTTONS = ("b", "a")  # by pile
_HALVES = (("left", "right"), ("b", "a"))  # each side's keys to step and play, on one console
_HOLD_MS = 65  # the pad has believed any press by then
_REST_MS = 35  # or the next press would pass for a bounce
_WAITING_MAX = 4


def controls_of(console: Console, side: int) -> "Controls | None":
    """None if that side of the table cannot be played from this console just now."""
    stage = getattr(console.program.task, "stage", None)
    if stage and stage.name == "play" and (side == NEAR or stage.seats.opponent.shares_console):
        return stage.screen._far if side else stage.screen._near  # type: ignore[no-any-return]
    if stage and stage.name == "lesson" and side == NEAR:
        return stage.screen._controls  # type: ignore[no-any-return]
    return None


class Fingers:
    """One side's. They press the console's keys, so the firmware judges as it always does."""

    def __init__(self, console: Console, side: int) -> None:
        self._console, self._side = console, side
        self._waiting: list[Script] = []

    def touch(self, slot: int, pile: int) -> None:
        """With NO_PILE, a marker sets off for the card while the player looks for a pile."""
        controls = controls_of(self._console, self._side)
        if controls and len(self._waiting) < _WAITING_MAX:
            self._waiting.append(self._play(controls, slot, pile))

    def run_a_millisecond(self) -> None:
        while self._waiting:
            for _ in self._waiting[0]:
                return
            self._waiting.pop(0)

    def _play(self, controls: "Controls", slot: int, pile: int) -> "Script":
        step_key, play_key = _HALVES[self._side]
        for _ in range(0 if controls.shows_arrows else SLOTS):
            if controls.marker == slot:
                break
            if controls.names_piles:
                step_key = "left" if (controls.marker - slot) % SLOTS == 1 else "right"
            yield from self._press(controls, step_key)
        if pile == NO_PILE:
            return
        if controls.shows_arrows and controls.names_piles:
            yield from self._press(controls, _ARROWS[slot], _BUTTONS[pile])
        elif controls.shows_arrows:
            yield from self._press(controls, _ARROWS[slot])
        elif controls.marker == slot:  # it passes over an empty one
            yield from self._press(controls, _BUTTONS[pile] if controls.names_piles else play_key)

    def _press(self, controls: "Controls", *keys: str) -> "Script":
        if controls is not controls_of(self._console, self._side):
            return  # another screen has opened, where the keys mean something else
        for pressed, ms in ((True, _HOLD_MS), (False, _REST_MS)):
            for key in keys:
                self._console.set_key(key, pressed)
            for _ in range(ms):
                yield None
