"""Asks before a championship is given up."""

from firmware.game.commands import END_CHAMPIONSHIP
from firmware.screens.asking import AskingScreen


class Abandon(AskingScreen):
    needs = "page cues seats"

    def open(self) -> None:
        super().open()
        self.ask("GIVE UP?", "The championship will", "end with no champ.", "Yes, end it")

    def press(self, key: int, time: int) -> None:
        super().press(key, time)
        if not (self._question or self.next):  # the answer was no
            self.next = "ready"

    def confirmed(self, time: int) -> None:
        self.seats.opponent.outbox.put(END_CHAMPIONSHIP, time)
        self.next = "menu"
