"""Compiles what will soon be wanted, a file a tick, behind the menu, the result and their like."""

from micropython import const

from firmware.draw import index
from firmware.ticks import TICK_MS, elapsed, within
from firmware.turns import BEFORE_READY, LINK, load_cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Any, Stage

_TIDY_MS = const(400)  # after a load, which collects the garbage
_CHORE_TICKS = const(10)  # the most that one takes
_FADE_TICKS = const(4)  # the least that a note is left with
_FEW = const(4)  # files, which are in before a bar could be read
_WORDS_Y, _BAR_X, _BAR_Y, _BAR_WIDTH = 52, 30, 72, 100
_TITLE_TUNE = (72, 1, 14, 76, 3, 14, 79, 7, 14, 76, 15, 14, 84, 31, 30)


class Chores:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._for_ready, self._for_link = BEFORE_READY.split(), LINK.split()
        self._loaded_at = stage.device.now()

    def do_one(self) -> None:
        cues, now = self._stage.cues, self._stage.device.now
        if not 0 < cues.ticks < _CHORE_TICKS:  # in a tune, only early in a long note
            started = now()
            self._do_next()
            if cues.ticks:  # the note makes up the time
                cues.ticks = max(_FADE_TICKS, cues.ticks - elapsed(now(), started) // TICK_MS)

    def hurry(self) -> None:
        """The ready screen is wanted now. A bar shows how far it has got."""
        page, count = self._stage.page, len(self._for_ready)
        if count > _FEW:
            page.open()
            page.line(_WORDS_Y, "One moment", index.PLAIN)
        for done in range(count):
            if count > _FEW:
                page.art.fill(index.WHITE, _BAR_X, _BAR_Y, _BAR_WIDTH * (done + 1) // count, 3)
            self._do_next()

    def _do_next(self) -> None:
        stage, load = self._stage, self._load
        seats = stage.seats
        if self._for_ready:
            load(self._for_ready.pop(0))
        elif seats.friend.wants_link and self._for_link:
            load(self._for_link.pop(0))
        elif seats.friend.wants_link:
            rules = load("fingerprint").of_the_rules(stage.watch_pad)
            seats.plug_in(load("opponents.friend").Friend(stage.session, stage.device, rules))
        elif load_cues(stage):  # only now, or the rest would have to wait for its notes
            stage.cues.play(_TITLE_TUNE, index.PLAYER_COLOURS[0])
        elif seats.friend.is_linked and stage.name == "menu":
            stage.loader.load("screens.greeting").greet(stage.session.lobby, seats, stage.store)

    def _load(self, name: str) -> "Any":
        stage = self._stage
        if not within(stage.device.now(), self._loaded_at, _TIDY_MS):
            stage.heap.collect()  # or the module would be scattered among the garbage
        module = stage.loader.load(name)
        self._loaded_at = stage.device.now()
        return module
