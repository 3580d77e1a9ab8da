"""The cards are dealt face down. Its last picture stays up while the table compiles."""

from micropython import const

from firmware.draw import index, layout
from firmware.game.roster import COLOUR
from firmware.screen import Parts, Screen
from firmware.screens.table import places

_CARDS = const(8)
_FRAMES = const(3)  # of a card's flight
_FRAME_TICKS = const(2)
_LAYERS = const(4)  # card edges drawn under a full pack, to show its depth
MATCH_POINT = (64, 0b00100, 4, 0, 0b00100, 2) * 3 + (76, 0b11111, 4, 0, 0b11111, 2) * 4  # a cue


class Shuffle(Screen):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        parts.seats.summary = None  # the table needs the last game's memory
        lobby, seat = parts.session.lobby, parts.seats.opponent.seat
        self._colours = [lobby.profile(seat ^ side)[COLOUR] for side in (0, 1)]
        self._counts = lobby.packs(seat)
        self._frames = 0  # drawn so far
        self._last = (0, 0)  # where the card in flight is
        if lobby.series.is_match_point():
            parts.cues.play(MATCH_POINT, index.PLAYER_COLOURS[5])

    def show(self) -> None:
        self.parts.canvas.art.fill(index.FELT, 0, 0, layout.WIDTH, layout.HEIGHT)
        self._frames = 0

    def draw(self, events: int) -> None:
        """It keeps to the session's time, so that two consoles compile their tables together."""
        due = min(self.parts.session.shuffled_ticks // _FRAME_TICKS + 1, _CARDS * _FRAMES)
        while self._frames < due:
            card, frame = divmod(self._frames, _FRAMES)
            self._fly(card % 2, card // 2, frame + 1)
            self._frames += 1
        if self._frames == _CARDS * _FRAMES:
            self.leave("on")

    def _draw_packs(self) -> None:
        draw = self.parts.canvas.art.draw
        for side, (x, y) in enumerate(places.PACKS_AT):
            draw(index.PACK, self._colours[side], x, y)
            draw(index.DEPTH, _LAYERS, x, y + places.PACK_SIZE[1])
            for digit, (dx, dy) in zip(divmod(self._counts[side], 10), places.DIGITS_AT):
                draw(index.DIGIT, digit, x + dx, y + dy)

    def _fly(self, side: int, turn: int, frame: int) -> None:
        """The farthest slot is filled first, so that no card crosses another."""
        art, is_calm = self.parts.canvas.art, self.parts.is_calm()
        start_x, start_y = places.PACKS_AT[side]
        x, y = places.FAR_ROW_AT[turn] if side else places.ROW_AT[3 - turn]
        sheet = index.FAR_BACK if side else index.BACK
        if frame > 1 and not is_calm:
            art.fill(index.FELT, *self._last + index.SHEETS[sheet][2:4])
        if frame == _FRAMES or not is_calm:
            left = _FRAMES - frame
            self._last = (x + (start_x - x) * left // 4, y + (start_y - y) * left // 4)
            art.show(sheet, self._colours[side], *self._last)
        self._draw_packs()
