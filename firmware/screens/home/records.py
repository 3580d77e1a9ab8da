"""Each player's wins, streaks and best times."""

from firmware.game.roster import PEOPLE
from firmware.input.pad import LEFT, RIGHT, A, B
from firmware.opponents.levels import LEVELS
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page, Row
from firmware.saves import player as record


class Records(PageScreen):
    allows_reload = True
    _steps = 0  # how far the player on show is from the current one

    def describe(self) -> Page:
        store = self.parts.store
        everyone = (store.player((store.player().number + at) % PEOPLE) for at in range(PEOPLE))
        players = [player for player in everyone if player.exists()]
        player = players[self._steps % len(players)]
        get = player.get
        latest = f"Latest series: {get(record.SERIES_WINS)}-{get(record.SERIES_LOSSES)}"
        streak = f"{get(record.STREAK)}, best {get(record.LONGEST_STREAK)}"
        rows = [
            Row("All games", f"{get(record.WINS)}-{get(record.LOSSES)}", "Won and lost"),
            Row("Friend", f"{get(record.FRIEND_WINS)}-{get(record.FRIEND_LOSSES)}", latest),
            Row("Streak", streak, "Wins in a row"),
            Row("Longest run", str(get(record.LONGEST_RUN)), "Your cards in a row"),
            Row("Cards a minute", str(get(record.BEST_PACE)), "In your quickest game"),
        ]
        for level, (name, *_) in enumerate(LEVELS):
            row = record.LADDER + level * record.LADDER_ROW
            tenths = get(row + record.BEST_TIME)
            best = f"{tenths // 10}.{tenths % 10} s" if tenths else "-"
            rows.append(Row(f"{name}: {get(row)} won", best, "Best time, by the printed rules"))
        offers = [
            Offer(RIGHT, "next player" * (len(players) > 1), lambda: self._step(1)),
            Offer(LEFT, "", lambda: self._step(-1)),
            Offer(A, "", self.leave),
            Offer(B, "back", self.leave),
        ]
        return Page(player.name().upper(), (), rows, offers)

    def _step(self, step: int) -> None:
        self._steps += step
