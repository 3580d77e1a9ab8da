"""Each player's wins, streaks and best times."""

from firmware.game.roster import PEOPLE
from firmware.input.pad import LEFT, RIGHT, A, B
from firmware.opponents.levels import LEVELS
from firmware.saves import player as record
from firmware.screens.screen import TextScreen


class Records(TextScreen):
    needs = "page cues store"

    def open(self) -> None:
        super().open()
        current = self.store.player().number
        everyone = (self.store.player((current + at) % PEOPLE) for at in range(PEOPLE))
        self._players = [player for player in everyone if player.exists()]
        self._at = 0

    def fill(self) -> None:
        player = self._players[self._at]
        get = player.get
        latest = f"Latest series: {get(record.SERIES_WINS)}-{get(record.SERIES_LOSSES)}"
        streak = f"{get(record.STREAK)}, best {get(record.LONGEST_STREAK)}"
        entries = [
            ("All games", f"{get(record.WINS)}-{get(record.LOSSES)}", "Won and lost"),
            ("Friend", f"{get(record.FRIEND_WINS)}-{get(record.FRIEND_LOSSES)}", latest),
            ("Streak", streak, "Wins in a row"),
            ("Longest run", str(get(record.LONGEST_RUN)), "Your cards in a row"),
            ("Cards a minute", str(get(record.BEST_PACE)), "In your quickest game"),
        ]
        for level, (name, *_) in enumerate(LEVELS):
            row = record.LADDER + level * record.LADDER_ROW
            tenths = get(row + record.BEST_TIME)
            best = f"{tenths // 10}.{tenths % 10} s" if tenths else "-"
            entries.append((f"{name}: {get(row)} won", best, "Best time, by the printed rules"))
        self.choices = len(entries)
        self.page.heading(player.name().upper() if player.data[0] else "RECORDS")
        self.page.rows(entries, self.cursor)
        self.page.footer("< >: player" if len(self._players) > 1 else "", "B: back")

    def handle(self, key: int, time: int) -> None:
        if key == A or key == B:
            self.next = "menu"
        elif key == LEFT or key == RIGHT:
            self._at = (self._at + (1 if key == RIGHT else -1)) % len(self._players)
