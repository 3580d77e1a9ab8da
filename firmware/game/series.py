"""The score from game to game: endless rematches, or matches of a few games each."""

from firmware.game.events import NOBODY, TIE


class Series:
    """Players are slots in the roster. `record` runs on the last card, so it allocates nothing."""

    is_championship = False
    round = 1  # of a championship

    def __init__(self, rules: "dict[str, int]") -> None:
        self.players, self.best_of = rules["players"], rules["match"]
        self.seated = bytearray((0, 1))
        self.score, self.last_score = [0, 0], [0, 0]  # by seat
        self.is_decided = False  # the last game settled a match
        self.champ = NOBODY  # if it settled a championship too

    def is_under_way(self) -> bool:
        """Whether it is a championship that has begun."""
        return False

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
