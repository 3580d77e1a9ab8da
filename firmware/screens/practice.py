"""The lesson's table: the real cards and controls, with no opponent's row and no clock."""

from micropython import const

from firmware.draw import index, layout, places, spots
from firmware.draw import table_view as view
from firmware.game.rules import NO_MOVE, SLOTS, Table
from firmware.sound import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Art, Cues
    from firmware.input.controls import Controls

DOZYS_CARD = const(5)  # it fits the left pile in each step where Dozy plays
_CAPTIONS_HEIGHT = const(31)  # the captions take the place of the opponent's row
_LANDING_TICKS = const(100)  # as the view is told, so that it never holds an impact back
_METER_STEPS = const(8)
_COUNTS = const(3)
_TURNING = const(8)  # a banner


class Practice:
    def __init__(self, art: "Art", cues: "Cues", calm: bool, colour: int) -> None:
        self._art, self._cues = art, cues
        self.table = Table(bytearray(), 0, 0)
        self.view = view.TableView(art, calm, colour, colour != 1)
        self._landings = 0
        art.fill(index.STYLES[index.NOTE][1], 0, 0, layout.WIDTH, _CAPTIONS_HEIGHT)
        art.fill(index.FELT, 0, _CAPTIONS_HEIGHT, layout.WIDTH, layout.HEIGHT - _CAPTIONS_HEIGHT)

    def lay(self, row: str, piles: str, controls: "Controls") -> None:
        self.table.rows[0][:], self.table.piles[:] = bytes(map(int, row)), bytes(map(int, piles))
        self.controls = controls
        self.hint, self.is_locked = -1, False
        self._owners = [view.NEITHER] * 2
        self.view.cover(-1)
        self.view.say("")
        self.view.put(spots.METER, 0)
        for pile, (x, y) in enumerate(places.LABELS_AT):
            self._art.fill(index.FELT, x, y, *index.SHEETS[index.LABEL][2:4])
            if controls.names_piles:
                self._art.show(index.LABEL, pile, x, y)

    def draw(self, steps_left: int) -> None:
        shown, table = self.view, self.table
        controls = self.controls
        shown.show_tops(table.piles)
        for pile in range(2):
            shown.set_pile(pile, table.piles[pile], self._owners[pile], 2)
        for slot in range(SLOTS):
            look = view.AS_HINTED if slot == self.hint else view.AS_USUAL
            look = view.AS_MARKED if slot == controls.marker else look
            look = view.AS_LOCKED if self.is_locked else look
            shown.set_card(view.NEAR, slot, table.rows[0][slot], look, controls.shows_arrows)
        shown.set_pack(view.NEAR, steps_left, steps_left + 1)
        shown.flush()

    def play(self, move: int) -> None:
        self.table.play(move, NO_MOVE)
        self._move(move >> 1, view.FLIP)
        self.view.say("")
        self._land(view.NEAR, move & 1, tunes.LAND)

    def dozy_plays(self) -> None:
        self.table.piles[0] = DOZYS_CARD
        self._land(view.FAR, 0, tunes.FAR_LAND)

    def lose_race(self, move: int) -> None:
        self.dozy_plays()
        self._move(move >> 1, view.LUNGE)
        self._tell("TOO LATE", tunes.PIPPED)

    def refuse(self) -> None:
        self._tell("NO FIT", tunes.REFUSE)

    def fumble(self) -> None:
        self.is_locked = True
        for slot in range(SLOTS):
            self._move(slot, view.SHAKE)
        self._tell("WRONG CARD", tunes.FUMBLE)

    def show_lockout(self, ticks_left: int, ticks: int) -> None:
        self.view.put(spots.METER, _METER_STEPS * ticks_left // ticks, 1)

    def show_countdown(self, ticks_left: int, ticks: int) -> None:
        self.view.say("STUCK 1", _COUNTS * ticks_left // ticks)
        if ticks_left < 2 * spots.FRAME_TICKS:
            self.view.cover(_TURNING + (ticks_left < spots.FRAME_TICKS))

    def _move(self, slot: int, looks: bytes) -> None:
        self.view.move_card(view.NEAR, slot, self.table.rows[0][slot], looks)

    def _land(self, side: int, pile: int, cue: "tuple[int, ...]") -> None:
        self._owners[pile] = side
        self._landings += 1
        self.view.strike(side, pile, self._landings * _LANDING_TICKS)
        self._cues.play(cue, index.PLAYER_COLOURS[self.view.colours[side]])

    def _tell(self, message: str, cue: "tuple[int, ...]") -> None:
        self.view.say(message)
        self._cues.play(cue)
