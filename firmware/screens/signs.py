"""All on the table that is not a card: the countdown, counts, face, meter and message."""

from micropython import const

from firmware.draw import spots
from firmware.draw.index import MESSAGES
from firmware.draw.table_view import TableView
from firmware.game.rules import EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.saves.scorecard import Scorecard

_TURN_TICKS = const(6)  # the cards of a spit turn over in the end of its countdown
_TURNING = const(8)  # a banner
_METER_STEPS = const(8)


class Signs:
    def __init__(self, view: TableView, card: "Scorecard") -> None:
        self._view, self._card = view, card
        self._match, self._seat = card.match, card.seat
        self._lockout_ticks = 0

    def count_down(self, is_large: bool) -> None:
        game, view = self._match, self._view
        is_first = game.table.piles[0] == EMPTY
        if game.countdown <= _TURN_TICKS and (is_first or not game.frozen) and not view.calm:
            view.cover(_TURNING + (game.countdown <= _TURN_TICKS // 2))
        elif is_first:  # later ones leave the top cards in sight
            view.cover(2 * game.count() + (is_large or view.calm))

    def show_meter(self) -> None:
        game, left = self._match, self._match.lockouts[self._seat]
        if left > self._lockout_ticks or not left:
            self._lockout_ticks = left
        if left:
            self._view.put(spots.METER, 1 + (left * _METER_STEPS - 1) // self._lockout_ticks, 1)
        else:
            self._view.put(spots.METER, min(game.runs[self._seat], _METER_STEPS))

    def show(self, news: str, later: int, mood: int) -> None:
        """The state of the game comes before `news`."""
        game, card = self._match, self._card
        table, message = game.table, ""
        for side in range(2):
            seat = side ^ self._seat
            self._view.set_pack(side, table.pack_size(seat), table.cards_left[seat])
        self._view.put(spots.PORTRAIT, card.people[1 - self._seat][1], mood)
        self.show_meter()
        if table.piles[0] == EMPTY:
            message = "MATCH POINT" if card.is_match_point else ""
        elif game.countdown:
            is_even = (table.pack_size(0) > 0) == (table.pack_size(1) > 0)
            message = "READY 1" if game.frozen else "STUCK 1" if is_even else "1 PACK 1"
        elif game.lockouts[self._seat] and not card.closing_ticks:
            message = "WRONG CARD"
        elif news:
            self._view.say(news, later)
            return
        elif card.opponent.is_slow:
            message = "SLOW LINK"
        elif game.prompt:
            message = "YOUR MOVE" if game.awaited == self._seat else "THEIR MOVE"
        if not message and card.opponent.shares_console:
            self._view.say("", len(MESSAGES) - 1)  # the keys
        else:
            self._view.say(message, game.count() - 1 if message.endswith("1") else 0)
        if game.lockouts[self._seat]:  # the shake would leave no time for it
            self._view.hurry(spots.NEWS)
