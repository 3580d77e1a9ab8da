"""A running hash of a session, by which two consoles check that they still agree."""

from micropython import const

from firmware.game.rules import NUMBERS
from firmware.game.session import CARDS_MAX, Session

_MODULUS = const(1048573)  # the largest prime of 20 bits, so that products stay small
_FACTOR = const(251)


class Digest:
    """Hashing everything would take a tenth of each tick, so the parts take turns.

    The longest round, that of the 100 cards, takes half a second.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        table, match = session.table, session.match
        self._numbers = [0] * 6
        self._cards = table.cards
        self._parts = (
            self._numbers,
            table.rows[0],
            table.rows[1],
            table.piles,
            table.next_card,
            table.pack_end,
            table.cards_left,
            match.lockouts,
            match.strikes,
            match.good_plays,
            session.choices,
            session.ready,
            session.score,
            session.random.state,
            session.championship.seated,
        )
        self._part_count = len(self._parts)
        self.reset()

    def reset(self) -> None:
        self.value = self._part = self._card = 0

    def update(self) -> None:
        """Mix in the next part and two more cards. Call it once after each step."""
        part, card = self._part, self._card
        if part == 0:
            self._gather_numbers()
        value = self.value
        for number in self._parts[part]:
            value = (value * _FACTOR + number) % _MODULUS
        pair = self._cards[card] * NUMBERS + self._cards[card + 1]
        self.value = (value * _FACTOR + pair) % _MODULUS
        self._part = (part + 1) % self._part_count
        self._card = (card + 2) % CARDS_MAX

    def _gather_numbers(self) -> None:
        session, numbers = self._session, self._numbers
        numbers[0] = session.phase
        numbers[1] = session.table.claim
        numbers[2] = session.match.clock
        numbers[3] = session.match.countdown
        numbers[4] = session.match.waited
        numbers[5] = session.championship.round
