"""How a championship stands, and who is next."""

from firmware.draw.index import PLAYER_COLOURS
from firmware.draw.layout import LINE_HEIGHT
from firmware.game.events import NOBODY
from firmware.game.series import Championship
from firmware.input.pad import A, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page, Row
from firmware.screen import Parts

_CHIP_WIDTH = 6  # of a player's colour, in the spaces before their name


class Standings(PageScreen):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        summary = parts.seats.summary
        assert summary
        assert isinstance(summary.series, Championship)
        self._series = series = summary.series
        self._people = [
            summary.opponent.person(summary.lobby, slot) for slot in range(series.players)
        ]
        self._order = sorted(
            range(series.players),
            key=lambda slot: (slot != series.champ, -series.wins[slot], series.losses[slot], slot),
        )

    def describe(self) -> Page:
        series, people = self._series, self._people
        if series.champ == NOBODY:
            news = "Next: " + " and ".join(people[slot][0] for slot in series.seated)
            why = "The leaders tied: a play-off" if series.has_play_off else ""
            offers = [Offer(A, "next game", self._play)]
        else:
            news = people[series.champ][0] + " is the champ"
            why = "with the most wins" if series.all_play else "by winning the last round"
            why = "by winning the play-off" if series.has_play_off else why
            offers = [Offer(A, "play again", self._play), Offer(B, "menu", self.leave)]
        rows = [
            Row(
                "   " + people[slot][0],
                f"won {series.wins[slot]}, lost {series.losses[slot]}",
                news,
            )
            for slot in self._order
        ]
        page = Page("STANDINGS", (), rows, offers)
        page.notes = [why] if why else []
        return page

    def draw_rows(self, top: int, room: int, right: int) -> None:
        super().draw_rows(top, room, right)
        for slot, row in zip(self._order, self.page.rows):
            if row.box:
                colour, y = PLAYER_COLOURS[self._people[slot][2]], row.box[1]
                self.parts.canvas.art.fill(colour, 2, y + 1, _CHIP_WIDTH, LINE_HEIGHT - 2)

    def _play(self) -> None:
        self.leave("play")
