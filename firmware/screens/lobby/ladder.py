"""The computer's opponents, and the stars that the current player has won from each."""

from firmware.draw.canvas import NEUTRAL, SAD
from firmware.input.pad import B
from firmware.opponents.computer import face_of
from firmware.opponents.levels import LEVELS
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page, Row
from firmware.saves.player import LADDER, LADDER_ROW, STARS
from firmware.screen import Parts

_GOALS = ("*: win a game", "*: win by five cards", "*: win with no fumble", "All three stars!")
_FRAME_COLOUR = 1


class Ladder(PageScreen):
    allows_reload = True

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._player = parts.store.player()
        self.cursor = self._player.level()

    def describe(self) -> Page:
        rows = []
        for level, (name, _, _, _, character) in enumerate(LEVELS):
            if self._player.has_opened(level):
                rows.append(Row(name, self._stars(level), character, self._play, verb="play"))
            else:
                rows.append(Row(name, "locked", f"Beat {LEVELS[level - 1][0]} first"))
        stars, goal = self._stars(self.cursor), ""
        if self._player.has_opened(self.cursor):
            goal = _GOALS[stars.find("^")]
        page = Page("THE LADDER", (), rows, [Offer(B, "back", self.leave)])
        page.notes = [goal]
        page.face = face_of(self.cursor), _FRAME_COLOUR, NEUTRAL if "^" in stars else SAD
        return page

    def _play(self) -> None:
        self._player.choose_level(self.cursor)
        self.parts.seats.play_computer(self.cursor)
        self.leave("play")

    def _stars(self, level: int) -> str:
        """The lettering draws * as a star, and ^ as a hollow one."""
        stars = self._player.data[LADDER + level * LADDER_ROW + STARS]
        return "".join("^*"[stars >> star & 1] for star in range(3))
