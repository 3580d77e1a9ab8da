"""Runs on an emulated console before the game, to rig its deck or to plant a fault.

It reaches the game only through `Program(dealer, observer)` and the rules' `Table`, so it does not
depend on the firmware's text. `Setup.rigging` holds the calls to make.
"""

import supervisor

import firmware.main
from firmware.game.rules import SLOTS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_hooks: "dict[str, Any]" = {}
_Program = firmware.main.Program
firmware.main.Program = lambda: _Program(**_hooks)  # type: ignore[assignment, misc]


class _EndlessTable(Table):
    """Every play is a contest: each row is 0, 1, 0, 1, and a card that is played stays in it."""

    fixed_claim = -1
    ignores_age = False

    def play(self, move0: int, move1: int, earlier: int = 0) -> int:
        if self.fixed_claim >= 0:
            self.claim = self.fixed_claim
        next0, next1 = self.next_card
        left0, left1 = self.cards_left
        if self.ignores_age:
            landed = super().play(move0, move1)
        else:
            landed = super().play(move0, move1, earlier)
        self.next_card[0], self.next_card[1] = next0, next1
        self.cards_left[0], self.cards_left[1] = left0, left1
        for slot in range(SLOTS):
            self.rows[0][slot] = self.rows[1][slot] = slot & 1
        return landed


def endless_table(claim: int = -1) -> None:
    """Given a `claim`, that seat wins every dead heat."""
    _EndlessTable.fixed_claim = claim
    _hooks["dealer"] = lambda rules, random: _EndlessTable(bytearray((0, 1) * 50), 50, 0)


def stack_deck(pack0: str, pack1: str) -> None:
    cards = bytes(int(card) for card in pack0 + pack1)
    _hooks["dealer"] = lambda rules, random: Table(bytearray(cards), len(pack0), 0)


# Planted faults


def ignore_who_pressed_first() -> None:
    _EndlessTable.ignores_age = True


def waste_each_tick(size_bytes: int, loops: int) -> None:
    _hooks["observer"] = lambda session, commands: (bytes(size_bytes), sum(range(loops)))


def leak_each_game(size_bytes: int) -> None:
    kept: list[list[bytes]] = []

    def leak(session: "Any", commands: "list[int]") -> None:
        if len(kept) < session.games:
            kept.append([bytes(100) for _ in range(size_bytes // 128)])  # each takes 128 bytes

    _hooks["observer"] = leak


def crash_at_the_deal() -> None:
    _hooks["dealer"] = lambda rules, random: 1 // 0


def fail_after_a_restart() -> None:
    if supervisor.runtime.run_reason != supervisor.RunReason.STARTUP:
        raise ValueError("a pin is still in use")
