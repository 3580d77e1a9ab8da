"""Five cards that teach the game, played with the console's own controls."""

from micropython import const

from firmware.draw import index, layout
from firmware.draw import table_view as view
from firmware.game.commands import ACTION_MASK, PLAY, Outbox
from firmware.game.rules import EMPTY, NO_MOVE, SLOTS, Table
from firmware.input.controls import SCHEMES
from firmware.input.pad import SELECT, START, A, B
from firmware.saves.store import SCHEME
from firmware.screens.screen import Screen
from firmware.sound import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page
    from firmware.input.pad import Pad
    from firmware.sound.cues import Cues

_STEPS = (  # the row, the piles and the point; in each, one card fits
    (b"\4\1\0\1", b"\3\7", "One up: 4 goes on 3"),
    (b"\2\1\0\6", b"\4\7", "One down: 6 goes on 7"),
    (b"\2\7\0\2", b"\4\11", "It wraps: 0 goes on 9"),
    (b"\4\11\7\2", b"\0\4", "And back: 9 goes on 0"),
    (b"\5\1\10\3", b"\5\7", "Now find one yourself"),
)
_DIRECTIONS = ("left", "down", "up", "right")
_HOW = ("Hold {0}, tap {1}", "Move to the {2}, tap {1}", "Press {0}")  # by scheme
_CAPTIONS_HEIGHT = const(32)  # the captions take the place of the opponent's row
_PRAISE_TICKS = const(80)


class Lesson(Screen):
    def __init__(self, page: "Page", pad: "Pad", cues: "Cues", settings: bytearray) -> None:
        super().__init__()
        self._page = page
        self._cues = cues
        self._table = Table(bytearray(), 0, 0)
        self._outbox = Outbox()
        self._scheme = settings[SCHEME]
        self._controls = SCHEMES[self._scheme](pad, self._table, 0, self._outbox)
        self._view = view.TableView(page.art, _CAPTIONS_HEIGHT)
        page.open()
        page.art.fill(index.STYLES[index.NOTE][1], 0, 0, layout.WIDTH, _CAPTIONS_HEIGHT)
        self._step = -1
        self._praise_ticks = 0
        self._next_step()

    def press(self, key: int, time: int) -> None:
        if key == START or key == SELECT or (self._step == len(_STEPS) and key in (A, B)):
            self.next = "menu"
        elif not self._praise_ticks and self._step < len(_STEPS):
            self._controls.press(key, time)

    def update(self, now: int) -> None:
        self._controls.update(now)
        if self._controls.confused:
            self._controls.confused = False
            self._view.set_message(index.MESSAGES.index("USE ARROW"))
        if self._outbox.count:
            self._try((self._outbox.take(now) & ACTION_MASK) - PLAY)
            self._outbox.clear()

    def draw(self, events: int) -> None:
        if self._praise_ticks:
            self._praise_ticks -= 1
            if not self._praise_ticks:
                self._next_step()
        controls, table = self._controls, self._table
        for pile in range(2):
            played = self._praise_ticks and pile == self._move & 1
            self._view.show_pile(pile, table.piles[pile], view.NEAR if played else view.NEUTRAL)
        for slot in range(SLOTS):
            look = view.AS_HINTED if self._hinting and slot == self._move >> 1 else view.AS_USUAL
            look = view.AS_MARKED if slot == controls.marker else look
            self._view.set_card(view.NEAR, slot, table.rows[0][slot], look, controls.shows_arrows)
        self._view.set_count(view.NEAR, table.cards_left[0])
        self._view.set_count(view.FAR, len(_STEPS))
        self._view.flush()

    def _try(self, move: int) -> None:
        if self._praise_ticks:
            return
        if self._table.play(move, NO_MOVE):
            self._view.slide(view.NEAR, move >> 1)
            self._view.set_message(0)
            self._cues.play(tunes.LAND, self._step + 1)
            self._say(_STEPS[self._step][2], "Yes!", index.REASSURING)
            self._praise_ticks = _PRAISE_TICKS
            self._hinting = False
        else:
            self._view.set_message(index.MESSAGES.index("NO FIT"))
            self._cues.play(tunes.REFUSE)
            self._show_how()

    def _next_step(self) -> None:
        self._step += 1
        table = self._table
        self._hinting = False
        if self._step == len(_STEPS):
            table.rows[0][:] = bytes([EMPTY] * SLOTS)
            self._view.set_message(index.MESSAGES.index("ALL OUT!"))
            self._say("No turns: first out wins!", "A: menu", index.NOTE)
            self._cues.play(tunes.WIN)
            return
        table.rows[0][:], table.piles[:], point = _STEPS[self._step]
        table.cards_left[0] = len(_STEPS) - self._step
        self._move = table.first_move(0)
        if self._step < len(_STEPS) - 1:
            self._show_how()
        else:
            self._say(point, "Start: leave", index.NOTE)

    def _show_how(self) -> None:
        slot, button = self._move >> 1, "BA"[self._move & 1]
        how = _HOW[self._scheme].format(_DIRECTIONS[slot], button, self._table.rows[0][slot])
        self._say(_STEPS[self._step][2], how, index.NOTE)
        self._hinting = True

    def _say(self, point: str, how: str, style: int) -> None:
        self._page.line(layout.CAPTION_YS[0], point, index.CAPTION, None)
        self._page.line(layout.CAPTION_YS[1], how, style, None)
