"""Compiles what will soon be wanted, behind the menu, the result and what follows them.

The stick goes unread while a file compiles. So these files are short, they come one a tick, and
they wait while the stick is in use, or the lesson's cards are being played.
"""

from micropython import const

from firmware.draw import index
from firmware.input.pad import CENTRE
from firmware.sound.cues import FADE_TICKS
from firmware.ticks import TICK_MS, elapsed
from firmware.turns import BEFORE_READY, LINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.stage import Stage

_REST_TICKS = const(40)  # one flick is soon followed by another
_CHORE_TICKS = const(10)  # the most that one takes
_BAR_Y = const(72)
_TITLE_TUNE = (72, 1, 14, 76, 3, 14, 79, 7, 14, 76, 15, 14, 84, 31, 30)


class Chores:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._for_ready, self._for_link = BEFORE_READY.split(), LINK.split()
        self._rest_ticks = 0

    def do_one(self) -> None:
        stage, cues = self._stage, self._stage.cues
        if stage.name == "lesson" or (stage.pad.lean != CENTRE and stage.device.buttons.stick):
            self._rest_ticks = _REST_TICKS
        elif self._rest_ticks:
            self._rest_ticks -= 1
        elif not 0 < cues.ticks < _CHORE_TICKS:  # in a tune, only early in a long note
            started = stage.device.now()
            if self._for_ready or stage.seats.friend.wants_link:
                stage.heap.collect()  # or what is loaded would be scattered among the garbage
            self._do_next()
            if cues.ticks:  # the note makes up the time
                lost_ticks = elapsed(stage.device.now(), started) // TICK_MS
                cues.ticks = max(FADE_TICKS, cues.ticks - lost_ticks)

    def hurry(self) -> None:
        """The ready screen is wanted now. A bar shows how far it has got."""
        page, count = self._stage.page, len(self._for_ready)
        if count:
            page.open()
            page.line(_BAR_Y - 20, "One moment", index.PLAIN)
        for done in range(count):
            page.art.fill(index.WHITE, 30, _BAR_Y, 100 * (done + 1) // count, 3)
            self._do_next()

    def _do_next(self) -> None:
        stage, load = self._stage, self._stage.loader.load
        seats = stage.seats
        if self._for_ready:
            load(self._for_ready.pop(0))
        elif seats.friend.wants_link and self._for_link:
            load(self._for_link.pop(0))
        elif seats.friend.wants_link:
            rules = load("fingerprint").of_the_rules()
            seats.plug_in(load("opponents.friend").Friend(stage.session, stage.device, rules))
        elif stage.device.speaker.open():  # only now, or the rest would have to wait for its notes
            stage.cues.play(_TITLE_TUNE, index.PLAYER_COLOURS[0])
        elif seats.friend.is_linked and stage.name == "menu":
            seats.greet()
