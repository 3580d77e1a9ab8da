"""Shuffling, with a generator that gives the same numbers on every Python."""

from micropython import const

from firmware.game.rules import NUMBERS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Dealer = Callable[[dict[str, int], "Random"], Table]

_PRIME0 = const(30269)
_PRIME1 = const(30307)
_PRIME2 = const(30323)
_SPAN = const(_PRIME0 - 1)


class Random:
    """Wichmann and Hill's three small generators, summed.

    No product passes 23 bits. A 32-bit generator would allocate on the handheld.
    """

    def __init__(self, first: int, second: int = 0) -> None:
        """Start from two numbers of up to 21 bits."""
        self.state = state = [0, 0, 0]
        state[0] = 1 + first % (_PRIME0 - 1)
        state[1] = 1 + second % (_PRIME1 - 1)
        state[2] = 1 + ((first >> 14) * 128 + (second >> 14)) % (_PRIME2 - 1)
        for _ in range(3):  # discard three numbers, or small seeds would all begin alike
            self.below(1)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, each as likely. `limit` is at most 30,000."""
        state = self.state
        while True:
            state[0] = state[0] * 171 % _PRIME0
            state[1] = state[1] * 172 % _PRIME1
            state[2] = state[2] * 170 % _PRIME2
            number = (state[0] + state[1] + state[2]) % _SPAN
            if number < _SPAN - _SPAN % limit:  # the remainder would favour low numbers
                return number % limit


def shuffled(size: int, random: Random) -> bytearray:
    """A deck with equally many of each number."""
    cards = bytearray(size)
    for index in range(size):
        other = random.below(index + 1)
        cards[index] = cards[other]
        cards[other] = index % NUMBERS
    return cards


def deal(rules: "dict[str, int]", random: Random) -> Table:
    cards = shuffled(rules["deck"], random)
    return Table(cards, len(cards) // 2 - rules["head_start"], random.below(2))
