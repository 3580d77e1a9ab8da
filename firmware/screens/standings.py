"""How a championship stands, and who is next."""

from firmware.draw import index
from firmware.draw.layout import LINE_HEIGHT, ROWS, ROWS_Y
from firmware.draw.people import person
from firmware.game.championship import Championship
from firmware.game.events import NOBODY
from firmware.input.pad import START, A, B
from firmware.screens.screen import TextScreen

_CHIP_WIDTH = 8


class Standings(TextScreen):
    needs = "page cues scorecard"

    def open(self) -> None:
        super().open()
        card = self.scorecard
        assert isinstance(card.series, Championship)
        self._series = series = card.series
        self.choices = series.players
        self._people = [person(card.lobby, card.opponent, slot) for slot in range(series.players)]
        self._order = sorted(
            range(series.players),
            key=lambda slot: (slot != series.champ, -series.wins[slot], series.losses[slot], slot),
        )

    def fill(self) -> None:
        page, series, people = self.page, self._series, self._people
        if series.champ == NOBODY:
            news = "Next: " + " and ".join(people[slot][0] for slot in series.seated)
        else:
            news = people[series.champ][0] + " is the champ"
        entries = [
            (people[slot][0], f"won {series.wins[slot]}, lost {series.losses[slot]}", news)
            for slot in self._order
        ]
        page.heading("STANDINGS")
        page.left = _CHIP_WIDTH
        page.rows(entries, self.cursor)
        if page.changes("chips", page.first):
            for row, slot in enumerate(self._order[page.first : page.first + ROWS - 1]):
                colour, y = index.PLAYER_COLOURS[people[slot][2]], ROWS_Y + row * LINE_HEIGHT
                page.art.fill(colour, 1, y + 1, _CHIP_WIDTH - 2, LINE_HEIGHT - 2)
        if series.champ == NOBODY:
            page.footer("A: next game")
        else:
            page.footer("A: play again", "B: menu")

    def handle(self, key: int, time: int) -> None:
        if key == A or key == START:
            self.next = "ready"
        elif key == B and self._series.champ != NOBODY:
            self.next = "menu"
