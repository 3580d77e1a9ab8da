"""The lesson's table, on which things happen when the lesson says so, with no game behind it."""

from micropython import const

from firmware.draw import index, layout
from firmware.game.events import NOBODY
from firmware.game.roster import COLOUR
from firmware.game.rules import NO_MOVE, Table
from firmware.screen import Parts
from firmware.screens.table import places, spots, tunes, view
from firmware.screens.table.view import FAR, NEAR

DOZYS_CARD = const(5)  # it fits the left pile in each step where Dozy plays
_CAPTIONS_HEIGHT = const(31)  # the captions take the place of the opponent's row
_COUNTS = const(3)


class Scene:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self.table = Table(bytearray(), 0, 0)
        art, colour = parts.canvas.art, parts.store.player().data[COLOUR]
        self.view = view.TableView(art, parts.is_calm(), self.table, 0, (colour, int(colour != 1)))
        art.fill(index.STYLES[index.NOTE][1], 0, 0, layout.WIDTH, _CAPTIONS_HEIGHT)
        self._ticks = 0

    def lay_out(self, row: str, piles: str) -> None:
        self.table.rows[0][:], self.table.piles[:] = bytes(map(int, row)), bytes(map(int, piles))
        self.table.heights, self._owners = [2, 2], [NOBODY, NOBODY]
        self._is_locked = False
        self.view.cover(-1)
        self.view.say("")
        self.view.put(spots.METER, 0)

    def caption(self, point: str, words: str, is_praise: bool = False) -> None:
        style = index.REASSURING if is_praise else index.NOTE
        self._parts.canvas.line(places.CAPTION_YS[0], point, index.CAPTION)
        self._parts.canvas.line(places.CAPTION_YS[1], words, style)

    def draw(self, marker: int, hint: int, steps_left: int) -> None:
        self._ticks += 1
        self.view.show_piles(self._owners)
        self.view.show_row(NEAR, marker, hint, self._is_locked)
        self.view.show_pack(NEAR, steps_left, steps_left + 1)
        self.view.flush()

    def show_lockout(self, left: int, ticks: int) -> None:
        self.view.put(spots.METER, view.METER_STEPS * left // ticks, 1)

    def show_countdown(self, left: int, ticks: int) -> None:
        self.view.say("STUCK 1", _COUNTS * left // ticks)
        if left < 2 * spots.FRAME_TICKS:
            self.view.cover(view.TURNING + (left < spots.FRAME_TICKS))

    def fumble(self) -> None:
        self._is_locked = True
        self.view.move_row(NEAR, view.SHAKE)
        self._tell("WRONG CARD", tunes.FUMBLE)

    def refuse(self) -> None:
        self._tell("NO FIT", tunes.REFUSE)

    def lose_race(self, move: int) -> None:
        self.dozy_plays()
        self.view.move_card(NEAR, move >> 1, view.LUNGE)
        self._tell("TOO LATE", tunes.PIPPED)

    def play(self, move: int) -> None:
        self.table.play(move, NO_MOVE)
        self.view.move_card(NEAR, move >> 1, view.FLIP)
        self.view.say("")
        self._land(NEAR, move & 1, tunes.LAND)

    def dozy_plays(self) -> None:
        self.table.piles[0] = DOZYS_CARD
        self._land(FAR, 0, tunes.FAR_LAND)

    def _land(self, side: int, pile: int, cue: "tuple[int, ...]") -> None:
        self._owners[pile] = side
        self.view.strike(side, pile, self._ticks)
        self._parts.cues.play(cue, index.PLAYER_COLOURS[self.view.colours[side]])

    def _tell(self, message: str, cue: "tuple[int, ...]") -> None:
        self.view.say(message)
        self._parts.cues.play(cue)
