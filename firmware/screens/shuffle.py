"""The deal. The pause after each card hides the compiling of a part of the game."""

from micropython import const

from firmware.draw import index, layout, places
from firmware.game.roster import COLOUR
from firmware.saves.store import CALM
from firmware.screens.screen import Screen

_CARDS = const(8)
_CARD_TICKS = const(7)
_FRAMES = const(3)  # of a card's flight, two ticks each
_FENCE_TICK = const(_CARDS * _CARD_TICKS + 1)  # after the last part, and before the deal
_FENCE_BYTES = (3000, 2000)
_LEFT_BYTES = 1500  # outside the fence, for what needs a larger gap
_LAYERS = const(4)  # under a full pack
# A note for each card of the deal. The rests fall where it compiles, which would stretch a note.
MATCH_POINT = (64, 0b00100, 4, 0, 0b00100, 3) * 3 + (76, 0b11111, 4, 0, 0b11111, 3) * 4
_PARTS = (  # after each card. The longest come first, while there is most room to compile them.
    "game.rules game.deck game.digest",
    "game.match",
    "input.controls saves.scorecard",
    "draw.spots sound.tunes",
    "screens.commentary draw.table_view",
    "screens.signs screens.cards",
    "screens.play draw.cloth",
    "game.digest saves.scorecard turns",  # again, in case they had to make room
)


class Shuffle(Screen):
    needs = "art cues session seats settings loader"

    def open(self) -> None:
        self._calm = self.settings[CALM]
        lobby, opponent = self.session.lobby, self.seats.opponent
        self._parts = list(_PARTS)
        if opponent.has_levels:
            self._parts[-1] += " opponents.brain"
        self._colours = [lobby.profile(opponent.seat ^ side)[COLOUR] for side in (0, 1)]
        self._counts = lobby.packs(opponent.seat)
        self._ticks = self._riffles = 0
        self._last = (0, 0)  # where the card in flight is
        self.art.fill(index.FELT, 0, 0, layout.WIDTH, layout.HEIGHT)
        if lobby.series.is_match_point():
            self.cues.play(MATCH_POINT, index.PLAYER_COLOURS[5])

    def takes_presses(self) -> bool:
        return False

    def draw(self, events: int) -> None:
        card, tick = divmod(self._ticks, _CARD_TICKS)
        self._ticks += 1
        if tick == _CARD_TICKS - 1 and card < len(self._parts):
            for name in self._parts[card].split():
                self.loader.load(name, is_game_on=False)
                self._riffle()
            self.loader.forget("draw.plan")  # spots.py keeps a smaller copy
        elif self._ticks == _FENCE_TICK:
            self._fence()
        elif tick in (0, 2, 4) and card < _CARDS:
            self._fly(card % 2, card // 2, tick // 2 + 1)
        elif tick == 0 and card > _CARDS and card % 2:  # the other console is still compiling
            self._riffle()

    def _fence(self) -> None:
        """Hold a large free block, until the table has been laid.

        What is made meanwhile has to pack into the small gaps. Otherwise its garbage would spread
        it over the whole heap, and leave no piece large enough to compile in.
        """
        for size in _FENCE_BYTES:
            try:
                left = [0] * (_LEFT_BYTES // 4)
                self.loader.fence = [0] * (size // 4)
                left.clear()  # unlike dropping a list, this frees it at once
                return
            except MemoryError:
                pass

    def _riffle(self) -> None:
        self._riffles += not self._calm
        self._draw_packs()

    def _draw_packs(self) -> None:
        draw, layers = self.art.draw, _LAYERS - self._riffles % _LAYERS
        for side, (x, y) in enumerate(places.PACKS_AT):
            draw(index.PACK, self._colours[side], x, y)
            draw(index.DEPTH, layers, x, y + places.PACK_SIZE[1])
            for digit, (dx, dy) in zip(divmod(self._counts[side], 10), places.DIGITS_AT):
                draw(index.DIGIT, digit, x + dx, y + dy)

    def _fly(self, side: int, turn: int, frame: int) -> None:
        """The farthest slot is filled first, so that no card crosses another."""
        start_x, start_y = places.PACKS_AT[side]
        x, y = places.FAR_ROW_AT[turn] if side else places.ROW_AT[3 - turn]
        sheet = index.FAR_BACK if side else index.BACK
        if frame > 1 and not self._calm:
            self.art.fill(index.FELT, *self._last + index.SHEETS[sheet][2:4])
        if frame == _FRAMES or not self._calm:
            left = _FRAMES - frame
            self._last = (x + (start_x - x) * left // 4, y + (start_y - y) * left // 4)
            self.art.show(sheet, self._colours[side], *self._last)
        self._draw_packs()
