"""Teaches the game on the real table, by the steps in lesson.txt."""

from micropython import const

from firmware.draw import index, layout, places, spots
from firmware.draw import table_view as view
from firmware.game.commands import ACTION_MASK, PLAY, Outbox
from firmware.game.roster import COLOUR, SCHEME
from firmware.game.rules import NO_MOVE, SLOTS, Table
from firmware.input.controls import SCHEMES
from firmware.input.pad import SELECT, START
from firmware.saves.store import CALM
from firmware.screens.screen import Screen
from firmware.sound import tunes

_DIRECTIONS = ("left", "down", "up", "right")
_HOW = ("Hold {0}, tap {1}", "Move to the {2}, tap {1}", "Press {0}")  # by scheme
_CAPTIONS_HEIGHT = const(31)  # the captions take the place of the opponent's row
_PRAISE_TICKS = const(90)
_READING_TICKS = const(240)
_TURNING = const(8)  # a banner
_DOZYS_CARD = const(5)  # it fits the left pile in each step where Dozy plays


class Lesson(Screen):
    needs = "art page pad cues store"

    def open(self) -> None:
        self._card = self.store.player().card
        with open(__file__.rpartition(".")[0] + ".txt") as file:
            self._steps = [
                line.strip() for line in file if line.count("|") == 4 and "#" not in line
            ]
        self._table = Table(bytearray(), 0, 0)
        self._outbox = Outbox()
        colour = self._card[COLOUR]
        self._view = view.TableView(self.art, self.store.data[CALM] > 0, colour, colour != 1)
        self.page.open()
        self.art.fill(index.STYLES[index.NOTE][1], 0, 0, layout.WIDTH, _CAPTIONS_HEIGHT)
        self.art.fill(
            index.FELT, 0, _CAPTIONS_HEIGHT, layout.WIDTH, layout.HEIGHT - _CAPTIONS_HEIGHT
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
            self._view.say("USE ARROW")
        if self._outbox.count and not self._wait_ticks:
            self._try((self._outbox.take(now) & ACTION_MASK) - PLAY)
        self._outbox.clear()

    def draw(self, events: int) -> None:
        if self._wait_ticks:
            self._wait()
        controls, table = self._controls, self._table
        shown = self._view
        shown.show_tops(table.piles)
        for pile in range(2):
            shown.set_pile(pile, table.piles[pile], self._owners[pile], 2)
        for slot in range(SLOTS):
            look = view.AS_HINTED if slot == self._hint else view.AS_USUAL
            look = view.AS_MARKED if slot == controls.marker else look
            look = view.AS_LOCKED if self._is_done and self._kind == "fumble" else look
            shown.set_card(view.NEAR, slot, table.rows[0][slot], look, controls.shows_arrows)
        shown.set_pack(view.NEAR, len(self._steps), len(self._steps) + 1)
        shown.flush()

    def _next_step(self) -> None:
        if not self._steps:
            self.next = "graduation"
            return
        self._kind, row, piles, self._point, self._after = self._steps.pop(0).split("|")
        table, art = self._table, self.art
        table.rows[0][:], table.piles[:] = bytes(map(int, row)), bytes(map(int, piles))
        self._scheme = int(self._kind) if self._kind.isdigit() else self._card[SCHEME]
        self._controls = SCHEMES[self._scheme](self.pad, table, 0, self._outbox)
        self._owners, self._hint = [view.NEITHER] * 2, -1
        self._is_done = False
        self._wait_ticks = _READING_TICKS if self._kind in ("watch", "stuck") else 0
        self._view.cover(-1)
        self._view.say("")
        self._view.put(spots.METER, 0)
        for pile, (x, y) in enumerate(places.LABELS_AT):
            art.fill(index.FELT, x, y, *index.SHEETS[index.LABEL][2:4])
            if self._controls.names_piles:
                art.show(index.LABEL, pile, x, y)
        self._say("Start: leave", index.NOTE)
        if self._kind in ("play", "race") or self._kind.isdigit():
            self._show_how()

    def _wait(self) -> None:
        self._wait_ticks -= 1
        if self._kind == "fumble":
            self._view.put(spots.METER, 8 * self._wait_ticks // _READING_TICKS, 1)
        elif self._kind == "stuck" and self._is_done:
            self._view.say("STUCK 1", 3 * self._wait_ticks // _READING_TICKS)
            if self._wait_ticks < 2 * spots.FRAME_TICKS:
                self._view.cover(_TURNING + (self._wait_ticks < spots.FRAME_TICKS))
        if self._wait_ticks:
            return
        if self._is_done:
            self._next_step()
            return
        if self._kind == "watch":
            self._dozy_plays()
        self._finish(_READING_TICKS)

    def _try(self, move: int) -> None:
        fits, row = self._table.allows(0, move), self._table.rows[0]
        if self._kind == "fumble":
            for slot in range(SLOTS):
                self._view.move_card(view.NEAR, slot, row[slot], view.SHAKE)
            self._refuse("WRONG CARD", tunes.FUMBLE)
            self._finish(_READING_TICKS)
        elif not fits:
            self._refuse("NO FIT", tunes.REFUSE)
            self._show_how()
        elif self._kind == "race":
            self._dozy_plays()
            self._view.move_card(view.NEAR, move >> 1, row[move >> 1], view.LUNGE)
            self._refuse("TOO LATE", tunes.PIPPED)
            self._finish(_READING_TICKS)
        else:
            self._table.play(move, NO_MOVE)
            self._view.move_card(view.NEAR, move >> 1, row[move >> 1], view.FLIP)
            self._view.say("")
            self._land(view.NEAR, move & 1, tunes.LAND)
            self._finish(_PRAISE_TICKS)

    def _dozy_plays(self) -> None:
        self._table.piles[0] = _DOZYS_CARD
        self._land(view.FAR, 0, tunes.FAR_LAND)

    def _land(self, side: int, pile: int, cue: "tuple[int, ...]") -> None:
        self._owners[pile] = side
        self._view.strike(side, pile, (100 - len(self._steps)) * _PRAISE_TICKS)
        self.cues.play(cue, index.PLAYER_COLOURS[self._view.colours[side]])

    def _refuse(self, message: str, cue: "tuple[int, ...]") -> None:
        self._view.say(message)
        self.cues.play(cue)

    def _finish(self, ticks: int) -> None:
        self._say(self._after, index.REASSURING)
        self._wait_ticks, self._is_done = ticks - 1, True
        self._hint = -1

    def _show_how(self) -> None:
        move = self._table.first_move(0)
        self._hint = slot = move >> 1
        how = _HOW[self._scheme].format(
            _DIRECTIONS[slot], "BA"[move & 1], self._table.rows[0][slot]
        )
        self._say(how, index.NOTE)

    def _say(self, words: str, style: int) -> None:
        self.page.line(places.CAPTION_YS[0], self._point, index.CAPTION)
        self.page.line(places.CAPTION_YS[1], words, style)
