"""Tells the session who is sitting at this console, and which house rules they want."""

from firmware.game.commands import INTRODUCE, SET_RULE
from firmware.game.house_rules import HOUSE_RULES, printed_rules
from firmware.game.roster import COLOUR, FACE, OWNER, PEOPLE, SLOT
from firmware.saves.player import Player
from firmware.saves.store import RULES
from firmware.screen import Parts


def owner(parts: Parts, player: Player) -> int:
    """How the roster knows one of this console's players."""
    return 1 + player.number + PEOPLE * parts.seats.opponent.seat


def introduce(parts: Parts, slot: int, player: "Player | None") -> None:
    """Give a slot of the roster to one of this console's players, or to a guest."""
    profiles, outbox = parts.session.lobby.roster.profiles, parts.seats.opponent.outbox
    for other, profile in enumerate(profiles):
        if player and other != slot and profile[OWNER] == owner(parts, player):
            introduce(parts, other, None)  # nobody holds two places
    fields = player.data[:OWNER] if player else bytes(FACE) + profiles[slot][FACE : COLOUR + 1]
    outbox.put(INTRODUCE + SLOT, slot)
    for field, value in enumerate(fields):
        if value:
            outbox.put(INTRODUCE + field, value)
    outbox.put(INTRODUCE + OWNER, player.number + 1 if player else 0)


def greet(parts: Parts) -> None:
    """Tell each lobby, once, who is at this console and which house rules they used last."""
    seats, lobby = parts.seats, parts.session.lobby
    if seats.greeted is lobby:
        return
    seats.greeted = lobby
    player, series = parts.store.player(), lobby.series
    is_entered = owner(parts, player) in [profile[OWNER] for profile in lobby.roster.profiles]
    if not series.is_under_way() and not (series.is_championship and is_entered):
        introduce(parts, seats.opponent.seat, player)
    if lobby.rules == printed_rules():
        for rule in range(len(HOUSE_RULES)):
            if position := parts.store.data[RULES + rule]:
                seats.opponent.outbox.put(SET_RULE + rule, position)


def step_rule(parts: Parts, key: str, step: int) -> None:
    """Change a house rule. A championship is for one evening, and any other is remembered."""
    for rule, (found, values) in enumerate(HOUSE_RULES):
        if found == key:
            position = (values.index(parts.session.lobby.rules[key]) + step) % len(values)
            parts.seats.opponent.outbox.put(SET_RULE + rule, position)
            parts.store.data[RULES + rule] = 0 if key == "players" else position
