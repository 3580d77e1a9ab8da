"""The link is lost. The game waits for it, however long that takes."""

from firmware.draw.index import BAD_TITLE, FAINT, PLAYER_COLOURS
from firmware.game.events import LOBBY
from firmware.input.pad import START
from firmware.screens.asking import AskingScreen
from firmware.sound.tunes import ALERT


class Cable(AskingScreen):
    needs = "page cues session seats"

    def open(self) -> None:
        super().open()
        self.cues.play(ALERT, PLAYER_COLOURS[6])

    def fill_usual(self) -> None:
        page = self.page
        page.heading("CABLE OUT", BAD_TITLE)
        for line in ("", "Check all three wires,", "and the other console.", ""):
            page.row(line)
        for line in self.seats.friend.warnings() or ("Nothing is lost.",):
            page.row(line, FAINT)
        page.footer("Start: leave")

    def handle(self, key: int, time: int) -> None:
        if key != START:
            return
        if self.session.phase == LOBBY:
            self.ask("LEAVE?", "The running score and any", "championship will end.", "Yes, leave")
        else:
            self.ask("LEAVE?", "This game will count", "for nobody.", "Yes, leave")

    def confirmed(self, time: int) -> None:
        self.seats.leave()
        self.next = "menu"
