"""The link is lost. The game waits for it, however long that takes."""

from firmware.game.session import LOBBY
from firmware.ui import status, tunes
from firmware.ui.colours import GREY, RED
from firmware.ui.pad import START
from firmware.ui.screen import TextScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


class Cable(TextScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.cues.play(tunes.ALERT)

    def fill(self) -> None:
        page = self.page
        page.heading("CABLE OUT", RED)
        page.row()
        page.row("Check all three wires,")
        page.row("and the other console.")
        page.row()
        page.row("Nothing is lost: you will", GREY)
        page.row("go on from where you are.", GREY)
        status.footer(self.app, self.ticks, "Start: leave")

    def handle(self, key: int, time: int) -> None:
        if key != START:
            return
        if self.app.session.phase == LOBBY:
            self.ask("LEAVE?", "The running score and any", "championship will end.", "Yes, leave")
        else:
            self.ask("LEAVE?", "This game will count", "for nobody.", "Yes, leave")

    def confirmed(self, time: int) -> None:
        self.app.players.leave()
        self.app.go("menu")
