"""The score from game to game: endless rematches, matches of a few games, or a championship."""

from firmware.game.events import NOBODY, TIE
from firmware.game.roster import PEOPLE


class Series:
    """Players are slots in the roster. `record` runs on the last card, so it allocates nothing."""

    is_championship = False
    round = 1  # of a championship
    has_play_off = False  # the leaders of the latest championship were level, and had to play off

    def __init__(self, rules: "dict[str, int]") -> None:
        self.players, self.best_of = rules["players"], rules["match"]
        self.seated = bytearray((0, 1))  # the roster slot of the player in each seat
        self.score, self.last_score = [0, 0], [0, 0]  # by seat
        self.is_decided = False  # the last game settled a match
        self.champ = NOBODY  # the champion's slot, if the last game settled a championship

    def is_under_way(self) -> bool:
        """Whether it is a match or a championship that has begun."""
        return self.best_of > 1 and self.score[0] + self.score[1] > 0

    def is_match_point(self) -> bool:
        return self.best_of > 1 and 2 * max(self.score) + 1 == self.best_of

    def record(self, outcome: int) -> None:
        """A game that nobody won is played again."""
        score = self.score
        if outcome < TIE:
            score[outcome] += 1
        self.last_score[0], self.last_score[1] = score
        is_endless = self.best_of == 1 and not self.is_championship
        self.is_decided = outcome < TIE and not is_endless and 2 * score[outcome] > self.best_of
        if self.is_decided:
            score[0] = score[1] = 0


class Championship(Series):
    """Who meets whom among three or more: the winner stays on, or everyone plays everyone."""

    is_championship = True

    def __init__(self, rules: "dict[str, int]") -> None:
        super().__init__(rules)
        self.all_play, self.has_play_off = rules["all_play"], False
        self.wins, self.losses = bytearray(PEOPLE), bytearray(PEOPLE)
        self._start()

    def is_under_way(self) -> bool:
        return self.round > 1 or self.score[0] + self.score[1] > 0

    def record(self, outcome: int) -> None:
        super().record(outcome)
        self.champ = NOBODY
        if self.is_decided:
            self._advance(outcome)

    def _start(self) -> None:
        self.round = self._gap = 1
        self._first = self.seated[0] = 0
        self.seated[1] = 1
        # A bit for each player who has yet to come on. Subtracting 4 leaves out the two seated.
        self._waiting = 0 if self.all_play else (1 << self.players) - 4

    def _advance(self, seat: int) -> None:
        if self.round == 1:  # the last championship's standings were kept on show until now
            self.has_play_off = False
            for player in range(PEOPLE):
                self.wins[player] = self.losses[player] = 0
        self.wins[self.seated[seat]] += 1
        self.losses[self.seated[1 - seat]] += 1
        self.round += 1
        if self.all_play and self._gap < self.players:
            if self._seat_next_pair():
                return
            self._call_leaders()  # any who are level play off, with the winner staying on
            self.seated[seat] = self._next_waiting()
            self.has_play_off = self._waiting > 0
        if self._waiting:
            self.seated[1 - seat] = self._next_waiting()
        else:
            self.champ = self.seated[seat]
            self._start()

    def _seat_next_pair(self) -> bool:
        """Neighbours in the roster meet first, then those two apart, and so on."""
        self._first += 1
        if self._first + self._gap == self.players:
            self._first = 0
            self._gap += 1
        first, second = self._first, self._first + self._gap
        seat = self.seated[1] == first or self.seated[0] == second  # whoever plays on stays put
        self.seated[seat], self.seated[1 - seat] = first, second
        return self._gap < self.players

    def _call_leaders(self) -> None:
        most = max(self.wins)
        for player in range(self.players):
            self._waiting |= (self.wins[player] == most) << player

    def _next_waiting(self) -> int:
        player = 0
        while not self._waiting >> player & 1:
            player += 1
        self._waiting ^= 1 << player
        return player
