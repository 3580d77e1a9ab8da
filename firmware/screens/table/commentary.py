"""Turns what happens in a game into news, sounds, and the mood on the opponent's face."""

from micropython import const

from firmware.draw.canvas import GLAD, SAD
from firmware.draw.index import PLAYER_COLOURS, WHITE
from firmware.game import match
from firmware.game.events import COUNTED, ENDED, JUDGED, PROMPTED, STARTED
from firmware.screens.table import tunes
from firmware.screens.table.indicators import Indicators
from firmware.screens.table.spots import PIXELS_A_TICK
from firmware.sound.cues import Cues
from firmware.summary import Summary

_NEWS_TICKS = const(70)
_POP_TICKS = const(66)  # a countdown number starts small, and grows with this many of those left
_RUN_MIN = const(3)
_RUN_MAX = const(9)
_NEWS_PIXELS = const(1000)  # what updating the indicators costs, out of a tick's drawing
_REFUSALS = {
    match.BEATEN: ("TOO LATE", tunes.PIPPED, 0),
    match.REFUSED: ("NO FIT", tunes.REFUSE, 0),
    match.FUMBLED: ("WRONG CARD", tunes.FUMBLE, 0xF82010),
}


class Commentary:
    def __init__(self, indicators: Indicators, cues: Cues, summary: Summary) -> None:
        self._indicators, self._cues = indicators, cues
        self._summary, self._match = summary, summary.match
        self._is_slow = False
        self.tell("")

    def tell(self, news: str, mood: int = 0, later: int = 0) -> None:
        self._news, self._later = news, later
        self._mood, self._ticks = mood, _NEWS_TICKS
        self._is_stale = True

    def hear(self, events: int) -> None:
        game, seat = self._match, self._summary.seat
        self._is_stale = True
        if events & PROMPTED and self._summary.is_here[game.awaited]:
            self._cues.play(tunes.NUDGE, WHITE)
        if events & JUDGED:
            self._judge(1 - seat)
            self._judge(seat)
        if events & STARTED:
            self.tell("SPIT!")
            self._cues.play(tunes.GO, WHITE)
        elif events & COUNTED:
            self.tell("")
            self._cues.play(
                tunes.COUNTS[game.count()], PLAYER_COLOURS[self._summary.people[seat][2]]
            )
        if events & ENDED:
            mood = SAD if game.outcome == seat else game.outcome == 1 - seat
            self.tell("NO MOVES" if all(game.table.cards_left) else "ALL OUT!", mood)
            self._ticks += _NEWS_TICKS

    def tick(self) -> int:
        """Returns how many pixels this tick still has time for."""
        game, summary = self._match, self._summary
        if self._ticks:
            self._ticks -= 1
            if not self._ticks:
                self._news, self._mood = "", 0
                self._is_stale = True
        if game.countdown:
            self._indicators.count_down(self._ticks <= _POP_TICKS)
        if game.lockouts[summary.seat]:
            self._indicators.show_meter()
        if not self._is_stale and self._is_slow == summary.opponent.is_slow:
            return PIXELS_A_TICK
        self._is_stale, self._is_slow = False, summary.opponent.is_slow
        self._indicators.show(self._news, self._later, self._mood)
        return PIXELS_A_TICK - _NEWS_PIXELS

    def _judge(self, seat: int) -> None:
        verdict, run = self._match.verdicts[seat], min(self._match.runs[seat], _RUN_MAX)
        colour = PLAYER_COLOURS[self._summary.people[seat][2]]
        is_theirs = seat != self._summary.seat
        if verdict == match.LANDED and self._summary.is_here[seat]:
            self._cues.play(tunes.LAND, colour, tunes.RUN_SEMITONES[run])
            is_run = run >= _RUN_MIN
            self.tell("RUN! 3" if is_run else "", is_run * SAD, run - _RUN_MIN)
        elif verdict == match.LANDED:
            self._cues.play(tunes.FAR_LAND, colour)
        elif verdict and self._summary.is_here[seat]:
            message, cue, colour = _REFUSALS[verdict]
            self.tell(message, GLAD)
            self._cues.play(cue, colour)
        if verdict and is_theirs:
            self._mood, self._ticks = GLAD if verdict == match.LANDED else SAD, _NEWS_TICKS
