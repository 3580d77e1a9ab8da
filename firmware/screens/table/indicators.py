"""All on the table that is not a card: the countdown, counts, face, meter and message."""

from micropython import const

from firmware.draw.index import MESSAGES
from firmware.game.rules import EMPTY
from firmware.input.pad import KEY_NAMES
from firmware.screen import Host
from firmware.screens.table import spots
from firmware.screens.table.view import METER_STEPS, TURNING, TableView
from firmware.summary import Summary

_TURN_TICKS = const(6)  # the cards of a spit turn over in the last ticks of its countdown


class Indicators:
    def __init__(self, view: TableView, summary: Summary, host: Host) -> None:
        self._view, self._summary = view, summary
        self._match, self._seat = summary.match, summary.seat
        self._lockout_ticks = 0
        is_by_buttons = host.key_names == KEY_NAMES and not host.how
        # When two share a handheld, the message space shows each player's buttons.
        self._shows_buttons = is_by_buttons and summary.is_here[1 - summary.seat]

    def count_down(self, is_large: bool) -> None:
        game, view = self._match, self._view
        is_first = game.table.piles[0] == EMPTY
        if game.countdown <= _TURN_TICKS and (is_first or not game.frozen) and not view.calm:
            view.cover(TURNING + (game.countdown <= _TURN_TICKS // 2))
        elif is_first:  # later countdowns leave the top cards in sight
            view.cover(2 * game.count() + (is_large or view.calm))

    def show_meter(self) -> None:
        game, left = self._match, self._match.lockouts[self._seat]
        if left > self._lockout_ticks or not left:
            self._lockout_ticks = left
        if left:
            self._view.put(spots.METER, 1 + (left * METER_STEPS - 1) // self._lockout_ticks, 1)
        else:
            self._view.put(spots.METER, min(game.runs[self._seat], METER_STEPS))

    def show(self, news: str, later: int, mood: int) -> None:
        """A countdown or a lockout is shown in place of `news`."""
        game, summary = self._match, self._summary
        table, message = game.table, ""
        self._view.show_packs()
        self._view.put(spots.PORTRAIT, summary.people[1 - self._seat][1], mood)
        self.show_meter()
        if table.piles[0] == EMPTY:
            message = "MATCH POINT" if summary.is_match_point else ""
        elif game.countdown:
            is_even = (table.pack_size(0) > 0) == (table.pack_size(1) > 0)
            message = "READY 1" if game.frozen else "STUCK 1" if is_even else "1 PACK 1"
        elif game.lockouts[self._seat] and not summary.closing_ticks:
            message = "WRONG CARD"
        elif news:
            self._view.say(news, later)
            return
        elif summary.opponent.is_slow:
            message = "SLOW LINK"
        elif game.prompt:
            message = "YOUR MOVE" if game.awaited == self._seat else "THEIR MOVE"
        if not message and self._shows_buttons:
            self._view.say("", len(MESSAGES) - 1)
        else:
            self._view.say(message, game.count() - 1 if message.endswith("1") else 0)
        if game.lockouts[self._seat]:  # draw it now, as the shaking row uses every tick's time
            self._view.hurry(spots.NEWS)
