"""The end of the lesson: keep a control scheme, and take on the gentlest opponent."""

from firmware.draw.index import PLAIN
from firmware.draw.layout import BESIDE_LIST
from firmware.draw.people import GLAD, computer_face, portrait
from firmware.game.roster import SCHEME
from firmware.input.pad import A, B
from firmware.opponents.levels import LEVELS
from firmware.screens.schemes import SCHEME_WORDS
from firmware.screens.screen import TextScreen
from firmware.sound.fanfares import WIN


class Graduation(TextScreen):
    needs = "page cues seats store"
    guard_ticks = 50
    choices = len(SCHEME_WORDS)

    def open(self) -> None:
        super().open()
        self._player = self.store.player()
        self.cursor = self._player.data[SCHEME]
        self.cues.play(WIN)

    def fill(self) -> None:
        page = self.page
        page.heading("WELL DONE!")
        page.right = BESIDE_LIST[0]
        page.row("Which controls", PLAIN, "")
        page.row("will you keep?", PLAIN, "")
        page.rows([(name, "", how) for name, how in SCHEME_WORDS], self.cursor)
        portrait(page, computer_face(0), 1, GLAD, *BESIDE_LIST, 2)
        page.footer("A: play " + LEVELS[0][0], "B: menu")

    def handle(self, key: int, time: int) -> None:
        if key == A or key == B:
            self._player.data[SCHEME] = self.cursor
            self.next = "menu"
        if key == A:
            self._player.choose_level(0)
            self.seats.play_computer()
            self.next = "ready"
