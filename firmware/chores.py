"""What is left to compile once the menu is up, a file a tick.

The stick goes unread while a file compiles, so each of these files is kept short, and the
chores wait while the stick is in use.
"""

from micropython import const

from firmware.draw.index import PLAYER_COLOURS
from firmware.input.pad import CENTRE
from firmware.sound.cues import FADE_TICKS
from firmware.ticks import TICK_MS, elapsed
from firmware.turns import LINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.stage import Stage

_REST_TICKS = const(40)  # one flick is soon followed by another
_QUICK_MS = const(2)  # after a chore as quick as this, there is time for another
_CHORE_TICKS = const(13)  # the most that one takes
_TITLE_TUNE = (72, 1, 14, 76, 3, 14, 79, 7, 14, 76, 15, 14, 84, 31, 30)
_FOR_THE_READY_SCREEN = (  # leaves first
    "game.house_rules game.roster game.series game.lobby opponents.levels opponents.local"
    " opponents.computer saves.player screens.people screens.greeting screens.asking"
    " screens.agenda draw.portrait "
)


def _greet(stage: "Stage") -> None:
    if stage.store.is_newer:
        stage.log("warning the records are from a newer Spit!, so nothing will be saved")
    if stage.device.wire.is_misread:
        stage.log('warning SPIT_LINK in settings.toml is not understood: write SPIT_LINK = "jst"')
    stage.cues.play(_TITLE_TUNE, PLAYER_COLOURS[0])


class Chores:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._steps = self._all()
        self._rest_ticks = 0
        if stage.device.speaker.open():
            _greet(stage)

    def do_one(self) -> None:
        stage = self._stage
        if stage.pad.lean != CENTRE and stage.device.buttons.stick:
            self._rest_ticks = _REST_TICKS
        elif self._rest_ticks:
            self._rest_ticks -= 1
        elif not 0 < stage.cues.ticks < _CHORE_TICKS:  # in a tune, only as a long note starts
            started = stage.device.now()
            while stage.chore and elapsed(stage.device.now(), started) < _QUICK_MS:
                next(self._steps)
            if stage.cues.ticks > FADE_TICKS:  # the note makes up the time
                lost_ticks = elapsed(stage.device.now(), started) // TICK_MS
                stage.cues.ticks = max(FADE_TICKS, stage.cues.ticks - lost_ticks)

    def _all(self) -> "Iterator[object]":
        stage, load = self._stage, self._stage.loader.load
        for name in (_FOR_THE_READY_SCREEN + LINK).split():
            yield load(name)
        rules = 0
        for rules in load("fingerprint").running_totals():  # the last is wanted
            yield rules
        stage.seats.plug_in(load("opponents.friend").Friend(stage.session, stage.device, rules))
        stage.loader.forget("fingerprint chores saves.format1")
        stage.chore = None
        yield None
