"""All on the table but the cards: the countdown, the counts, messages, the face and the sounds."""

from micropython import const

from firmware.draw import spots
from firmware.draw.index import MESSAGES, PLAYER_COLOURS
from firmware.draw.table_view import FAR, NEAR, TableView
from firmware.game import match
from firmware.game.events import COUNTED, ENDED, JUDGED, NOBODY, PROMPTED, STARTED
from firmware.game.rules import EMPTY
from firmware.sound import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.saves.scorecard import Scorecard
    from firmware.sound.cues import Cues

_NEWS_TICKS = const(70)
_POP_TICKS = const(66)  # of those, a number is small for the first few
_TURN_TICKS = const(6)  # the cards of a spit turn over in the end of its countdown
_TURNING = const(8)  # a banner
_RUN_MIN = const(3)
_RUN_MAX = const(9)
_METER_STEPS = const(8)
_GLAD = const(1)
_SAD = const(2)
_WORDS_PIXELS = const(1000)  # what choosing them costs, out of a tick's drawing
_LIGHT = const(0xF8F8F0)
_ALARM = const(0xF82010)
_REFUSALS = {
    match.BEATEN: ("TOO LATE", tunes.PIPPED, 0),
    match.REFUSED: ("NO FIT", tunes.REFUSE, 0),
    match.FUMBLED: ("WRONG CARD", tunes.FUMBLE, _ALARM),
}


class Commentary:
    def __init__(self, view: TableView, cues: "Cues", card: "Scorecard") -> None:
        self._view, self._cues = view, cues
        self._card, self._match = card, card.match
        self._seat, self._shared = card.seat, card.opponent.shares_console
        self._news = ""
        self._news_ticks = self._mood = self._lockout_ticks = self._run = 0
        self.is_over = self._is_slow = self._is_stale = False

    def tell(self, news: str, mood: int = 0) -> None:
        self._news, self._mood = news, mood
        self._news_ticks, self._is_stale = _NEWS_TICKS, True

    def hear(self, events: int) -> None:
        game = self._match
        self._is_stale = True
        if events & PROMPTED and self._is_here(game.awaited):
            self._cues.play(tunes.NUDGE, _LIGHT)
        if events & JUDGED:
            self._judge(FAR)
            self._judge(NEAR)
        if events & STARTED:
            self.tell("SPIT!")
            self._cues.play(tunes.GO, _LIGHT)
        elif events & COUNTED:
            self.tell("")
            self._cues.play(tunes.COUNTS[game.count()], PLAYER_COLOURS[self._view.colours[NEAR]])
        if events & ENDED:
            self.is_over = True
            mood = _SAD if game.outcome == self._seat else game.outcome == 1 - self._seat
            self.tell("NO MOVES" if all(game.table.cards_left) else "ALL OUT!", mood)
            self._news_ticks += _NEWS_TICKS

    def tick(self) -> int:
        """Returns how many pixels this tick still has time for."""
        game = self._match
        if self._news_ticks:
            self._news_ticks -= 1
            if not self._news_ticks:
                self._news, self._mood = "", 0
                self._is_stale = True
        if game.countdown:
            self._count_down()
        if game.lockouts[self._seat]:
            self._show_meter()
        if not self._is_stale and self._is_slow == self._card.opponent.is_slow:
            return spots.PIXELS_A_TICK
        self._is_stale, self._is_slow = False, self._card.opponent.is_slow
        for side in range(2):
            seat = side ^ self._seat
            self._view.set_pack(side, game.table.pack_size(seat), game.table.cards_left[seat])
        self._view.put(spots.PORTRAIT, self._card.people[1 - self._seat][1], self._mood)
        self._show_meter()
        self._say()
        return spots.PIXELS_A_TICK - _WORDS_PIXELS

    def _is_here(self, seat: int) -> bool:
        return seat == self._seat or (self._shared and seat != NOBODY)

    def _judge(self, side: int) -> None:
        seat = side ^ self._seat
        verdict, run = self._match.verdicts[seat], self._match.runs[seat]
        colour = PLAYER_COLOURS[self._view.colours[side]]
        if verdict == match.LANDED and self._is_here(seat):
            self._cues.play(tunes.LAND, colour, tunes.RUN_SEMITONES[min(run, _RUN_MAX) - 1])
            self._run = run
            self.tell("RUN! 3" if run >= _RUN_MIN else "", _SAD >> side if run >= _RUN_MIN else 0)
        elif verdict == match.LANDED:
            self._cues.play(tunes.FAR_LAND, colour)
            self._mood, self._news_ticks = _GLAD, _NEWS_TICKS
        elif verdict and self._is_here(seat):
            message, cue, colour = _REFUSALS[verdict]
            self.tell(message, _GLAD << side)
            self._cues.play(cue, colour)
        elif verdict:
            self._mood, self._news_ticks = _SAD, _NEWS_TICKS

    def _count_down(self) -> None:
        game, view = self._match, self._view
        is_first = game.table.piles[0] == EMPTY
        if game.countdown <= _TURN_TICKS and (is_first or not game.frozen) and not view.calm:
            view.cover(_TURNING + (game.countdown <= _TURN_TICKS // 2))
        elif is_first:  # later ones leave the top cards in sight
            view.cover(2 * game.count() + (self._news_ticks <= _POP_TICKS or view.calm))

    def _show_meter(self) -> None:
        game, left = self._match, self._match.lockouts[self._seat]
        if left > self._lockout_ticks or not left:
            self._lockout_ticks = left
        if left:
            self._view.put(spots.METER, 1 + (left * _METER_STEPS - 1) // self._lockout_ticks, 1)
        else:
            self._view.put(spots.METER, min(game.runs[self._seat], _METER_STEPS))

    def _say(self) -> None:
        game, table = self._match, self._match.table
        message, later = "", 0
        if table.piles[0] == EMPTY and self._card.is_match_point:
            message = "MATCH POINT"
        elif game.countdown and table.piles[0] != EMPTY:
            is_even = (table.pack_size(0) > 0) == (table.pack_size(1) > 0)
            message = "READY 1" if game.frozen else "STUCK 1" if is_even else "1 PACK 1"
            later = game.count() - 1
        elif game.lockouts[self._seat] and not self.is_over:
            message = "WRONG CARD"
        elif self._news and not game.countdown:
            message = self._news
            later = min(self._run, _RUN_MAX) - _RUN_MIN if message == "RUN! 3" else 0
        elif self._is_slow:
            message = "SLOW LINK"
        elif game.prompt:
            message = "YOUR MOVE" if game.awaited == self._seat else "THEIR MOVE"
        elif self._shared:
            later = len(MESSAGES) - 1  # the keys
        self._view.say(message, later)
