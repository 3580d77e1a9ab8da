"""The game itself. Once this screen is open, nothing here allocates."""

from micropython import const

from firmware.game import match
from firmware.game.commands import PAUSE
from firmware.game.match import COUNTED, JUDGED, NOBODY, PROMPTED, STARTED, UNLOCKED
from firmware.game.rules import SLOTS
from firmware.game.session import ENDED
from firmware.players import NEIGHBOUR
from firmware.store import SCHEME
from firmware.ui import table_view as view
from firmware.ui import tunes
from firmware.ui.controls import SCHEMES, Controls, HalfConsole
from firmware.ui.pad import LEFT, RIGHT, START, A, B
from firmware.ui.screen import Screen
from firmware.ui.table_view import FAR, NEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_STALE = const(-9)  # matches no marker, so that the row is laid out again
_NEWS_TICKS = const(70)
_LAST_CARD_TICKS = const(50)  # also time enough for the hash to check the final state
_REFUSALS = {
    match.BEATEN: (view.BEATEN, tunes.BEATEN),
    match.REFUSED: (view.NO_FIT, tunes.REFUSE),
    match.FUMBLED: (view.FUMBLE, tunes.FUMBLE),
}


class Table(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        players, table = app.players, app.session.table
        self._table = table
        self._match = app.session.match
        self._seat = seat = players.seat
        self._shared = players.opponent == NEIGHBOUR
        self._near: Controls
        self._far: Controls
        if self._shared:
            self._near = HalfConsole(app.pad, table, seat, players.outbox).use_keys(LEFT, RIGHT)
            self._far = HalfConsole(app.pad, table, 1 - seat, players.other_outbox).use_keys(B, A)
        else:
            self._near = SCHEMES[app.store.settings[SCHEME]](app.pad, table, seat, players.outbox)
            self._far = Controls(app.pad, table, 1 - seat, players.other_outbox)
        self._view = view.TableView(app.art)
        self._markers = [_STALE, _STALE]  # as last laid out
        self._news = view.QUIET
        self._news_ticks = self._closing_ticks = 0
        self.update(app.device.now())
        self._show(COUNTED)

    def press(self, key: int, time: int) -> None:
        if self._closing_ticks:
            return
        if key == START:
            self.app.players.outbox.put(PAUSE, time)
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
            self._tell(view.HOLD_ARROW)
            self._view.set_message(self._message())
        if near.marker != markers[NEAR]:
            self._lay_out_row(NEAR, near)
        if far.marker != markers[FAR]:
            self._lay_out_row(FAR, far)
        if self._news_ticks:
            self._news_ticks -= 1
            if not self._news_ticks:
                self._view.set_message(self._message())
        self._view.flush()
        if self._closing_ticks:
            self._closing_ticks -= 1
            if not self._closing_ticks:
                self.app.go("result")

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
                self.app.cues.play(tunes.NUDGE)
        if events & JUDGED:
            self._announce(FAR)
            self._announce(NEAR)
        if events & STARTED:
            self._tell(view.SPIT)
            self.app.cues.play(tunes.SPIT)
        elif events & COUNTED:
            self.app.cues.play(tunes.COUNTS[game.count() - 1])
        if events & ENDED:
            self._closing_ticks = _LAST_CARD_TICKS
            out = table.cards_left[0] == 0 or table.cards_left[1] == 0
            self._tell(view.ALL_OUT if out else view.NO_MOVES)
        self._view.set_message(self._message())

    def _announce(self, side: int) -> None:
        seat = side ^ self._seat
        verdict, run = self._match.verdicts[seat], self._match.runs[seat]
        if verdict or self._match.hinted[seat]:  # any card that lands ends a hint
            self._markers[side] = _STALE
        if verdict == match.LANDED:
            self._view.slide(side, self._match.moves[seat] >> 1)
            if not self._is_here(seat):
                self.app.cues.play(tunes.FAR_LAND)
                return
            self.app.cues.play(tunes.LAND, run)
            self._tell(view.RUN + min(run, view.RUN_MAX) if run >= view.RUN_MIN else view.QUIET)
        elif verdict and self._is_here(seat):
            message, cue = _REFUSALS[verdict]
            self._tell(message)
            self.app.cues.play(cue)

    def _is_here(self, seat: int) -> bool:
        return seat == self._seat or (self._shared and seat != NOBODY)

    def _tell(self, news: int) -> None:
        self._news = news
        self._news_ticks = _NEWS_TICKS

    def _message(self) -> int:
        game, table = self._match, self._table
        if game.countdown:
            if game.frozen:
                return view.COUNT_READY + game.count()
            both = table.pack_size(0) and table.pack_size(1)
            return (view.COUNT_STUCK if both else view.COUNT_ONE_PACK) + game.count()
        if game.lockouts[self._seat] and not self._closing_ticks:
            return view.FUMBLE
        if self._news_ticks and self._news:
            return self._news
        if game.prompt:
            return view.YOUR_MOVE if game.awaited == self._seat else view.THEIR_MOVE
        return view.SLOW_LINK if self.app.players.link.is_slow() else view.QUIET

    def _lay_out_row(self, side: int, controls: Controls) -> None:
        game, seat = self._match, side ^ self._seat
        self._markers[side] = marker = controls.marker
        hinted = game.prompt == match.HINTED and game.awaited == seat and self._is_here(seat)
        hint = self._table.first_move(seat) >> 1 if hinted else -1
        row, arrows = self._table.rows[seat], controls.shows_arrows
        for slot in range(SLOTS):
            if game.lockouts[seat]:
                style = view.LOCKED
            elif slot == marker:
                style = view.MARKED
            else:
                style = view.HINTED if slot == hint else view.PLAIN
            self._view.set_card(side, slot, row[slot], style, arrows)
