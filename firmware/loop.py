"""One tick: read, command, exchange, step, draw. The handheld, the soak and tests all run it."""

from firmware.game.session import Session
from firmware.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Observer = Callable[[Session, list[int]], None]

_QUICK_MS = 5  # a tick that took no longer has time to spare


class Loop:
    def __init__(self, stage: Stage, observer: "Observer | None" = None) -> None:
        """An `observer` is shown the session and both commands after each step."""
        self._device = stage.parts.device
        self._clock = self._device.now
        self.seats = stage.parts.seats
        self.session: Session = self.seats.session
        self.stage = stage
        self._observer = observer

    def poll(self) -> int:
        """Do what is due, and return how many milliseconds the caller may sleep."""
        now, opponent = self._clock(), self.seats.opponent
        to_go_ms = opponent.metronome.ms_to_go(now)
        if to_go_ms <= 0 or (opponent.ticks_early and self.stage.is_touched()):
            self._tick(now)
        elif not opponent.is_awaited:
            return to_go_ms if to_go_ms < opponent.nap_ms else opponent.nap_ms
        elif opponent.receive():
            self._step()
        done, opponent = self._clock(), self.seats.opponent
        if done - now > self._device.longest_ms and self.session.is_in_play():
            self._device.longest_ms = done - now
        if not opponent.ticks_early and done - now <= _QUICK_MS and self.stage.is_touched():
            # Read a move that just missed this tick now, so that it is ready for the next. A move
            # of the stick is dated by its reading, so this also tells who was first in a race.
            self.stage.take_presses(done)
        if opponent.is_awaited:
            return 1
        to_go_ms = opponent.metronome.ms_to_go(done)
        return to_go_ms if 0 < to_go_ms <= opponent.nap_ms and not opponent.ticks_early else 0

    def _tick(self, now: int) -> None:
        self.stage.take_presses(now)  # they become commands, in the outbox
        seats = self.seats
        if seats.opponent is not seats.friend:
            seats.watch_cable(now)
        opponent = seats.opponent
        must_draw = opponent.send(now)
        if opponent.receive():
            self._step()
        elif must_draw:
            self.stage.draw(0)  # screens carry on while the session cannot

    def _step(self) -> None:
        commands = self.seats.opponent.commands
        self.session.step(commands[0], commands[1])
        if self._observer:
            self._observer(self.session, commands)
        self.stage.draw(self.session.events)
