"""Keeps the cards on the screen in step with the match: the piles and both rows."""

from micropython import const

from firmware.draw import table_view as view
from firmware.draw.table_view import FAR, NEAR
from firmware.game import match
from firmware.game.events import JUDGED, NOBODY, PROMPTED, STARTED, UNLOCKED
from firmware.game.rules import SLOTS

_STALE = const(-9)  # matches no marker, so that the row is laid out again


class Cards:
    def __init__(self, shown: view.TableView, game: match.Match, seat: int, shared: bool) -> None:
        self._view, self._match = shown, game
        self._seat, self._shared = seat, shared
        self.markers = [_STALE, _STALE]  # as last laid out
        self._heights = [_STALE, _STALE]
        self.flying = 0
        if not game.clock:  # they have just been dealt
            self._move_row(NEAR, view.FLIP)
            self._move_row(FAR, view.FLIP)

    def show_piles(self, events: int) -> int:
        """Returns how many have changed."""
        game, table = self._match, self._match.table
        changed = 0
        if events & STARTED:
            self._view.cover(-1)
        self._view.show_tops(table.piles)
        for pile in range(2):
            height, owner = table.heights[pile], game.owners[pile]
            if height != self._heights[pile] or events & STARTED:
                self._heights[pile] = height
                side = view.NEITHER if owner == NOBODY else owner ^ self._seat
                self._view.set_pile(pile, table.piles[pile], side, height)
                changed += 1
        if changed == 2:
            self.markers[NEAR] = self.markers[FAR] = _STALE
        return changed

    def hear(self, events: int) -> None:
        if events & (UNLOCKED | PROMPTED):
            self.markers[NEAR] = self.markers[FAR] = _STALE
        if events & JUDGED:
            self._show_verdict(FAR)
            self._show_verdict(NEAR)

    def lay_out(self, side: int, marker: int, arrows: bool) -> None:
        game, seat = self._match, side ^ self._seat
        self.markers[side] = marker
        hinted = game.prompt == match.HINTED and game.awaited == seat
        hint = game.table.first_move(seat) >> 1 if hinted and (self._shared or not side) else -1
        row = game.table.rows[seat]
        for slot in range(SLOTS):
            if game.lockouts[seat]:
                look = view.AS_LOCKED
            elif side == NEAR and self.flying >> slot & 1:
                look = view.AS_LIFTED
            elif slot == marker:
                look = view.AS_MARKED
            else:
                look = view.AS_HINTED if slot == hint else view.AS_USUAL
            self._view.set_card(side, slot, row[slot], look, arrows)

    def _show_verdict(self, side: int) -> None:
        game, seat = self._match, side ^ self._seat
        verdict, slot = game.verdicts[seat], game.moves[seat] >> 1
        if verdict or game.hinted[seat]:  # any card that lands ends a hint
            self.markers[side] = _STALE
        if verdict == match.FUMBLED:
            self._move_row(side, view.SHAKE)
        elif verdict:
            looks = view.FLIP if verdict == match.LANDED else view.LUNGE
            self._view.move_card(side, slot, game.table.rows[seat][slot], looks)
        if verdict == match.LANDED:
            self._view.strike(side, game.moves[seat] & 1, game.clock)

    def _move_row(self, side: int, looks: bytes) -> None:
        for slot in range(SLOTS):
            self._view.move_card(side, slot, self._match.table.rows[side ^ self._seat][slot], looks)
