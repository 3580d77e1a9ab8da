"""What can follow a game: the result's tune, news and offers, and where each key leads."""

from firmware.draw.index import PLAYER_COLOURS
from firmware.game.events import NOBODY
from firmware.input.pad import DOWN, RIGHT, B
from firmware.opponents.levels import LEVELS
from firmware.screens.summary import is_drawn, is_won_here, starring
from firmware.sound.fanfares import DRAWN, LOSE, WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Cues, Lobby, Scorecard, Seats, Store


class Sequel:
    def __init__(self, card: "Scorecard", store: "Store", seats: "Seats") -> None:
        self._card = card
        self._store = store
        self._seats = seats
        series, above = card.series, card.opponent.level + 1
        self._goes_on = series.is_championship or card.tops_ladder
        self.keys = ("A: go on",) if self._goes_on else ("A: play again", "B: menu")
        is_open = above < len(LEVELS) and store.player().has_opened(above)  # a guest opens none
        self._offers_level = is_won_here(card) and card.opponent.has_levels and is_open
        is_stuck = card.quit_by == NOBODY and all(card.match.table.cards_left)
        self._offers_ending = is_stuck and not self._goes_on

        self.news = news = list(card.news)
        if series.best_of > 1 and series.is_decided:
            news.insert(0, "That wins the match!")
        elif series.is_match_point():
            news.insert(0, "Match point next")
        if self._offers_level:
            news.append("Right: try " + LEVELS[above][0])
        if self._offers_ending:
            news.append("Down: play it out")
        news.append(f"{card.match.clock // 100}.{card.match.clock // 10 % 10} seconds")

    def play_fanfare(self, cues: "Cues") -> None:
        card = self._card
        tune = DRAWN if is_drawn(card) else WIN if is_won_here(card) else LOSE
        cues.play(tune, PLAYER_COLOURS[starring(card)[2]])

    def take_offer(self, key: int, lobby: "Lobby") -> str:
        """Returns the next screen, or "" if that key offers nothing."""
        opponent = self._card.opponent
        if key == RIGHT and self._offers_level:
            self._store.player().choose_level(opponent.level + 1)
            self._seats.play_computer()
            return "ready"
        if key == DOWN and self._offers_ending:
            from firmware.screens.greeting import step_rule

            if not lobby.rules["play_out"]:
                step_rule(lobby, opponent, self._store, "play_out", 1)
            return "ready"
        return "menu" if key == B and not self._goes_on else ""

    def next_screen(self) -> str:
        card = self._card
        if card.tops_ladder or card.series.champ != NOBODY:
            return "ceremony"
        return "standings" if self._goes_on and card.series.is_decided else "ready"

    def is_rematch(self, lobby: "Lobby") -> bool:
        """Nobody is made ready for rules unseen, nor in a championship, which may be given up."""
        card, rules = self._card, dict(lobby.rules, head_start=lobby.head_start())
        is_same = rules == card.match.rules and lobby is card.lobby
        return is_same and not (self._goes_on or card.opponent.trouble)
