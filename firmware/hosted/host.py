"""The firmware's host in a window or on a page: what it has, and what it may ask of the game."""

from firmware.game.commands import PAUSE
from firmware.game.events import RUNNING
from firmware.screen import Host
from firmware.stage import Stage


class AppHost(Host):
    """Hand it to `Program`, and call `poll` each time before the program's own."""

    has_cable = has_battery = has_switches = False
    keeps_each_change = True

    def __init__(self) -> None:
        self.is_covered = False  # something hides the game, or has taken the keyboard from it

    def attach(self, stage: Stage) -> None:
        """The program has started, or started again."""
        self.stage = stage

    def poll(self) -> None:
        if self.is_covered:
            self.pause()

    def pause(self) -> None:
        """Pause any game that is running."""
        parts = self.stage.parts
        outbox = parts.seats.opponent.outbox
        if parts.session.phase == RUNNING and not outbox.count:
            outbox.put(PAUSE, parts.device.now())
