"""The link is lost. The game waits for it, however long that takes."""

from firmware.draw.index import BAD_TITLE, FAINT, PLAYER_COLOURS
from firmware.game.events import LOBBY
from firmware.game.session import Session
from firmware.input.pad import START
from firmware.screens.asking import AskingScreen
from firmware.sound.tunes import ALERT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page
    from firmware.opponents.seats import Seats
    from firmware.screens.status import Status
    from firmware.sound.cues import Cues


class Cable(AskingScreen):
    needs = "page cues session seats status"

    def __init__(
        self, page: "Page", cues: "Cues", session: Session, seats: "Seats", status: "Status"
    ) -> None:
        super().__init__(page, cues)
        self._session = session
        self._seats = seats
        self._status = status
        cues.play(ALERT, PLAYER_COLOURS[6])

    def fill_usual(self) -> None:
        page = self.page
        page.heading("CABLE OUT", BAD_TITLE)
        for line in ("", "Check all three wires,", "and the other console.", ""):
            page.row(line)
        page.row("Nothing is lost: you will", FAINT)
        page.row("go on from where you are.", FAINT)
        self._status.footer(page, self.ticks, "", "Start: leave")

    def handle(self, key: int, time: int) -> None:
        if key != START:
            return
        if self._session.phase == LOBBY:
            self.ask("LEAVE?", "The running score and any", "championship will end.", "Yes, leave")
        else:
            self.ask("LEAVE?", "This game will count", "for nobody.", "Yes, leave")

    def confirmed(self, time: int) -> None:
        self._seats.leave()
        self.next = "menu"
