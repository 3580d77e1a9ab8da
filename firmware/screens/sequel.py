"""What can follow a game: the result's news and offers, and where A leads."""

from firmware.game.events import NOBODY
from firmware.opponents.levels import LEVELS
from firmware.screens.summary import is_won_here

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Lobby, Scorecard, Store


class Sequel:
    def __init__(self, card: "Scorecard", store: "Store") -> None:
        self._card = card
        series, above = card.series, card.opponent.level + 1
        self.goes_on = series.is_championship or card.tops_ladder
        is_open = above < len(LEVELS) and store.player().has_opened(above)  # a guest opens none
        self.offers_level = is_won_here(card) and card.opponent.has_levels and is_open
        is_stuck = card.quit_by == NOBODY and all(card.match.table.cards_left)
        self.offers_ending = is_stuck and not self.goes_on

        self.news = news = list(card.news)
        if series.best_of > 1 and series.is_decided:
            news.insert(0, "That wins the match!")
        elif series.is_match_point():
            news.insert(0, "Match point next")
        if self.offers_level:
            news.append("Right: try " + LEVELS[above][0])
        if self.offers_ending:
            news.append("Down: play it out")
        news.append(f"{card.match.clock // 100}.{card.match.clock // 10 % 10} seconds")

    def next_screen(self) -> str:
        card = self._card
        if card.tops_ladder or card.series.champ != NOBODY:
            return "ceremony"
        return "standings" if self.goes_on and card.series.is_decided else "ready"

    def is_rematch(self, lobby: "Lobby") -> bool:
        """Nobody is made ready for rules unseen, nor in a championship, which may be given up."""
        card, rules = self._card, dict(lobby.rules, head_start=lobby.head_start())
        is_same = rules == card.match.rules and lobby is card.lobby
        return is_same and not (self.goes_on or card.opponent.trouble)
