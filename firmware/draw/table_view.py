"""The table as nineteen spots, each showing one picture. Only those that change are sent."""

from micropython import const

from firmware.draw import index, layout
from firmware.draw.art import Art
from firmware.game.rules import EMPTY, SLOTS

NEAR = const(0)  # sides of the table
FAR = const(1)
NEUTRAL = const(2)  # owns a card that was spat

# How a card in a row looks. Three frames of sliding in follow the last.
AS_USUAL = const(0)
AS_MARKED = const(1)
AS_LOCKED = const(2)
AS_HINTED = const(3)
AS_LIFTED = const(4)
AS_SLIDING = const(5)
NO_ARROW = const(4)
PICTURES_A_LOOK = const(11)  # ten numbers and EMPTY

# Spots, in the order that they are drawn.
PILES = const(0)
FACES = const(2)
FAR_CARDS = const(6)
FEET = const(10)
NEWS = const(14)
DIGITS = const(15)
SPOTS = (  # sheet, x, y
    [(index.PILE, x, y) for x, y in layout.PILES_AT]
    + [(index.FACE, x, y) for x, y in layout.ROW_AT]
    + [(index.FAR_CARD, x, y) for x, y in layout.FAR_ROW_AT]
    + [(index.FOOT, x, y + index.SHEETS[index.FACE][3]) for x, y in layout.ROW_AT]
    + [(index.MESSAGE,) + layout.MESSAGE_AT]
    + [(index.DIGIT, x, y) for x, y in layout.DIGITS_AT]
)

PIXELS_A_TICK = const(2600)  # both piles, or two cards and a little more: about 3 ms
_STRIP_HEIGHT = index.SHEETS[index.CLOTH][3]
_STRIPS = index.SHEETS[index.CLOTH][4]
_STRIPS_A_TICK = const(2)
_SLIDE_FRAME_TICKS = const(2)
_SLIDE_TICKS = const(3 * _SLIDE_FRAME_TICKS)
_UNDRAWN = const(255)


class TableView:
    def __init__(self, pictures: Art, wipe_from_y: int = 0) -> None:
        """It wipes in over the first few ticks, from `wipe_from_y` down."""
        self._art = pictures
        self._strip = wipe_from_y // _STRIP_HEIGHT
        self._wanted = bytearray([_UNDRAWN] * len(SPOTS))
        self._shown = bytearray(self._wanted)
        self._sizes = [index.SHEETS[sheet][2] * index.SHEETS[sheet][3] for sheet, _, _ in SPOTS]
        self._resting = bytearray(2 * SLOTS)  # the rows' pictures, once their cards are still
        self._slides = bytearray(2 * SLOTS)  # ticks left
        self._sliding = 0  # ticks until all cards are still

    def show_pile(self, pile: int, card: int, owner: int) -> None:
        """Drawn at once, since both players are waiting to see it. That is enough for a tick."""
        self._wanted[pile] = picture = owner * PICTURES_A_LOOK + card
        if picture != self._shown[pile] and self._strip == _STRIPS:
            self._draw(pile)

    def slide(self, side: int, slot: int) -> None:
        self._slides[side * SLOTS + slot] = self._sliding = _SLIDE_TICKS + 1

    def set_card(self, side: int, slot: int, card: int, look: int, arrow: bool) -> None:
        if side == NEAR:
            foot = AS_SLIDING if card == EMPTY else look
            self._wanted[FEET + slot] = foot * (NO_ARROW + 1) + (slot if arrow else NO_ARROW)
        place = side * SLOTS + slot
        self._resting[place] = self._wanted[FACES + place] = look * PICTURES_A_LOOK + card

    def set_count(self, side: int, count: int) -> None:
        first = side * PICTURES_A_LOOK
        self._wanted[DIGITS + 2 * side] = first + (count // 10 or EMPTY)
        self._wanted[DIGITS + 2 * side + 1] = first + count % 10

    def set_message(self, message: int) -> None:
        self._wanted[NEWS] = message

    def flush(self) -> None:
        """Draw as much as this tick has time for."""
        if self._sliding:
            self._slide_cards()
        if self._strip < _STRIPS:
            for _ in range(_STRIPS_A_TICK):
                self._art.draw(index.CLOTH, self._strip, 0, self._strip * _STRIP_HEIGHT)
                self._strip += 1
        elif self._wanted != self._shown:
            self._draw_changes()

    def _slide_cards(self) -> None:
        self._sliding -= 1
        for place in range(2 * SLOTS):
            if self._slides[place]:
                self._slides[place] = ticks = self._slides[place] - 1
                picture = self._resting[place]
                if ticks:
                    frame = (_SLIDE_TICKS - ticks) // _SLIDE_FRAME_TICKS
                    picture = (AS_SLIDING + frame) * PICTURES_A_LOOK + picture % PICTURES_A_LOOK
                self._wanted[FACES + place] = picture

    def _draw_changes(self) -> None:
        shown = self._shown
        pixels = spot = 0
        for picture in self._wanted:
            if picture != shown[spot] and pixels + self._sizes[spot] <= PIXELS_A_TICK:
                self._draw(spot)
                pixels += self._sizes[spot]
            spot += 1  # noqa: SIM113 (enumerate allocates)

    def _draw(self, spot: int) -> None:
        sheet, x, y = SPOTS[spot]
        self._shown[spot] = picture = self._wanted[spot]
        self._art.draw(sheet, picture, x, y)
