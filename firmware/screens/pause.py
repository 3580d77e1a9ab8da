"""The game is paused, and the cards are hidden."""

from firmware.game.commands import QUIT, RESUME
from firmware.input.pad import START, A, B
from firmware.screens.asking import AskingScreen


class Pause(AskingScreen):
    needs = "page cues session scorecard loader"
    guard_ticks = 40
    choices = 2

    def open(self) -> None:
        super().open()
        self._has_quit = False
        self._opponent = self.scorecard.opponent
        who = self.scorecard.people[self.session.paused_by][0] + " paused the game."
        self._why = "Start was pressed." if self._opponent.shares_console else who

    def update(self, now: int) -> None:
        if self.ticks == 1:
            self.loader.load("turns")  # now, so that leaving is quick

    def fill(self) -> None:
        if not self._has_quit:  # or this page would flash up on the way to the result
            super().fill()

    def fill_usual(self) -> None:
        page = self.page
        page.heading("PAUSED")
        for line in ("", self._why, "The cards are hidden."):
            page.row(line)
        page.row()
        quit_row = ("Quit the game", "", "If you quit, " + self._opponent.quit_cost)
        page.rows([("Resume", "", "Go on, after a countdown"), quit_row], self.cursor)
        page.footer("A: choose", "Start: resume")

    def handle(self, key: int, time: int) -> None:
        if key == A and self.cursor == 1:
            self.ask("QUIT?", "If you quit this game,", self._opponent.quit_cost, "Yes, quit")
        elif key == A or key == B or key == START:
            self._opponent.outbox.put(RESUME, time)

    def confirmed(self, time: int) -> None:
        self._opponent.agree(QUIT, time)
        self._has_quit = True
