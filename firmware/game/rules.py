"""The rulebook. Countdowns and fumbles live above it, in match.py.

A move is one number, `slot * 2 + pile`, so that passing it around allocates nothing.
"""

from micropython import const

from firmware.game.events import TIE, UNFINISHED

NUMBERS = const(10)
SLOTS = const(4)  # a slot is one of the places in a player's row of face-up cards
MOVES = const(8)
EMPTY = const(10)  # in place of a card
NO_MOVE = const(-1)


def fits(card: int, top: int, wrap: int = True, equal: int = False) -> bool:
    """A card goes on one above or one below it, and 9 and 0 are neighbours."""
    gap = card - top if card > top else top - card
    if gap == 1 or (wrap and gap == NUMBERS - 1) or (equal and gap == 0):
        return card != EMPTY and top != EMPTY
    return False


class Table:
    """Two packs, two rows of four and two piles. Each seat spits onto the pile of its number."""

    def __init__(self, cards: bytearray, cut: int, claim: int) -> None:
        """Cut `cards` into two packs, and turn up four from each."""
        self.cards = cards  # seat 0's pack and then seat 1's, top first
        self.next_card = [0, cut]  # where each pack starts now, in `cards`
        self.pack_end = [cut, len(cards)]
        self.rows = (bytearray(SLOTS), bytearray(SLOTS))
        self.piles = bytearray((EMPTY, EMPTY))  # the top cards
        self.cards_left = [cut, len(cards) - cut]  # in row and pack together
        # A dead heat is two plays on one pile at the same moment. The seat with the claim wins the
        # next one, and the claim then passes to the other seat.
        self.claim = claim
        self.buried = [0] * (EMPTY + 1)  # how many of each number are under the top cards
        self.heights = [0, 0]  # of the piles
        self.obey({"wrap": True, "equal": False, "play_out": False})
        for seat in range(2):
            for slot in range(SLOTS):
                self.rows[seat][slot] = self._draw(seat)

    def obey(self, rules: "dict[str, int]") -> None:
        """Work out now what fits on each top card, as a bit for each, to save time in play."""
        self._fitting = [
            sum(fits(card, top, rules["wrap"], rules["equal"]) << card for card in range(NUMBERS))
            for top in range(EMPTY + 1)
        ]
        self.play_out = rules["play_out"]

    def fits(self, card: int, top: int) -> bool:
        return self._fitting[top] >> card & 1 == 1

    def pack_as_dealt(self, seat: int) -> bytearray:
        """A copy, for logs and replays. It allocates."""
        return self.cards[self.pack_end[0] if seat else 0 : self.pack_end[seat]]

    def pack_size(self, seat: int) -> int:
        return self.pack_end[seat] - self.next_card[seat]

    def allows(self, seat: int, move: int) -> bool:
        return move != NO_MOVE and self.fits(self.rows[seat][move >> 1], self.piles[move & 1])

    def first_move(self, seat: int) -> int:
        """A move that `seat` could make, or NO_MOVE."""
        move = 0
        for card in self.rows[seat]:
            for top in self.piles:
                if self._fitting[top] >> card & 1:
                    return move
                move += 1
        return NO_MOVE

    def can_move(self, seat: int) -> bool:
        fitting = self._fitting[self.piles[0]] | self._fitting[self.piles[1]]
        first, second, third, fourth = self.rows[seat]
        return fitting & (1 << first | 1 << second | 1 << third | 1 << fourth) > 0

    def is_stuck(self) -> bool:
        return not self.can_move(0) and not self.can_move(1)

    def can_spit(self) -> bool:
        return self.next_card != self.pack_end

    def spit(self) -> None:
        """Each turns a card onto their own pile, and onto the other's if that pack is empty."""
        for seat in range(2):
            if self.pack_size(seat) and not self.pack_size(1 - seat):
                self._turn_up(seat, seat)
                self._turn_up(seat, 1 - seat)
                return
        self._turn_up(0, 0)
        self._turn_up(1, 1)

    def spit_buried(self, pile: int, card: int) -> None:
        """Turn up a buried card, as the play_out rule does when both packs are empty."""
        self.buried[card] -= 1
        self._cover(pile, card)

    def play(self, move0: int, move1: int, earlier: int = TIE) -> int:
        """Judge one tick's moves against the piles as they stand.

        `earlier` is the seat that pressed first, or TIE for a dead heat.
        Returns a bit for each seat whose card landed.
        """
        landed = self.allows(0, move0) | self.allows(1, move1) << 1
        if landed == 0b11 and move0 & 1 == move1 & 1:
            if earlier == TIE:
                earlier = self.claim
                self.claim = 1 - earlier
            landed = 1 << earlier
        if landed & 0b01:
            self._land(0, move0)
        if landed & 0b10:
            self._land(1, move1)
        return landed

    def outcome(self) -> int:
        """Whoever has fewer cards wins, once someone is out or nothing more can be played."""
        left0, left1 = self.cards_left
        if left0 and left1 and (self.can_spit() or self.play_out or not self.is_stuck()):
            return UNFINISHED
        if left0 == left1:
            return TIE
        return 0 if left0 < left1 else 1

    def _land(self, seat: int, move: int) -> None:
        row = self.rows[seat]
        self._cover(move & 1, row[move >> 1])
        row[move >> 1] = self._draw(seat)
        self.cards_left[seat] -= 1

    def _turn_up(self, seat: int, pile: int) -> None:
        if self.pack_size(seat):
            self._cover(pile, self._draw(seat))
            self.cards_left[seat] -= 1

    def _cover(self, pile: int, card: int) -> None:
        self.buried[self.piles[pile]] += 1
        self.heights[pile] += 1
        self.piles[pile] = card

    def _draw(self, seat: int) -> int:
        if not self.pack_size(seat):
            return EMPTY
        self.next_card[seat] += 1
        return self.cards[self.next_card[seat] - 1]
