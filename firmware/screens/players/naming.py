"""Spelling the current player's name, from a grid of letters."""

from micropython import const

from firmware.draw import index, text
from firmware.draw.layout import LINE_HEIGHT, MARGIN
from firmware.game.roster import NAME_SIZE, name_on
from firmware.input.pad import DOWN, LEFT, RIGHT, START, UP, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Line, Offer, Page, Row
from firmware.screen import Parts
from firmware.sound.cues import CLICK, CONFIRM

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_COLUMNS = const(10)
_CELL_WIDTH = const(15)
_STEPS = {LEFT: -1, RIGHT: 1, UP: -_COLUMNS, DOWN: _COLUMNS}


class Naming(PageScreen):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._name = name_on(parts.store.player().data).upper()
        self._cells = [self._cell(letter) for letter in _LETTERS]
        self._cells += [Row("")] * 3 + [Row("OK", choose=self._finish, verb="done")]

    def describe(self) -> Page:
        back = Offer(B, "rub out", self._rub_out) if self._name else Offer(B, "back", self.leave)
        heading = self._name + "-" * (NAME_SIZE - len(self._name))
        lines = Line("Spell a name", index.FAINT), ""
        return Page(heading, lines, self._cells, [back, Offer(START, "done", self._finish)])

    def press(self, key: int, time: int) -> None:
        if key not in _STEPS:
            super().press(key, time)
            return
        self.cursor = (self.cursor + _STEPS[key]) % len(self._cells)
        while not self._cells[self.cursor].name:
            self.cursor = (self.cursor + _STEPS[key]) % len(self._cells)
        self.parts.cues.play(CLICK)
        self.is_stale = True

    def draw_rows(self, top: int, room: int, right: int) -> None:
        canvas = self.parts.canvas
        for at, cell in enumerate(self._cells):
            if cell.name and canvas.changes(cell.name, at == self.cursor):
                x, y = MARGIN + at % _COLUMNS * _CELL_WIDTH, top + at // _COLUMNS * LINE_HEIGHT
                cell.box = (x, y, _CELL_WIDTH, LINE_HEIGHT)
                style = index.CHOSEN if at == self.cursor else index.PLAIN
                text.write(canvas.art, cell.name, style, y, x, x + _CELL_WIDTH, -1)

    def _cell(self, letter: str) -> Row:
        return Row(letter, choose=lambda: self._add(letter), verb="add")

    def _add(self, letter: str) -> None:
        if len(self._name) < NAME_SIZE:
            self._name += letter
            self.parts.cues.play(CONFIRM)

    def _rub_out(self) -> None:
        self._name = self._name[:-1]

    def _finish(self) -> None:
        padded = self._name.encode() + bytes(NAME_SIZE)
        self.parts.store.player().data[:NAME_SIZE] = padded[:NAME_SIZE]
        self.leave()
