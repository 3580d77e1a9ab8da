"""What the table can show, and how its cards move."""

from micropython import const

from firmware.draw import index, spots
from firmware.draw.art import Art
from firmware.game.rules import EMPTY, SLOTS

NEAR = const(0)  # sides of the table
FAR = const(1)
NEITHER = const(2)
NO_COLOUR = const(8)  # of a card that was spat, or of an empty pack
NO_ARROW = const(4)

# A card's looks. Those from AS_LIFTED on are only in the near row.
AS_USUAL = const(0)
AS_MARKED = const(1)
AS_LOCKED = const(2)
AS_HINTED = const(3)
AS_LIFTED = const(6)
_FOOT_EMPTY = const(9)  # a foot's looks go on, with one for each colour
_FOOT_COLOURED = const(10)
FLIP = b"\4\5"
SHAKE = b"\7\10\7\10\7\10"
LUNGE = b"\6\6\6\0\6"
_IMPACT = b"\1\2"
_IMPACT_GAP_TICKS = const(34)  # no more than three flashes a second
_CARDS_A_LAYER = const(8)
_LAYERS_MAX = const(4)


def _layers(cards: int) -> int:
    layers = (cards + _CARDS_A_LAYER - 1) // _CARDS_A_LAYER
    return layers if layers < _LAYERS_MAX else _LAYERS_MAX


class TableView(spots.Spots):
    def __init__(self, art: Art, calm: bool, near_colour: int, far_colour: int) -> None:
        super().__init__(art, calm)
        self.colours = (near_colour, far_colour)
        self._impact_at = -_IMPACT_GAP_TICKS

    def show_tops(self, cards: bytearray) -> None:
        """The numbers are drawn at once, since both players are waiting to see them."""
        for pile in range(2):
            self.put(spots.PILES + pile, cards[pile])
            self.hurry(spots.PILES + pile)

    def set_pile(self, pile: int, card: int, side: int, height: int) -> None:
        plain = NO_COLOUR + (card == EMPTY)
        self.put(spots.CAPS + pile, self.colours[NEAR] if side == NEAR else plain)
        self.put(spots.CAPS + 2 + pile, self.colours[FAR] if side == FAR else plain)
        self.put(spots.EDGES + pile, _layers(height - 1))
        self.put(spots.GAP, 0)

    def strike(self, side: int, pile: int, clock: int) -> None:
        """An impact on a pile, from this side."""
        if clock - self._impact_at >= _IMPACT_GAP_TICKS:
            self._impact_at = clock
            self.move(spots.CAPS + 2 * side + pile, _IMPACT)
            self.move(spots.EDGES + pile, _IMPACT)
            self.move(spots.GAP, _IMPACT)

    def set_card(self, side: int, slot: int, card: int, look: int, arrow: bool) -> None:
        self.put(spots.NEAR_CARDS + side * SLOTS + slot, card, look)
        if side == NEAR:
            foot = _FOOT_EMPTY if card == EMPTY else look or _FOOT_COLOURED + self.colours[NEAR]
            self.put(spots.FEET + slot, slot if arrow else NO_ARROW, foot)

    def move_card(self, side: int, slot: int, card: int, looks: bytes) -> None:
        if side == NEAR and card != EMPTY:
            self.move(spots.FEET + slot, looks)
        if side == NEAR or looks is FLIP:
            self.move(spots.NEAR_CARDS + side * SLOTS + slot, looks)

    def set_pack(self, side: int, size: int, cards_left: int) -> None:
        self.put(spots.PACKS + side, self.colours[side] if size else NO_COLOUR)
        self.put(spots.DEPTHS + side, _layers(size))
        self.put(spots.DIGITS + 2 * side, cards_left // 10 or EMPTY)
        self.put(spots.DIGITS + 2 * side + 1, cards_left % 10)

    def say(self, message: str, later: int = 0) -> None:
        """Show a message, or one that comes `later` in the same series."""
        self.put(spots.NEWS, index.MESSAGES.index(message) + later)
