"""Spelling a name from a grid of letters. A new player is made only when it is done."""

from micropython import const

from firmware.draw import index, text
from firmware.draw.layout import LINE_HEIGHT, MARGIN
from firmware.game.roster import COLOUR, FACE, NAME_SIZE, PEOPLE, name_on
from firmware.input.pad import DOWN, LEFT, RIGHT, START, UP, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Line, Offer, Page, Row
from firmware.saves.player import IS_KEPT
from firmware.saves.store import CURRENT
from firmware.screen import Parts
from firmware.sound.cues import ALERT, CLICK, CONFIRM

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_COLUMNS = const(10)
_CELL_WIDTH = const(15)
_STEPS = {LEFT: -1, RIGHT: 1, UP: -_COLUMNS, DOWN: _COLUMNS}


class Naming(PageScreen):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._player = parts.store.player(parts.edited)
        self.name = name_on(self._player.data).upper()
        self._is_new = not self._player.exists()
        self._refusal = ""
        self._cells = [self._cell(letter) for letter in _LETTERS]
        self._cells += [Row("")] * 3 + [Row("OK", choose=self._finish, verb="save")]

    def describe(self) -> Page:
        back = Offer(B, "back", self.back)
        if self.name:
            back = Offer(B, "rub out", lambda: self.spell(self.name[:-1]))
        heading = self.name + "-" * (NAME_SIZE - len(self.name))
        hint = Line(self._refusal or "Spell a name", index.BRIGHT if self._refusal else index.FAINT)
        return Page(heading, (hint, ""), self._cells, [back, Offer(START, "save", self._finish)])

    def spell(self, name: str) -> None:
        if len(name) <= NAME_SIZE:
            self.parts.cues.play(CONFIRM if len(name) > len(self.name) else CLICK)
            self.name, self._refusal = name, ""

    def back(self) -> None:
        self.leave("back" if self._is_new else "edit")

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
        return Row(letter, choose=lambda: self.spell(self.name + letter), verb="add")

    def _finish(self) -> None:
        store, player = self.parts.store, self._player
        everyone = [store.player(at) for at in range(PEOPLE)]
        if self._is_new:  # another window may have taken the place that was free
            player = ([each for each in everyone if not each.exists()] + [player])[0]
            self._refusal = "There is no room for more" if player.exists() else ""
        if self.name in [each.name().upper() for each in everyone if each.number != player.number]:
            self._refusal = "Someone here has that name"
        if self._refusal:
            self.parts.cues.play(ALERT)
            return
        if not player.exists():
            self.parts.edited, player.data[IS_KEPT] = player.number, 1
            player.data[FACE] = player.data[COLOUR] = store.data[CURRENT] = player.number
        player.data[:NAME_SIZE] = (self.name.encode() + bytes(NAME_SIZE))[:NAME_SIZE]
        self.leave("edit")
