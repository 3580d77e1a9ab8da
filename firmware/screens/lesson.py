"""Teaches the game by the steps in lesson.txt, on the table of practice.py."""

from micropython import const

from firmware.draw import index, places
from firmware.game.commands import ACTION_MASK, PLAY, Outbox
from firmware.game.roster import COLOUR, SCHEME
from firmware.input.controls import SCHEMES
from firmware.input.pad import SELECT, START
from firmware.saves.store import CALM
from firmware.screens.practice import Practice
from firmware.screens.screen import Screen

_DIRECTIONS = ("left", "down", "up", "right")
_HOW = ("Hold {0}, tap {1}", "Move to the {2}, tap {1}", "Press {0}")  # by scheme
_PRAISE_TICKS = const(90)
_READING_TICKS = const(240)


class Lesson(Screen):
    needs = "art page pad cues store"
    allows_chores = False

    def open(self) -> None:
        with open(__file__.rpartition(".")[0] + ".txt") as file:
            self._steps = [line for line in file if line.count("|") == 4 and "#" not in line]
        self._card, self._outbox = self.store.player().data, Outbox()
        self.page.open()
        self._practice = Practice(
            self.art, self.cues, self.store.data[CALM] > 0, self._card[COLOUR]
        )
        self._next_step()

    def press(self, key: int, time: int) -> None:
        if key == START or key == SELECT:
            self.next = "menu"
        elif not self._wait_ticks:
            self._controls.press(key, time)

    def update(self, now: int) -> None:
        self._controls.update(now)
        if self._controls.confused:
            self._controls.confused = False
            self._practice.view.say("USE ARROW")
        if self._outbox.count and not self._wait_ticks:
            self._try((self._outbox.take(now) & ACTION_MASK) - PLAY)
        self._outbox.clear()

    def draw(self, events: int) -> None:
        if self._wait_ticks:
            self._wait()
        self._practice.draw(len(self._steps))

    def _next_step(self) -> None:
        if not self._steps:
            self.next = "graduation"
            return
        self._kind, row, piles, self._point, self._after = self._steps.pop(0).strip().split("|")
        self._scheme = int(self._kind) if self._kind.isdigit() else self._card[SCHEME]
        self._controls = SCHEMES[self._scheme](self.pad, self._practice.table, 0, self._outbox)
        self._practice.lay(row, piles, self._controls)
        self._is_done = False
        self._wait_ticks = _READING_TICKS if self._kind in ("watch", "stuck") else 0
        self._say("Start: leave", index.NOTE)
        if self._kind in ("play", "race") or self._kind.isdigit():
            self._show_how()

    def _wait(self) -> None:
        self._wait_ticks -= 1
        if self._kind == "fumble":
            self._practice.show_lockout(self._wait_ticks, _READING_TICKS)
        elif self._kind == "stuck" and self._is_done:
            self._practice.show_countdown(self._wait_ticks, _READING_TICKS)
        if not self._wait_ticks and self._is_done:
            self._next_step()
        elif not self._wait_ticks:
            if self._kind == "watch":
                self._practice.dozy_plays()
            self._finish(_READING_TICKS)

    def _try(self, move: int) -> None:
        if self._kind == "fumble":
            self._practice.fumble()
            self._finish(_READING_TICKS)
        elif not self._practice.table.allows(0, move):
            self._practice.refuse()
            self._show_how()
        elif self._kind == "race":
            self._practice.lose_race(move)
            self._finish(_READING_TICKS)
        else:
            self._practice.play(move)
            self._finish(_PRAISE_TICKS)

    def _finish(self, ticks: int) -> None:
        self._say(self._after, index.REASSURING)
        self._wait_ticks, self._is_done = ticks - 1, True
        self._practice.hint = -1

    def _show_how(self) -> None:
        slot, pile = divmod(self._practice.table.first_move(0), 2)
        self._practice.hint, card = slot, self._practice.table.rows[0][slot]
        self._say(_HOW[self._scheme].format(_DIRECTIONS[slot], "BA"[pile], card), index.NOTE)

    def _say(self, words: str, style: int) -> None:
        self.page.line(places.CAPTION_YS[0], self._point, index.CAPTION)
        self.page.line(places.CAPTION_YS[1], words, style)
