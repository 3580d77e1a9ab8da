"""The table as fixed spots, each showing one picture. Only those that change are sent.

A picture is a subject, such as a number, in a look, such as locked. Motion is a short run of
looks, after which the spot is as it would have been anyway: so nothing can be left behind.
"""

from micropython import const

from firmware.draw import index
from firmware.draw.art import Art
from firmware.screens.table import places

# A spot is a fixed rectangle of the screen. These are the first of each kind, in drawing order.
PILES = const(0)
CAPS = const(2)  # the piles' near ends, then their far ends
NEAR_CARDS = const(6)
FAR_CARDS = const(10)
FEET = const(14)  # the strip of each near card that shows its arrow
EDGES = const(18)
GAP = const(20)  # between the two piles
NEWS = const(21)  # the message. This and all later spots have no motions.
METER = const(22)
PACKS = const(23)
DEPTHS = const(25)
DIGITS = const(27)
PORTRAIT = const(31)
BANNER = const(32)  # in four strips

PIXELS_A_TICK = const(2600)  # about 3 ms
_SPOT_PIXELS = const(300)  # what finding and addressing a picture costs, as pixels
FRAME_TICKS = const(3)
_NONE = const(255)
_UNDER_BANNER = b"\0\1\2\3\4\5\22\23\24"  # the piles, caps, edges and gap

_SHEETS, _XS, _YS = map(bytes, zip(*places.of_the_spots()))
_SUBJECTS = bytes(index.SHEETS[s][4] for s in _SHEETS)
_COSTS = [_SPOT_PIXELS + index.SHEETS[s][2] * index.SHEETS[s][3] for s in _SHEETS]


class Spots:
    def __init__(self, art: Art, calm: bool) -> None:
        self._art = art
        self.calm = calm
        self.shows_arrows = True
        # By spot: the picture that is due, the one on the screen, and the one for after any motion.
        self._wanted = bytearray([_NONE] * len(_SHEETS))
        self._shown = bytearray(self._wanted)
        self._resting = bytearray(self._wanted)
        self._motions = [b""] * NEWS
        self._ticks = bytearray(len(_SHEETS))  # left of each motion
        self._movable = memoryview(self._ticks)[:NEWS]
        self._moving = 0  # ticks until all is still

    def put(self, spot: int, subject: int, look: int = 0) -> None:
        self._resting[spot] = picture = look * _SUBJECTS[spot] + subject
        if not self._ticks[spot]:
            self._wanted[spot] = picture

    def move(self, spot: int, looks: bytes) -> None:
        if not self.calm:
            self._motions[spot] = looks
            self._ticks[spot] = ticks = len(looks) * FRAME_TICKS + 1
            if ticks > self._moving:
                self._moving = ticks

    def hurry(self, spot: int) -> None:
        """Draw a spot now, even if the tick has no time left."""
        if self._wanted[spot] != self._shown[spot]:
            self._draw(spot)

    def suit(self, shows_arrows: bool, names_piles: bool) -> None:
        """Suit a control scheme: mark the cards with arrows or not, and the piles with B and A."""
        self.shows_arrows = shows_arrows
        for pile, (x, y) in enumerate(places.LABELS_AT):
            self._art.fill(index.FELT, x, y, *index.SHEETS[index.LABEL][2:4])
            if names_piles:
                self._art.show(index.LABEL, pile, x, y)

    def cover(self, banner: int) -> None:
        """Hide the piles with a banner, or for -1 show them again."""
        if banner < 0 and self._wanted[BANNER] == _NONE:
            return
        for strip in range(4):
            self._wanted[BANNER + strip] = _NONE if banner < 0 else 4 * banner + strip
        if banner < 0:
            for spot in _UNDER_BANNER:
                self._shown[spot] = _NONE

    def flush(self, pixels: int = PIXELS_A_TICK) -> None:
        """Draw as much as this tick has time for."""
        if self._moving:
            self._advance()
        if self._wanted == self._shown:
            return
        shown = self._shown
        spot = 0
        for picture in self._wanted:
            if picture != shown[spot] and _COSTS[spot] <= pixels:
                pixels -= self._draw(spot)
                if pixels < _SPOT_PIXELS:
                    return
            spot += 1  # noqa: SIM113 (enumerate allocates)

    def _advance(self) -> None:
        self._moving -= 1
        spot = 0
        for ticks in self._movable:
            if ticks:
                self._ticks[spot] = ticks - 1
                picture, subjects = self._resting[spot], _SUBJECTS[spot]
                if ticks > 1:
                    look = self._motions[spot][-1 - (ticks - 2) // FRAME_TICKS]
                    picture = look * subjects + picture % subjects
                self._wanted[spot] = picture
            spot += 1  # noqa: SIM113

    def _draw(self, spot: int) -> int:
        self._shown[spot] = picture = self._wanted[spot]
        if picture == _NONE or (self._wanted[BANNER] != _NONE and spot in _UNDER_BANNER):
            return 0
        self._art.draw(_SHEETS[spot], picture, _XS[spot], _YS[spot])
        if _SHEETS[spot] == index.PACK:  # its count is printed on it
            self._draw(DIGITS + 2 * (spot - PACKS))
        # Draw the units with the tens, or a count of 10 would show 0 on its way to 9.
        elif spot == DIGITS or spot == DIGITS + 2:
            self._draw(spot + 1)
        return _COSTS[spot]
