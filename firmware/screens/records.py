"""Wins, best times and the longest run."""

from firmware.draw.index import FAINT, FAR_NAME, NEAR_NAME, PLAIN
from firmware.draw.layout import ROWS
from firmware.input.pad import A, B
from firmware.opponents.levels import LEVELS
from firmware.saves import store
from firmware.screens.screen import TextScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page
    from firmware.sound.cues import Cues

_LEVEL_ROWS = ROWS - 2


class Records(TextScreen):
    choices = max(0, len(LEVELS) + 1 - _LEVEL_ROWS)  # the cursor is the first level in view

    def __init__(self, page: "Page", cues: "Cues", saved: store.Store) -> None:
        super().__init__(page, cues)
        self._records = saved.records

    def fill(self) -> None:
        page, records = self.page, self._records
        page.heading("RECORDS")
        for level in range(self.cursor, min(len(LEVELS), self.cursor + _LEVEL_ROWS)):
            wins, tenths = (records[at] for at in store.level_records(level))
            best = f"{tenths // 10}.{tenths % 10} s" if tenths else "-"
            page.row(f"{LEVELS[level][0]}: {wins} won", PLAIN if wins else FAINT, best)
        total = f"Friend {records[store.FRIEND_WINS]}-{records[store.FRIEND_LOSSES]}"
        series = f"latest {records[store.SERIES_WINS]}-{records[store.SERIES_LOSSES]}"
        page.row(total, FAR_NAME, series)
        page.row("Longest run", NEAR_NAME, str(records[store.LONGEST_RUN]))
        page.footer("B: back")

    def handle(self, key: int, time: int) -> None:
        if key == A or key == B:
            self.next = "menu"
