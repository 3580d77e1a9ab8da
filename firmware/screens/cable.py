"""The link is lost. The game waits for it, however long that takes."""

from firmware.draw import index, layout
from firmware.game.events import LOBBY
from firmware.input.pad import START
from firmware.screens.asking import AskingScreen
from firmware.sound.tunes import ALERT


class Cable(AskingScreen):
    needs = "page cues session seats"

    def open(self) -> None:
        super().open()
        self.cues.play(ALERT, index.PLAYER_COLOURS[6])

    def fill_usual(self) -> None:
        page = self.page
        page.heading("CABLE OUT", index.BAD_TITLE)
        page.emblem("link")
        for line in ("", "Check the link, and", "the other console.", "Nothing is lost.", ""):
            page.row(line, index.PLAIN, "")
        page.right = layout.WIDTH
        for line in self.seats.friend.warnings() or ("", "A cable needs all three wires"):
            page.row(line, index.FAINT)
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
