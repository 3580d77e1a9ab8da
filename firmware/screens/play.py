"""The game itself. Once this screen is open, nothing here allocates."""

from micropython import const

from firmware.draw import index, layout, text
from firmware.draw import table_view as view
from firmware.draw.table_view import FAR, NEAR
from firmware.game import match
from firmware.game.commands import PAUSE
from firmware.game.events import COUNTED, ENDED, JUDGED, NOBODY, PROMPTED, UNLOCKED
from firmware.game.rules import SLOTS
from firmware.input.controls import SCHEMES, Controls, HalfConsole
from firmware.input.pad import LEFT, RIGHT, START, A, B
from firmware.saves.store import CALM
from firmware.screens.commentary import Commentary
from firmware.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.draw.art import Art
    from firmware.input.pad import Pad
    from firmware.saves.scorecard import Scorecard
    from firmware.sound.cues import Cues

_STALE = const(-9)  # matches no marker, so that the row is laid out again
_MOTIONS = {match.LANDED: view.FLIP, match.BEATEN: view.LUNGE, match.REFUSED: view.LUNGE}


class Play(Screen):
    def __init__(
        self,
        art: "Art",
        pad: "Pad",
        cues: "Cues",
        settings: bytearray,
        card: "Scorecard",
        heap: "Any",
    ) -> None:
        super().__init__()
        self._card, self._match = card, card.match
        self._outbox = outbox = card.opponent.outbox
        self._seat = seat = card.seat
        self._shared = card.opponent.shares_console
        table = card.match.table
        self._near: Controls
        self._far: Controls
        if self._shared:
            self._near = HalfConsole(pad, table, seat, outbox).use_keys(LEFT, RIGHT)
            self._far = HalfConsole(pad, table, 1 - seat, card.opponent.other_outbox).use_keys(B, A)
        else:
            self._near = SCHEMES[card.scheme](pad, table, seat, outbox)
            self._far = Controls(pad, table, 1 - seat, outbox)
        self.follows_stick = self._near.plays_by_stick
        colours = card.people[seat][2], card.people[1 - seat][2]
        self._view = view.TableView(art, settings[CALM] > 0, *colours)
        self._commentary = Commentary(self._view, cues, card)
        self._markers = [_STALE, _STALE]  # as last laid out
        self._flying = 0
        self._lay_table(art)
        self._heap = heap
        self._heap_at_opening = 0  # making room for it may allocate
        self._heap_at_opening = heap.mem_alloc()

    def close(self) -> None:
        if not self._commentary.is_over:
            self._note_heap()

    def press(self, key: int, time: int) -> None:
        if self._commentary.is_over:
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
        if events:
            self._show(events)
            return  # judging and drawing the piles have had this tick's time
        near, far = self._near, self._far
        if near.confused:
            near.confused = False
            self._commentary.tell("USE ARROW")
        if near.marker != self._markers[NEAR] or self._flying != self._outbox.flying:
            self._flying = self._outbox.flying
            self._lay_out_row(NEAR, near)
        if far.marker != self._markers[FAR]:
            self._lay_out_row(FAR, far)
        self._view.flush(self._commentary.tick())

    def _lay_table(self, art: "Art") -> None:
        from firmware.draw import places  # not to be held all through the game

        art.fill(index.FELT, 0, 0, layout.WIDTH, layout.HEIGHT)
        name, (x, y) = self._card.people[1 - self._seat][0], places.NAME_AT
        text.write(art, name, index.PLAIN, y, x, x + places.NAME_WIDTH, -1)
        art.fill(index.PLAYER_COLOURS[self._view.colours[FAR]], 0, 0, layout.FACE_SIZE + 2, y)
        for pile in range(2 * self._near.names_piles):
            art.show(index.LABEL, pile, *places.LABELS_AT[pile])
        self.update(0)
        self._show(COUNTED)
        for place in range(2 * SLOTS):
            self._move(place // SLOTS, place % SLOTS, view.FLIP)
        self.draw(0)
        self._view.flush(layout.WIDTH * layout.HEIGHT * 2)

    def _show(self, events: int) -> None:
        game, table = self._match, self._match.table
        if not game.countdown:
            self._view.cover(-1)
        for pile in range(2):
            side = view.NEITHER if game.owners[pile] == NOBODY else game.owners[pile] ^ self._seat
            self._view.show_pile(pile, table.piles[pile], side, table.heights[pile])
        if events & (UNLOCKED | PROMPTED):
            self._markers[NEAR] = self._markers[FAR] = _STALE
        if events & JUDGED:
            self._show_verdict(FAR)
            self._show_verdict(NEAR)
        self._commentary.hear(events)
        if events & ENDED:
            self._note_heap()

    def _show_verdict(self, side: int) -> None:
        game, seat = self._match, side ^ self._seat
        verdict, move = game.verdicts[seat], game.moves[seat]
        if verdict or game.hinted[seat]:  # any card that lands ends a hint
            self._markers[side] = _STALE
        if verdict == match.FUMBLED:
            for slot in range(SLOTS):
                self._move(side, slot, view.SHAKE)
        elif verdict:
            self._move(side, move >> 1, _MOTIONS[verdict])
        if verdict == match.LANDED:
            self._view.strike(side, move & 1, game.clock)

    def _move(self, side: int, slot: int, looks: bytes) -> None:
        self._view.move_card(side, slot, self._match.table.rows[side ^ self._seat][slot], looks)

    def _lay_out_row(self, side: int, controls: Controls) -> None:
        game, seat = self._match, side ^ self._seat
        self._markers[side] = marker = controls.marker
        hinted = game.prompt == match.HINTED and game.awaited == seat
        hint = game.table.first_move(seat) >> 1 if hinted and (self._shared or not side) else -1
        row, arrows = game.table.rows[seat], controls.shows_arrows
        for slot in range(SLOTS):
            if game.lockouts[seat]:
                look = view.AS_LOCKED
            elif side == NEAR and self._flying >> slot & 1:
                look = view.AS_LIFTED
            elif slot == marker:
                look = view.AS_MARKED
            else:
                look = view.AS_HINTED if slot == hint else view.AS_USUAL
            self._view.set_card(side, slot, row[slot], look, arrows)

    def _note_heap(self) -> None:
        self._card.allocated_bytes += self._heap.mem_alloc() - self._heap_at_opening
