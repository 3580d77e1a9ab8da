"""Compiles what will soon be wanted, behind the menu, the result and what follows them.

The stick goes unread while a file compiles. So these files are short, they come one a tick, and
they wait while the stick is in use, or the lesson's cards are being played.
"""

from micropython import const

from firmware.draw import index
from firmware.input.pad import CENTRE
from firmware.sound.cues import FADE_TICKS
from firmware.ticks import TICK_MS, elapsed, within
from firmware.turns import BEFORE_READY, LINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Any, Stage

_REST_MS = const(400)  # one flick is soon followed by another
_CHORE_TICKS = const(10)  # the most that one takes
_BAR_Y = const(72)
_TITLE_TUNE = (72, 1, 14, 76, 3, 14, 79, 7, 14, 76, 15, 14, 84, 31, 30)


class Chores:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._for_ready, self._for_link = BEFORE_READY.split(), LINK.split()
        self._loaded_at = stage.device.now()

    def do_one(self) -> None:
        stage, cues = self._stage, self._stage.cues
        now, pad = stage.device.now(), stage.pad
        is_flicking = pad.lean != CENTRE or within(now, pad.leaned_at, _REST_MS)
        if stage.name == "lesson" or (is_flicking and stage.device.buttons.stick):
            return
        if not 0 < cues.ticks < _CHORE_TICKS:  # in a tune, only early in a long note
            self._do_next()
            if cues.ticks:  # the note makes up the time
                lost_ticks = elapsed(stage.device.now(), now) // TICK_MS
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
        stage, load = self._stage, self._load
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

    def _load(self, name: str) -> "Any":
        stage = self._stage
        if not within(stage.device.now(), self._loaded_at, _REST_MS):
            stage.heap.collect()  # or the module would be scattered among the garbage
        module = stage.loader.load(name)
        self._loaded_at = stage.device.now()
        return module
