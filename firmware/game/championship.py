"""The winner stays on and meets the next player, until all have played."""

from firmware.game.events import TIE


class Championship:
    """Players are numbered from 0. With only two there is none, just a run of rematches."""

    def __init__(self) -> None:
        self.seated = bytearray(2)  # who plays the next game, by seat
        self.crowned = False  # the last game made its winner the champ
        self.start(2)

    def start(self, players: int) -> None:
        self.players = players
        self.seated[0] = 0
        self.seated[1] = 1
        self.round = 1  # of `players - 1`

    def is_on(self) -> bool:
        return self.players > 2

    def record(self, outcome: int) -> None:
        """Move on after a game. One that nobody won is played again."""
        self.crowned = False
        if outcome >= TIE or not self.is_on():
            return
        self.round += 1
        if self.round < self.players:
            self.seated[1 - outcome] = self.round
        else:
            self.crowned = True
            self.start(self.players)
