"""The game is paused, and the cards are hidden."""

from firmware.game.commands import RESUME
from firmware.players import FRIEND, NEIGHBOUR
from firmware.ui import names
from firmware.ui.pad import START, A, B
from firmware.ui.screen import TextScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


class Pause(TextScreen):
    guard_ticks = 50

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.choices = 2

    def fill(self) -> None:
        app, page = self.app, self.page
        page.heading("PAUSED")
        page.row()
        if app.players.opponent == NEIGHBOUR:
            page.row("Start was pressed.")
        else:
            name, colour = names.player(app, app.session.paused_by)
            page.row(name + " paused the game.", colour)
        page.row("The cards are hidden.")
        page.row()
        page.row("Resume", chosen=self.cursor == 0)
        page.row("Quit the game", chosen=self.cursor == 1)
        page.footer("A: choose   Start: resume")

    def handle(self, key: int, time: int) -> None:
        if key == A and self.cursor == 1:
            linked = self.app.players.opponent == FRIEND
            cost = "you lose it." if linked else "it counts for nobody."
            self.ask("QUIT?", "If you quit this game,", cost, "Yes, quit")
        elif key == A or key == B or key == START:
            self.app.players.outbox.put(RESUME, time)

    def confirmed(self, time: int) -> None:
        self.app.players.quit_game(time)
