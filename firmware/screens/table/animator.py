"""Shows on the table what each tick of a game did, drawing no more than a tick has time for."""

from micropython import const

from firmware.draw import index, layout, text
from firmware.game import match
from firmware.game.events import COUNTED, JUDGED, PROMPTED, STARTED, UNLOCKED
from firmware.screen import Parts
from firmware.screens.table import places, view
from firmware.screens.table.commentary import Commentary
from firmware.screens.table.indicators import Indicators
from firmware.screens.table.view import FAR, NEAR, NO_SLOT
from firmware.summary import Summary

_EVERY_PIXEL = const(1 << 16)
_ROW_PIXELS = const(700)  # what laying out a row costs, out of a tick's drawing
_STALE = const(-9)  # matches no marker, so that the row is laid out again


class Animator:
    def __init__(self, parts: Parts, summary: Summary) -> None:
        self._summary, self._match = summary, summary.match
        art, (name, _, colour) = parts.canvas.art, summary.people[1 - summary.seat]
        colours = summary.people[summary.seat][2], colour
        self.view = view.TableView(art, parts.is_calm(), summary.match.table, summary.seat, colours)
        x, y = places.NAME_AT
        text.write(art, name, index.PLAIN, y, x, x + places.NAME_WIDTH, -1)
        art.fill(index.PLAYER_COLOURS[colour], 0, 0, layout.FACE_SIZE + 2, y)
        self.commentary = Commentary(
            Indicators(self.view, summary, parts.host), parts.cues, summary
        )
        self._markers = [_STALE, _STALE]  # as last laid out
        self._lifted = self._put_off = 0  # `_put_off` holds events left for the next tick
        if not summary.match.clock:  # the cards have just been dealt
            self.view.move_row(NEAR, view.FLIP)
            self.view.move_row(FAR, view.FLIP)

    def draw_all(self, near_marker: int, far_marker: int) -> None:
        self.draw(COUNTED, near_marker, far_marker)
        self.draw(0, near_marker, far_marker)
        self.view.flush(_EVERY_PIXEL)

    def draw(self, events: int, near_marker: int, far_marker: int) -> None:
        if events & STARTED:
            self.view.cover(-1)
        if events and self.view.show_piles(self._match.owners) == 2 and events & JUDGED:
            self._put_off |= events  # drawing two piles has used up this tick's time
            return
        if events or self._put_off:
            events, self._put_off = events | self._put_off, 0
            self._hear(events)
            return  # the rules and the piles have used up this tick's time
        pixels, lifted = self.commentary.tick(), self._summary.opponent.outbox.flying
        if near_marker != self._markers[NEAR] or self._lifted != lifted:
            self._lifted = lifted
            self._lay_out(NEAR, near_marker, lifted)
            pixels -= _ROW_PIXELS
        if far_marker != self._markers[FAR]:
            self._lay_out(FAR, far_marker, 0)
            pixels -= _ROW_PIXELS
        self.view.flush(pixels)

    def _hear(self, events: int) -> None:
        if events & (STARTED | UNLOCKED | PROMPTED):
            self._markers[NEAR] = self._markers[FAR] = _STALE
        if events & JUDGED:
            self._show_verdict(FAR)
            self._show_verdict(NEAR)
        self.commentary.hear(events)

    def _show_verdict(self, side: int) -> None:
        game, seat = self._match, side ^ self._summary.seat
        verdict, move = game.verdicts[seat], game.moves[seat]
        if verdict or game.hinted[seat]:  # any card that lands ends a hint
            self._markers[side] = _STALE
        if verdict == match.FUMBLED:
            self.view.move_row(side, view.SHAKE)
        elif verdict == match.LANDED:
            self.view.move_card(side, move >> 1, view.FLIP)
            self.view.strike(side, move & 1, game.clock)
        elif verdict:
            self.view.move_card(side, move >> 1, view.LUNGE)

    def _lay_out(self, side: int, marker: int, lifted: int) -> None:
        game, seat = self._match, side ^ self._summary.seat
        self._markers[side] = marker
        is_hinted = game.prompt == match.HINTED and game.awaited == seat
        is_shown = is_hinted and self._summary.is_here[seat]
        hint = game.table.first_move(seat) >> 1 if is_shown else NO_SLOT
        self.view.show_row(side, marker, hint, game.lockouts[seat] > 0, lifted)
