"""The game itself. From the first spit to the last card, nothing here allocates."""

from micropython import const

from firmware.draw import index, layout, text
from firmware.game import match
from firmware.game.commands import PAUSE
from firmware.game.events import COUNTED, JUDGED, PAUSED, PROMPTED, RUNNING, STARTED, UNLOCKED
from firmware.game.roster import OWNER, SCHEME
from firmware.input.pad import LEFT, RIGHT, START, A, B
from firmware.saves.store import CALM
from firmware.screen import Screen
from firmware.screens.table import places, view
from firmware.screens.table.commentary import Commentary
from firmware.screens.table.controls import Controls, HalfConsole
from firmware.screens.table.indicators import Indicators
from firmware.screens.table.pause import Pause, UntilTheDeal
from firmware.screens.table.schemes import SCHEMES
from firmware.screens.table.view import FAR, NEAR, NO_SLOT
from firmware.summary import Summary

_EVERY_PIXEL = const(1 << 16)
_ROW_PIXELS = const(700)  # what laying out a row costs, out of a tick's drawing
_LAST_LOOK_TICKS = const(2)  # before the game is logged, which allocates
_STALE = const(-9)  # matches no marker, so that the row is laid out again


class Play(Screen):
    is_table = True
    _allocated = 0  # bytes, as of the last countdown from a standstill

    def front(self) -> Screen:
        phase = self.parts.session.phase
        if super().front() is self and phase != RUNNING:
            self.cover = Pause(self.parts) if phase == PAUSED else UntilTheDeal(self.parts)
        return super().front()

    def show(self) -> None:
        parts, summary = self.parts, self.parts.seats.summary
        assert summary
        self._summary, self._match = summary, summary.match
        self._take_controls(summary)
        art, (name, _, colour) = parts.canvas.art, summary.people[1 - summary.seat]
        colours, is_calm = (summary.people[summary.seat][2], colour), parts.store.data[CALM] > 0
        self._view = view.TableView(art, is_calm, summary.match.table, summary.seat, colours)
        self._view.shows_arrows = self._near.shows_arrows
        self._view.name_piles(self._near.names_piles)
        x, y = places.NAME_AT
        text.write(art, name, index.PLAIN, y, x, x + places.NAME_WIDTH, -1)
        art.fill(index.PLAYER_COLOURS[colour], 0, 0, layout.FACE_SIZE + 2, y)
        self._commentary = Commentary(Indicators(self._view, summary), parts.cues, summary)
        self._markers = [_STALE, _STALE]  # as last laid out
        self._lifted = self._put_off = 0
        if not summary.match.clock:  # the cards have just been dealt
            self._view.move_row(NEAR, view.FLIP)
            self._view.move_row(FAR, view.FLIP)
        self.update(0)
        self.draw(COUNTED)
        self.draw(0)
        self._view.flush(_EVERY_PIXEL)

    def hide(self) -> None:
        if self._allocated:
            self.parts.device.allocated_bytes += (
                self.parts.device.heap.mem_alloc() - self._allocated
            )
        self._allocated = 0

    def press(self, key: int, time: int) -> None:
        if self._summary.closing_ticks:
            return
        if key == START:
            self._outbox.put(PAUSE, time)
        else:
            self._near.press(key, time)
            self._far.press(key, time)

    def update(self, now: int) -> None:
        self._near.update(now)
        if self._is_shared:
            self._far.update(now)

    def draw(self, events: int) -> None:
        near = self._near
        if events & STARTED:
            self._view.cover(-1)
        if events and self._view.show_piles(self._match.owners) == 2 and events & JUDGED:
            self._put_off |= events  # two cards at once have had all of this tick's time
            return
        if events or self._put_off:
            events, self._put_off = events | self._put_off, 0
            self._hear(events)
            return  # judging and drawing the piles have had this tick's time
        if self._summary.closing_ticks == _LAST_LOOK_TICKS:
            self.hide()
        pixels = self._commentary.tick()
        if near.confused:
            near.confused = False
            self._commentary.tell("USE ARROW")
        if near.marker != self._markers[NEAR] or self._lifted != self._outbox.flying:
            self._lifted = self._outbox.flying
            self._lay_out(NEAR, near.marker, self._lifted)
            pixels -= _ROW_PIXELS
        if self._far.marker != self._markers[FAR]:
            self._lay_out(FAR, self._far.marker, 0)
            pixels -= _ROW_PIXELS
        self._view.flush(pixels)

    def _take_controls(self, summary: Summary) -> None:
        pad, table = self.parts.pad, summary.match.table
        seat, opponent = summary.seat, summary.opponent
        self._outbox, self._is_shared = opponent.outbox, opponent.is_here(1 - seat)
        if self._is_shared:
            theirs = opponent.other_outbox
            self._near: Controls = HalfConsole(pad, table, seat, self._outbox).use(LEFT, RIGHT)
            self._far: Controls = HalfConsole(pad, table, 1 - seat, theirs).use(B, A)
        else:
            ours = summary.profiles[seat]  # a guest uses the current player's controls
            scheme = ours[SCHEME] if ours[OWNER] else self.parts.store.player().data[SCHEME]
            self._near = SCHEMES[scheme](pad, table, seat, self._outbox)
            self._far = Controls(pad, table, 1 - seat, self._outbox)
        self.follows_stick = self._near.plays_by_stick

    def _hear(self, events: int) -> None:
        if events & (STARTED | UNLOCKED | PROMPTED):
            self._markers[NEAR] = self._markers[FAR] = _STALE
        if events & JUDGED:
            self._show_verdict(FAR)
            self._show_verdict(NEAR)
        if events & COUNTED and self._match.frozen:
            heap = self.parts.device.heap
            if self._match.count() == 2:
                heap.collect()  # now, while nobody can be kept waiting
            self._allocated = heap.mem_alloc()
        self._commentary.hear(events)

    def _show_verdict(self, side: int) -> None:
        game, seat = self._match, side ^ self._summary.seat
        verdict, move = game.verdicts[seat], game.moves[seat]
        if verdict or game.hinted[seat]:  # any card that lands ends a hint
            self._markers[side] = _STALE
        if verdict == match.FUMBLED:
            self._view.move_row(side, view.SHAKE)
        elif verdict == match.LANDED:
            self._view.move_card(side, move >> 1, view.FLIP)
            self._view.strike(side, move & 1, game.clock)
        elif verdict:
            self._view.move_card(side, move >> 1, view.LUNGE)

    def _lay_out(self, side: int, marker: int, lifted: int) -> None:
        game, seat = self._match, side ^ self._summary.seat
        self._markers[side] = marker
        is_hinted = game.prompt == match.HINTED and game.awaited == seat
        hint = (
            game.table.first_move(seat) >> 1
            if is_hinted and (self._is_shared or not side)
            else NO_SLOT
        )
        self._view.show_row(side, marker, hint, game.lockouts[seat] > 0, lifted)
