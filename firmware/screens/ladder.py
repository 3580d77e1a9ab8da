"""The computer's opponents, and the stars that the current player has won from each."""

from firmware.draw.layout import BESIDE_LIST
from firmware.draw.people import NEUTRAL, SAD, computer_face, portrait
from firmware.input.pad import START, A, B
from firmware.opponents.levels import LEVELS
from firmware.saves.player import LADDER, LADDER_ROW, STARS
from firmware.screens.screen import TextScreen

_GOALS = ("*: win a game", "*: win by five cards", "*: win with no fumble", "All three stars!")
_FRAME_COLOUR = 1


class Ladder(TextScreen):
    needs = "page cues seats store"
    choices = len(LEVELS)

    def open(self) -> None:
        super().open()
        self._player = self.store.player()
        self.cursor = self._player.level()

    def fill(self) -> None:
        page, entries = self.page, []
        for level, (name, _, _, _, character) in enumerate(LEVELS):
            if self._player.has_opened(level):
                entries.append((name, self._stars(level), character))
            else:
                entries.append((name, "locked", f"Beat {LEVELS[level - 1][0]} first"))
        stars = self._stars(self.cursor)
        page.heading("THE LADDER")
        page.right = BESIDE_LIST[0]
        page.rows(entries, self.cursor)
        mood = NEUTRAL if "^" in stars else SAD
        face = computer_face(self.cursor)
        portrait(page, face, _FRAME_COLOUR, mood, *BESIDE_LIST, 2)
        if self._player.has_opened(self.cursor):
            page.footer("A: play", _GOALS[stars.find("^")])
        else:
            page.footer("B: back")

    def handle(self, key: int, time: int) -> None:
        if key == B:
            self.next = "menu"
        elif (key == A or key == START) and self._player.has_opened(self.cursor):
            self._player.choose_level(self.cursor)
            self.seats.play_computer()
            self.next = "ready"

    def _stars(self, level: int) -> str:
        """The lettering draws * as a star, and ^ as a hollow one."""
        stars = self._player.data[LADDER + level * LADDER_ROW + STARS]
        return "".join("^*"[stars >> star & 1] for star in range(3))
