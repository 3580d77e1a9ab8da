"""Shows a table of cards, and how they move. The game, the lesson and replays all use it."""

from micropython import const

from firmware.draw import index, layout
from firmware.draw.art import Art
from firmware.game.events import NOBODY
from firmware.game.rules import EMPTY, SLOTS, Table
from firmware.screens.table import spots

NEAR = const(0)  # sides of the table
FAR = const(1)
NO_COLOUR = const(8)  # of a card that was spat, or of an empty pack
NO_SLOT = const(-1)
TURNING = const(8)  # the banner of cards that are turning over
METER_STEPS = const(8)

# A card's looks: the ways that it can be drawn. Only the near row has those from _AS_LIFTED on.
_AS_MARKED = const(1)
_AS_LOCKED = const(2)
_AS_HINTED = const(3)
_AS_LIFTED = const(6)
_FOOT_EMPTY = const(9)  # a foot has a card's looks, then this, then one for each colour
_FOOT_COLOURED = const(10)
_NO_ARROW = const(4)
# Motions, as runs of looks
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
    def __init__(
        self, art: Art, calm: bool, table: Table, seat: int, colours: "tuple[int, int]"
    ) -> None:
        """`seat` is the one whose row is near. The colours are by side."""
        super().__init__(art, calm)
        self.table, self._seat = table, seat
        self.colours = colours
        self._piles = [-1, -1]  # each one's height and owner as last shown, in one number
        self._impact_at = -_IMPACT_GAP_TICKS
        art.fill(index.FELT, 0, 0, layout.WIDTH, layout.HEIGHT)

    def show_piles(self, owners: "list[int]") -> int:
        """`owners` are the seats that played the top cards. Returns how many piles have changed."""
        table, changed = self.table, 0
        for pile in range(2):  # the numbers go at once, since both players are waiting to see them
            self.put(spots.PILES + pile, table.piles[pile])
            self.hurry(spots.PILES + pile)
        for pile in range(2):
            height, owner = table.heights[pile], owners[pile]
            if self._piles[pile] != 3 * height + owner + 1:
                self._piles[pile] = 3 * height + owner + 1
                plain = NO_COLOUR + (table.piles[pile] == EMPTY)
                side = owner if owner == NOBODY else owner ^ self._seat
                self.put(spots.CAPS + pile, self.colours[NEAR] if side == NEAR else plain)
                self.put(spots.CAPS + 2 + pile, self.colours[FAR] if side == FAR else plain)
                self.put(spots.EDGES + pile, _layers(height - 1))
                self.put(spots.GAP, 0)
                changed += 1
        return changed

    def show_row(
        self,
        side: int,
        marker: int = NO_SLOT,
        hint: int = NO_SLOT,
        is_locked: bool = False,
        lifted: int = 0,
    ) -> None:
        """`lifted` has a bit for each card that is on its way to a pile."""
        row = self.table.rows[side ^ self._seat]
        for slot in range(SLOTS):
            look = _AS_MARKED if slot == marker else _AS_HINTED if slot == hint else 0
            if is_locked or lifted >> slot & 1:
                look = _AS_LOCKED if is_locked else _AS_LIFTED
            self.put(spots.NEAR_CARDS + side * SLOTS + slot, row[slot], look)
            if side == NEAR:
                foot = (
                    _FOOT_EMPTY
                    if row[slot] == EMPTY
                    else look or _FOOT_COLOURED + self.colours[NEAR]
                )
                self.put(spots.FEET + slot, slot if self.shows_arrows else _NO_ARROW, foot)

    def show_packs(self) -> None:
        for side in range(2):
            seat = side ^ self._seat
            self.show_pack(side, self.table.pack_size(seat), self.table.cards_left[seat])

    def show_pack(self, side: int, size: int, cards_left: int) -> None:
        self.put(spots.PACKS + side, self.colours[side] if size else NO_COLOUR)
        self.put(spots.DEPTHS + side, _layers(size))
        self.put(spots.DIGITS + 2 * side, cards_left // 10 or EMPTY)
        self.put(spots.DIGITS + 2 * side + 1, cards_left % 10)

    def move_card(self, side: int, slot: int, motion: bytes) -> None:
        if side == NEAR and self.table.rows[self._seat][slot] != EMPTY:
            self.move(spots.FEET + slot, motion)
        if side == NEAR or motion is FLIP:
            self.move(spots.NEAR_CARDS + side * SLOTS + slot, motion)

    def move_row(self, side: int, motion: bytes) -> None:
        for slot in range(SLOTS):
            self.move_card(side, slot, motion)

    def strike(self, side: int, pile: int, clock: int) -> None:
        """An impact on a pile, from this side."""
        if clock - self._impact_at >= _IMPACT_GAP_TICKS:
            self._impact_at = clock
            self.move(spots.CAPS + 2 * side + pile, _IMPACT)
            self.move(spots.EDGES + pile, _IMPACT)
            self.move(spots.GAP, _IMPACT)

    def say(self, message: str, later: int = 0) -> None:
        """Show a message, or one that comes `later` in the same series."""
        self.put(spots.NEWS, index.MESSAGES.index(message) + later)
