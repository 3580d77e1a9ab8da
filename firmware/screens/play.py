"""The game itself. Once this screen is open, nothing here allocates."""

from micropython import const

from firmware.draw.table_view import FAR, NEAR, TableView
from firmware.game.commands import PAUSE
from firmware.game.events import COUNTED, JUDGED
from firmware.input.controls import SCHEMES, Controls, HalfConsole
from firmware.input.pad import LEFT, RIGHT, START, A, B
from firmware.saves.store import CALM
from firmware.screens.cards import Cards
from firmware.screens.commentary import Commentary
from firmware.screens.screen import Screen
from firmware.screens.signs import Signs

_EVERY_PIXEL = const(1 << 16)
_ROW_PIXELS = const(700)  # what laying out a row costs, out of a tick's drawing
_LAST_LOOK_TICKS = const(2)  # before the game is logged, which allocates


class Play(Screen):
    needs = "art pad cues settings scorecard loader heap"

    def open(self) -> None:
        card = self.scorecard
        self._put_off = 0  # events
        self._allocated = 0  # bytes, as of the last countdown from a standstill
        self._outbox = outbox = card.opponent.outbox
        self._shared = card.opponent.shares_console
        seat, table = card.seat, card.match.table
        self._near: Controls = SCHEMES[card.scheme](self.pad, table, seat, outbox)
        self._far = Controls(self.pad, table, 1 - seat, outbox)
        if self._shared:
            self._near = HalfConsole(self.pad, table, seat, outbox).use_keys(LEFT, RIGHT)
            theirs = card.opponent.other_outbox
            self._far = HalfConsole(self.pad, table, 1 - seat, theirs).use_keys(B, A)
        self.follows_stick = self._near.plays_by_stick
        name, _, colour = card.people[1 - seat]
        self.loader.load("draw.cloth").lay_cloth(self.art, name, colour, self._near.names_piles)
        self._view = TableView(self.art, self.settings[CALM] > 0, card.people[seat][2], colour)
        self._cards = Cards(self._view, card.match, seat, self._shared)
        self._commentary = Commentary(Signs(self._view, card), self.cues, card)
        self.update(0)
        self.draw(COUNTED)
        self.draw(0)
        self._view.flush(_EVERY_PIXEL)
        self.loader.forget(self.loader.load("turns").ONCE_LAID)
        self.loader.fence.clear()
        self.heap.collect()

    def close(self) -> None:
        if self._allocated:
            self.scorecard.allocated_bytes += self.heap.mem_alloc() - self._allocated
        self._allocated = 0

    def _start_counting(self) -> None:
        match = self.scorecard.match
        if not match.clock and match.count() == 2:
            self.heap.collect()  # at the deal, the stack may still have pointed at what laid it
        self._allocated = self.heap.mem_alloc()

    def press(self, key: int, time: int) -> None:
        if self.scorecard.closing_ticks:
            return
        if key == START:
            self._outbox.put(PAUSE, time)
        else:
            self._near.press(key, time)
            self._far.press(key, time)

    def update(self, now: int) -> None:
        self._near.update(now)
        if self._shared:
            self._far.update(now)

    def draw(self, events: int) -> None:
        cards, near = self._cards, self._near
        if events and cards.show_piles(events) == 2 and events & JUDGED:
            self._put_off |= events  # two cards at once have had all of this tick's time
            return
        if events or self._put_off:
            events, self._put_off = events | self._put_off, 0
            cards.hear(events)
            if events & COUNTED and self.scorecard.match.frozen:
                self._start_counting()
            self._commentary.hear(events)
            return  # judging and drawing the piles have had this tick's time
        if self.scorecard.closing_ticks == _LAST_LOOK_TICKS:
            self.close()
        pixels = self._commentary.tick()
        if near.confused:
            near.confused = False
            self._commentary.tell("USE ARROW")
        if near.marker != cards.markers[NEAR] or cards.flying != self._outbox.flying:
            cards.flying = self._outbox.flying
            cards.lay_out(NEAR, near.marker, near.shows_arrows)
            pixels -= _ROW_PIXELS
        if self._far.marker != cards.markers[FAR]:
            cards.lay_out(FAR, self._far.marker, False)
            pixels -= _ROW_PIXELS
        self._view.flush(pixels)
