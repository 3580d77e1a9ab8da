"""Teaches the game by the steps in lesson.txt, on a real table with no opponent's row or clock."""

from micropython import const

from firmware.game.commands import ACTION_MASK, PLAY, Outbox
from firmware.game.roster import SCHEME
from firmware.input.pad import SELECT, START, B
from firmware.screen import Screen
from firmware.screens.lesson.scene import Scene
from firmware.screens.table.schemes import SCHEMES
from firmware.screens.table.view import NO_SLOT

_HOW = ("Hold {0}, tap {1}", "Move to the {2}, tap {1}", "Press {0}")  # by scheme; see _show_how
_PRAISE_TICKS = const(90)
_READING_TICKS = const(240)


class Lesson(Screen):
    allows_reload = True

    def show(self) -> None:
        with open(__file__.rpartition(".")[0] + ".txt") as file:
            self._steps = [line for line in file if line.count("|") == 4 and "#" not in line]
        if self.parts.host.how:  # with touch or a mouse, skip the steps about schemes
            self._steps = [step for step in self._steps if not step[0].isdigit()]
        self._scene, self._outbox = Scene(self.parts), Outbox()
        self._next_step()

    def press(self, key: int, time: int) -> None:
        if key == START or key == SELECT:
            self.leave()
        elif not self._wait_ticks:
            self._controls.press(key, time)

    def update(self, now: int) -> None:
        self._controls.update(now)
        if self._controls.confused:
            self._controls.confused = False
            self._scene.view.say("USE ARROW")
        if self._outbox.count and not self._wait_ticks:
            self._try((self._outbox.take(now) & ACTION_MASK) - PLAY)
        self._outbox.clear()

    def draw(self, events: int) -> None:
        if self._wait_ticks:
            self._wait()
        self._scene.draw(self._controls.marker, self._hint, len(self._steps))

    def _next_step(self) -> None:
        if not self._steps:
            self.leave("on")
            return
        self._kind, row, piles, self._point, self._after = self._steps.pop(0).strip().split("|")
        own, scene = self.parts.store.player().data[SCHEME], self._scene
        self._scheme = int(self._kind) if self._kind.isdigit() else own
        controls = SCHEMES[self._scheme](self.parts.pad, scene.table, 0, self._outbox)
        self._controls = self.parts.host.adapt(controls, 0)
        scene.lay_out(row, piles)
        scene.view.suit(self._controls.shows_arrows, self._controls.names_piles)
        self._hint, self._is_done = NO_SLOT, False
        self._wait_ticks = _READING_TICKS if self._kind in ("watch", "stuck") else 0
        scene.caption(self._point, self.parts.host.label(START, "leave"))
        if self._kind in ("play", "race") or self._kind.isdigit():
            self._show_how()

    def _wait(self) -> None:
        self._wait_ticks = left = self._wait_ticks - 1
        if self._kind == "fumble":
            self._scene.show_lockout(left, _READING_TICKS)
        elif self._kind == "stuck" and self._is_done:
            self._scene.show_countdown(left, _READING_TICKS)
        if not left and self._is_done:
            self._next_step()
        elif not left:
            if self._kind == "watch":
                self._scene.dozy_plays()
            self._finish(_READING_TICKS)

    def _try(self, move: int) -> None:
        if self._kind == "fumble":
            self._scene.fumble()
            self._finish(_READING_TICKS)
        elif not self._scene.table.allows(0, move):
            self._scene.refuse()
            self._show_how()
        elif self._kind == "race":
            self._scene.lose_race(move)
            self._finish(_READING_TICKS)
        else:
            self._scene.play(move)
            self._finish(_PRAISE_TICKS)

    def _finish(self, ticks: int) -> None:
        self._scene.caption(self._point, self._after, True)
        self._wait_ticks, self._is_done = ticks - 1, True
        self._hint = NO_SLOT

    def _show_how(self) -> None:
        table = self._scene.table
        self._hint, pile = divmod(table.first_move(0), 2)
        host = self.parts.host
        arrow, button = host.key_names[self._hint], host.key_names[B + pile]
        how = (host.how or _HOW[self._scheme]).format(
            arrow.lower() if len(arrow) > 1 else arrow,
            button,
            table.rows[0][self._hint],
            "right" if pile else "left",
        )
        self._scene.caption(self._point, how)
