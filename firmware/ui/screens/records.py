"""Wins, best times and the longest run."""

from firmware import store
from firmware.game.computer import LEVELS
from firmware.ui.colours import FAR, GREY, NEAR, WHITE
from firmware.ui.pad import A, B
from firmware.ui.screen import TextScreen
from firmware.ui.text import seconds, spread


class Records(TextScreen):
    def fill(self) -> None:
        page, records = self.page, self.app.store.records
        page.heading("RECORDS")
        for level, (name, _, _, _) in enumerate(LEVELS):
            wins, tenths = records[store.WINS + level], records[store.BEST_TENTHS + level]
            best = seconds(tenths) if tenths else "-"
            page.row(spread(f"{name:<7}{wins:>4} won", best), WHITE if wins else GREY)
        total = f"Friend {records[store.FRIEND_WINS]}-{records[store.FRIEND_LOSSES]}"
        series = f"latest {records[store.SERIES_WINS]}-{records[store.SERIES_LOSSES]}"
        page.row(spread(total, series), FAR)
        page.row(spread("Longest run", str(records[store.LONGEST_RUN])), NEAR)
        page.footer("B: back")

    def handle(self, key: int, time: int) -> None:
        if key == A or key == B:
            self.app.go("menu")
