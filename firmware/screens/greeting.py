"""Tells the session who is at this console, and which house rules they played by last."""

from firmware.game.commands import INTRODUCE, SET_RULE
from firmware.game.house_rules import HOUSE_RULES, printed_rules
from firmware.game.roster import COLOUR, FACE, OWNER, PEOPLE, SLOT
from firmware.saves.store import RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Lobby, Opponent, Player, Seats, Store


def owner(player: "Player", opponent: "Opponent") -> int:
    return 1 + player.number + PEOPLE * opponent.seat


def introduce(lobby: "Lobby", opponent: "Opponent", slot: int, player: "Player | None") -> None:
    """With no player, a guest takes the slot."""
    for other, card in enumerate(lobby.roster.profiles):
        if player and other != slot and card[OWNER] == owner(player, opponent):
            introduce(lobby, opponent, other, None)  # nobody holds two places
    card = lobby.roster.profiles[slot]
    fields = player.data[:OWNER] if player else bytes(FACE) + card[FACE : COLOUR + 1]
    opponent.outbox.put(INTRODUCE + SLOT, slot)
    for field, value in enumerate(fields):
        if value:
            opponent.outbox.put(INTRODUCE + field, value)
    opponent.outbox.put(INTRODUCE + OWNER, player.number + 1 if player else 0)


def greet(lobby: "Lobby", seats: "Seats", store: "Store") -> None:
    """Each lobby is told once."""
    if seats.greeted is lobby:
        return
    seats.greeted = lobby
    opponent = seats.opponent
    player, series = store.player(), lobby.series
    is_entered = any(card[OWNER] == owner(player, opponent) for card in lobby.roster.profiles)
    if not series.is_under_way() and not (series.is_championship and is_entered):
        introduce(lobby, opponent, opponent.seat, player)
    if lobby.rules == printed_rules():
        for rule in range(len(HOUSE_RULES)):
            if position := store.data[RULES + rule]:
                opponent.outbox.put(SET_RULE + rule, position)


def step_rule(lobby: "Lobby", opponent: "Opponent", store: "Store", key: str, step: int) -> None:
    """A championship is for one evening. Any other rule is remembered."""
    for rule, (found, values) in enumerate(HOUSE_RULES):
        if found == key:
            position = (values.index(lobby.rules[key]) + step) % len(values)
            opponent.outbox.put(SET_RULE + rule, position)
            store.data[RULES + rule] = 0 if key == "players" else position
