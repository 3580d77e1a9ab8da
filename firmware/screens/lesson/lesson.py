"""Teaches the game by the steps in lesson.txt, on a real table with no opponent's row or clock."""

from micropython import const

from firmware.draw import index, layout
from firmware.game.commands import ACTION_MASK, PLAY, Outbox
from firmware.game.events import NOBODY
from firmware.game.roster import COLOUR, SCHEME
from firmware.game.rules import NO_MOVE, Table
from firmware.input.pad import KEY_NAMES, SELECT, START, B
from firmware.saves.store import CALM
from firmware.screen import Parts, Screen
from firmware.screens.table import places, spots, tunes, view
from firmware.screens.table.schemes import SCHEMES
from firmware.screens.table.view import FAR, NEAR, NO_SLOT

DOZYS_CARD = const(5)  # it fits the left pile in each step where Dozy plays
_HOW = ("Hold {0}, tap {1}", "Move to the {2}, tap {1}", "Press {0}")  # by scheme
_PRAISE_TICKS = const(90)
_READING_TICKS = const(240)
_CAPTIONS_HEIGHT = const(31)  # the captions take the place of the opponent's row
_COUNTS = const(3)


class Lesson(Screen):
    allows_reload = True

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        with open(__file__.rpartition(".")[0] + ".txt") as file:
            self._steps = [line for line in file if line.count("|") == 4 and "#" not in line]
        self._player, self._outbox = parts.store.player(), Outbox()
        self._table = Table(bytearray(), 0, 0)
        self._ticks = 0

    def show(self) -> None:
        canvas, colour = self.parts.canvas, self._player.data[COLOUR]
        is_calm = self.parts.store.data[CALM] > 0
        self._view = view.TableView(canvas.art, is_calm, self._table, 0, (colour, int(colour != 1)))
        canvas.art.fill(index.STYLES[index.NOTE][1], 0, 0, layout.WIDTH, _CAPTIONS_HEIGHT)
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
            self._view.say("USE ARROW")
        if self._outbox.count and not self._wait_ticks:
            self._try((self._outbox.take(now) & ACTION_MASK) - PLAY)
        self._outbox.clear()

    def draw(self, events: int) -> None:
        self._ticks += 1
        if self._wait_ticks:
            self._wait()
        self._view.show_piles(self._owners)
        self._view.show_row(NEAR, self._controls.marker, self._hint, self._is_locked)
        self._view.show_pack(NEAR, len(self._steps), len(self._steps) + 1)
        self._view.flush()

    def _next_step(self) -> None:
        if not self._steps:
            self.leave("on")
            return
        self._kind, row, piles, self._point, self._after = self._steps.pop(0).strip().split("|")
        self._scheme = int(self._kind) if self._kind.isdigit() else self._player.data[SCHEME]
        self._controls = SCHEMES[self._scheme](self.parts.pad, self._table, 0, self._outbox)
        self._table.rows[0][:], self._table.piles[:] = bytes(map(int, row)), bytes(map(int, piles))
        self._table.heights, self._owners = [2, 2], [NOBODY, NOBODY]
        self._hint = NO_SLOT
        self._is_locked = self._is_done = False
        self._view.shows_arrows = self._controls.shows_arrows
        self._view.name_piles(self._controls.names_piles)
        self._view.cover(-1)
        self._view.say("")
        self._view.put(spots.METER, 0)
        self._wait_ticks = _READING_TICKS if self._kind in ("watch", "stuck") else 0
        self._say("Start: leave", index.NOTE)
        if self._kind in ("play", "race") or self._kind.isdigit():
            self._show_how()

    def _wait(self) -> None:
        self._wait_ticks = left = self._wait_ticks - 1
        if self._kind == "fumble":
            self._view.put(spots.METER, view.METER_STEPS * left // _READING_TICKS, 1)
        elif self._kind == "stuck" and self._is_done:
            self._view.say("STUCK 1", _COUNTS * left // _READING_TICKS)
            if left < 2 * spots.FRAME_TICKS:
                self._view.cover(view.TURNING + (left < spots.FRAME_TICKS))
        if not left and self._is_done:
            self._next_step()
        elif not left:
            if self._kind == "watch":
                self._dozy_plays()
            self._finish(_READING_TICKS)

    def _try(self, move: int) -> None:
        if self._kind == "fumble":
            self._is_locked = True
            self._view.move_row(NEAR, view.SHAKE)
            self._tell("WRONG CARD", tunes.FUMBLE)
            self._finish(_READING_TICKS)
        elif not self._table.allows(0, move):
            self._tell("NO FIT", tunes.REFUSE)
            self._show_how()
        elif self._kind == "race":
            self._dozy_plays()
            self._view.move_card(NEAR, move >> 1, view.LUNGE)
            self._tell("TOO LATE", tunes.PIPPED)
            self._finish(_READING_TICKS)
        else:
            self._table.play(move, NO_MOVE)
            self._view.move_card(NEAR, move >> 1, view.FLIP)
            self._view.say("")
            self._land(NEAR, move & 1, tunes.LAND)
            self._finish(_PRAISE_TICKS)

    def _dozy_plays(self) -> None:
        self._table.piles[0] = DOZYS_CARD
        self._land(FAR, 0, tunes.FAR_LAND)

    def _land(self, side: int, pile: int, cue: "tuple[int, ...]") -> None:
        self._owners[pile] = side
        self._view.strike(side, pile, self._ticks)
        self.parts.cues.play(cue, index.PLAYER_COLOURS[self._view.colours[side]])

    def _tell(self, message: str, cue: "tuple[int, ...]") -> None:
        self._view.say(message)
        self.parts.cues.play(cue)

    def _finish(self, ticks: int) -> None:
        self._say(self._after, index.REASSURING)
        self._wait_ticks, self._is_done = ticks - 1, True
        self._hint = NO_SLOT

    def _show_how(self) -> None:
        self._hint, pile = divmod(self._table.first_move(0), 2)
        keys = KEY_NAMES[self._hint].lower(), KEY_NAMES[B + pile]
        self._say(_HOW[self._scheme].format(*keys, self._table.rows[0][self._hint]), index.NOTE)

    def _say(self, words: str, style: int) -> None:
        self.parts.canvas.line(places.CAPTION_YS[0], self._point, index.CAPTION)
        self.parts.canvas.line(places.CAPTION_YS[1], words, style)
