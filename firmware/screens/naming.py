"""Spelling the current player's name, from a grid of letters."""

from micropython import const

from firmware.draw import index, text
from firmware.draw.layout import LINE_HEIGHT, ROWS_Y
from firmware.game.roster import NAME_SIZE, name_on
from firmware.input.pad import DOWN, LEFT, RIGHT, START, UP, A, B
from firmware.screens.screen import CLICK, CONFIRM, TextScreen

_KEYS = list("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") + ["", "", "", "OK"]
_COLUMNS = const(10)
_KEY_WIDTH = const(15)
_STEPS = {LEFT: -1, RIGHT: 1, UP: -_COLUMNS, DOWN: _COLUMNS}


class Naming(TextScreen):
    needs = "page cues store"

    def open(self) -> None:
        super().open()
        self._card = self.store.player().data
        self._name = name_on(self._card).upper()

    def fill(self) -> None:
        page = self.page
        page.heading(self._name + "-" * (NAME_SIZE - len(self._name)))
        page.row("Spell a name", index.FAINT)
        for at, letter in enumerate(_KEYS):
            if page.changes(("key", at), at == self.cursor):
                row, column = divmod(at, _COLUMNS)
                x, y = 5 + column * _KEY_WIDTH, ROWS_Y + (row + 2) * LINE_HEIGHT
                style = index.CHOSEN if at == self.cursor else index.PLAIN
                text.write(page.art, letter, style, y, x, x + _KEY_WIDTH, -1)
        page.count = 6
        page.row("Start: done", index.FAINT)
        page.footer("A: add", "B: rub out" if self._name else "B: back")

    def handle(self, key: int, time: int) -> None:
        letter = _KEYS[self.cursor]
        if key in _STEPS:
            self.cursor = (self.cursor + _STEPS[key]) % len(_KEYS)
            while not _KEYS[self.cursor]:
                self.cursor = (self.cursor + _STEPS[key]) % len(_KEYS)
            self.cues.play(CLICK)
        elif key == START or (key == A and letter == "OK"):
            self._card[:NAME_SIZE] = (self._name.encode() + bytes(NAME_SIZE))[:NAME_SIZE]
            self.next = "profile"
        elif key == A and len(self._name) < NAME_SIZE:
            self._name += letter
            self.cues.play(CONFIRM)
        elif key == B:
            self.next = "" if self._name else "profile"
            self._name = self._name[:-1]
