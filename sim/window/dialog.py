"""A page of the window's own, which tells or asks something while the game waits."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import FRect

from sim.window.canvas import DARK, LIT, PALE, TEXT, Canvas
from sim.window.shapes import centred

DIALOG_SIZE = (340, 262)
QUIET_MS = 700  # longer than the gap in a double click, or between presses in a game
_MARGIN, _LINE_HEIGHT, _LINE_CHARACTERS = 20, 12, 72
_BUTTON_SIZE, _BUTTON_PITCH = (220, 17), 21
_HARMFUL = "#f8a090"
_PLACES = (pygame.KSCAN_1, pygame.KSCAN_2)


@dataclass(frozen=True)
class Choice:
    words: str
    act: Callable[[], object] = field(compare=False)
    destroys: bool = False


@dataclass(frozen=True)
class Dialog:
    heading: str
    paragraphs: tuple[str, ...]
    choices: tuple[Choice, ...] = ()  # on the keys 1 and 2
    back: str = "Close"  # what Esc does

    def choice_at(self, place: int) -> Choice | None:
        return dict(zip(_PLACES, self.choices, strict=False)).get(place)


def draw_dialog(canvas: Canvas, dialog: Dialog) -> dict[int, FRect]:
    """Returns each button, by the place of its key."""
    width, height = DIALOG_SIZE
    paragraphs = [textwrap.wrap(words, _LINE_CHARACTERS) for words in dialog.paragraphs]
    lines = sum(len(paragraph) + 0.5 for paragraph in paragraphs)
    y = max(14, (height - lines * _LINE_HEIGHT - (len(dialog.choices) + 2) * _BUTTON_PITCH) / 2)
    canvas.text(dialog.heading, width / 2, y, 20, LIT)
    y += _BUTTON_PITCH
    for paragraph in paragraphs:
        for line in paragraph:
            canvas.text(line, _MARGIN, y, 12, TEXT, "midleft", width - 2 * _MARGIN)
            y += _LINE_HEIGHT
        y += _LINE_HEIGHT / 2
    buttons = [(pygame.KSCAN_ESCAPE, f"Esc: {dialog.back}", PALE)]
    for number, choice in enumerate(dialog.choices):
        colour = _HARMFUL if choice.destroys else PALE
        buttons.append((_PLACES[number], f"{number + 1}: {choice.words}", colour))
    boxes = {}
    for row, (place, words, colour) in enumerate(buttons):
        middle = (width / 2, y + 6 + row * _BUTTON_PITCH)
        boxes[place] = centred(middle, _BUTTON_SIZE)
        canvas.box(colour, boxes[place], 4)
        canvas.text(words, *middle, 12, DARK, width_max=_BUTTON_SIZE[0] - 8)
    return boxes


class Asking:
    """Holds the dialog that is up. Someone who is still pressing cannot destroy anything."""

    def __init__(self) -> None:
        self.dialog: Dialog | None = None
        self._quiet_ms = 0.0

    def show(self, dialog: Dialog) -> None:
        self.dialog, self._quiet_ms = dialog, 0

    def advance(self, ms: float) -> None:
        self._quiet_ms += ms

    def press(self, place: int) -> None:
        assert self.dialog
        choice = self.dialog.choice_at(place)
        is_deliberate, self._quiet_ms = self._quiet_ms >= QUIET_MS, 0
        if place == pygame.KSCAN_ESCAPE:
            self.dialog = None
        elif choice and (is_deliberate or not choice.destroys):
            self.dialog = None
            choice.act()
