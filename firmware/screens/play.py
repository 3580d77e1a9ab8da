"""The game itself. Once this screen is open, nothing here allocates."""

from micropython import const

from firmware.draw import table_view as view
from firmware.draw.index import MESSAGES
from firmware.draw.layout import HEIGHT
from firmware.draw.table_view import FAR, NEAR
from firmware.game import match
from firmware.game.commands import PAUSE
from firmware.game.events import COUNTED, ENDED, JUDGED, NOBODY, PROMPTED, STARTED, UNLOCKED
from firmware.game.rules import SLOTS
from firmware.input.controls import SCHEMES, Controls, HalfConsole
from firmware.input.pad import LEFT, RIGHT, START, A, B
from firmware.saves.store import SCHEME
from firmware.screens.screen import Screen
from firmware.sound import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.draw.art import Art
    from firmware.input.pad import Pad
    from firmware.saves.scoring import Scorecard
    from firmware.sound.cues import Cues

_STALE = const(-9)  # matches no marker, so that the row is laid out again
_NEWS_TICKS = const(70)
_RUN_MIN = const(3)
_RUN_MAX = const(9)
_REFUSALS = {
    match.BEATEN: ("TOO LATE", tunes.PIPPED),
    match.REFUSED: ("NO FIT", tunes.REFUSE),
    match.FUMBLED: ("WRONG CARD", tunes.FUMBLE),
}


class Play(Screen):
    def __init__(
        self,
        art: "Art",
        pad: "Pad",
        cues: "Cues",
        settings: bytearray,
        scorecard: "Scorecard",
        came_from: str,
        heap: "Any",
    ) -> None:
        super().__init__()
        self._cues = cues
        self._card = scorecard
        self._opponent = opponent = scorecard.opponent
        self._match = scorecard.match
        self._table = table = scorecard.match.table
        self._seat = seat = scorecard.seat
        self._shared = opponent.shares_console
        self._near: Controls
        self._far: Controls
        if self._shared:
            self._near = HalfConsole(pad, table, seat, opponent.outbox).use_keys(LEFT, RIGHT)
            self._far = HalfConsole(pad, table, 1 - seat, opponent.other_outbox).use_keys(B, A)
        else:
            self._near = SCHEMES[settings[SCHEME]](pad, table, seat, opponent.outbox)
            self._far = Controls(pad, table, 1 - seat, opponent.other_outbox)
        self.follows_stick = self._near.plays_by_stick
        self._view = view.TableView(art, HEIGHT if came_from == "shuffle" else 0)
        self._markers = [_STALE, _STALE]  # as last laid out
        self._news = self._news_ticks = 0
        self._is_over = self._is_slow = False
        self._flying = 0
        self.update(0)
        self._show(COUNTED)
        self._heap = heap
        self._heap_at_opening = 0  # making room for it may allocate
        self._heap_at_opening = heap.mem_alloc()

    def close(self) -> None:
        self._card.note_allocated(self._heap.mem_alloc() - self._heap_at_opening)

    def press(self, key: int, time: int) -> None:
        if self._is_over:
            return
        if key == START:
            self._opponent.outbox.put(PAUSE, time)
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
        markers = self._markers
        if near.confused:
            near.confused = False
            self._tell("USE ARROW")
            self._view.set_message(self._message())
        if self._is_slow != self._opponent.is_slow:
            self._is_slow = self._opponent.is_slow
            self._view.set_message(self._message())
        if near.marker != markers[NEAR] or self._flying != self._opponent.outbox.flying:
            self._flying = self._opponent.outbox.flying
            self._lay_out_row(NEAR, near)
        if far.marker != markers[FAR]:
            self._lay_out_row(FAR, far)
        if self._news_ticks:
            self._news_ticks -= 1
            if not self._news_ticks:
                self._view.set_message(self._message())
        self._view.flush()

    def _show(self, events: int) -> None:
        game, table = self._match, self._table
        for pile in range(2):
            owner = game.owners[pile]
            side = view.NEUTRAL if owner == NOBODY else owner ^ self._seat
            self._view.show_pile(pile, table.piles[pile], side)
        for side in range(2):
            self._view.set_count(side, table.cards_left[side ^ self._seat])
        if events & (UNLOCKED | PROMPTED):
            self._markers[NEAR] = self._markers[FAR] = _STALE
            if events & PROMPTED and self._is_here(game.awaited):
                self._cues.play(tunes.NUDGE)
        if events & JUDGED:
            self._announce(FAR)
            self._announce(NEAR)
        if events & STARTED:
            self._tell("SPIT!")
            self._cues.play(tunes.GO)
        elif events & COUNTED:
            self._cues.play(tunes.COUNTS[game.count() - 1])
        if events & ENDED:
            self._is_over = True
            out = table.cards_left[0] == 0 or table.cards_left[1] == 0
            self._tell("ALL OUT!" if out else "NO MOVES")
        self._view.set_message(self._message())

    def _announce(self, side: int) -> None:
        seat = side ^ self._seat
        verdict, run = self._match.verdicts[seat], self._match.runs[seat]
        if verdict or self._match.hinted[seat]:  # any card that lands ends a hint
            self._markers[side] = _STALE
        if verdict == match.LANDED:
            self._view.slide(side, self._match.moves[seat] >> 1)
            if not self._is_here(seat):
                self._cues.play(tunes.FAR_LAND)
                return
            self._cues.play(tunes.LAND, run)
            self._tell("RUN! 3" if run >= _RUN_MIN else "", min(run, _RUN_MAX) - _RUN_MIN)
        elif verdict and self._is_here(seat):
            message, cue = _REFUSALS[verdict]
            self._tell(message)
            self._cues.play(cue)

    def _is_here(self, seat: int) -> bool:
        return seat == self._seat or (self._shared and seat != NOBODY)

    def _tell(self, news: str, later: int = 0) -> None:
        """Show a message, or one that comes `later` in the same series."""
        self._news = MESSAGES.index(news) + later if news else 0
        self._news_ticks = _NEWS_TICKS

    def _message(self) -> int:
        game, table = self._match, self._table
        if game.countdown:
            if game.frozen:
                return MESSAGES.index("READY 1") + game.count() - 1
            both = table.pack_size(0) and table.pack_size(1)
            return MESSAGES.index("STUCK 1" if both else "1 PACK 1") + game.count() - 1
        if game.lockouts[self._seat] and not self._is_over:
            return MESSAGES.index("WRONG CARD")
        if self._news_ticks and self._news:
            return self._news
        if game.prompt:
            return MESSAGES.index("YOUR MOVE" if game.awaited == self._seat else "THEIR MOVE")
        return MESSAGES.index("SLOW LINK") if self._is_slow else 0

    def _lay_out_row(self, side: int, controls: Controls) -> None:
        game, seat = self._match, side ^ self._seat
        self._markers[side] = marker = controls.marker
        hinted = game.prompt == match.HINTED and game.awaited == seat and self._is_here(seat)
        hint = self._table.first_move(seat) >> 1 if hinted else -1
        row, arrows = self._table.rows[seat], controls.shows_arrows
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
