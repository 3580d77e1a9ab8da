"""What the screens between games tell the session: who plays whom, and by which rules."""

from firmware.game.commands import END_SERIES, INTRODUCE, SET_RULE
from firmware.game.house_rules import HOUSE_RULES, printed_rules
from firmware.game.roster import COLOUR, FACE, OWNER, PEOPLE, SLOT
from firmware.opponents.computer import Computer
from firmware.opponents.levels import LEVELS
from firmware.pages.engine import PageScreen
from firmware.saves.player import Player
from firmware.saves.store import RULES
from firmware.screen import Parts


def owner(parts: Parts, player: Player) -> int:
    """The roster's OWNER value for one of this console's players."""
    return 1 + player.number + PEOPLE * parts.seats.opponent.seat


def introduce(parts: Parts, slot: int, player: "Player | None") -> None:
    """Give a slot of the roster to one of this console's players, or to a guest."""
    profiles, outbox = parts.session.lobby.roster.profiles, parts.seats.opponent.outbox
    for other, profile in enumerate(profiles):
        if player and other != slot and profile[OWNER] == owner(parts, player):
            introduce(parts, other, None)  # a guest takes the slot that they had
    fields = player.data[:OWNER] if player else bytes(FACE) + profiles[slot][FACE : COLOUR + 1]
    outbox.put(INTRODUCE + SLOT, slot)
    for field, value in enumerate(fields):
        if value:
            outbox.put(INTRODUCE + field, value)
    outbox.put(INTRODUCE + OWNER, player.number + 1 if player else 0)


def greet(parts: Parts) -> None:
    """Tell a new lobby who is at this console, and which house rules they used last.

    An old lobby hears only of a change, so that whoever has been seated stays seated.
    """
    seats, lobby, player = parts.seats, parts.session.lobby, parts.store.player()
    series, greeted = lobby.series, (lobby, bytes(player.data[:OWNER]) + bytes([player.number]))
    if seats.greeted == greeted:
        return
    seats.greeted = greeted
    is_entered = owner(parts, player) in [profile[OWNER] for profile in lobby.roster.profiles]
    if not series.is_under_way() and not (series.is_championship and is_entered):
        introduce(parts, seats.opponent.seat, player)
    if lobby.rules == printed_rules():
        for rule in range(len(HOUSE_RULES)):
            if position := parts.store.data[RULES + rule]:
                seats.opponent.outbox.put(SET_RULE + rule, position)


def next_level(parts: Parts, step: int) -> int:
    """The nearest open level above or below the opponent's. It goes round at the ends."""
    level = (parts.seats.opponent.level + step) % len(LEVELS)
    while not parts.store.player().has_opened(level):
        level = (level + step) % len(LEVELS)
    return level


def step_level(parts: Parts, step: int) -> None:
    """Change the computer's level. The score starts again; the players stay."""
    computer = parts.seats.opponent
    assert isinstance(computer, Computer)
    computer.choose_level(next_level(parts, step))
    computer.outbox.put(END_SERIES, parts.device.now())
    if parts.session.lobby.profile(computer.seat)[OWNER]:  # a guest's choice is not remembered
        parts.store.player().choose_level(computer.level)


def ask_to_give_up(screen: PageScreen) -> None:
    """Leave a screen, but ask first if that ends a match or a championship."""
    parts = screen.parts
    series = parts.session.lobby.series

    def give_up() -> None:
        parts.seats.opponent.outbox.put(END_SERIES, parts.device.now())
        screen.leave()

    if series.is_under_way():
        which = "championship" if series.is_championship else "match"
        screen.ask("GIVE UP?", f"The {which} will", "end with no winner.", "Yes, end it", give_up)
    else:
        screen.leave()


def step_rule(parts: Parts, key: str, step: int) -> None:
    """Change a house rule. All but the number of players are remembered."""
    for rule, (found, values) in enumerate(HOUSE_RULES):
        if found == key:
            position = (values.index(parts.session.lobby.rules[key]) + step) % len(values)
            parts.seats.opponent.outbox.put(SET_RULE + rule, position)
            parts.store.data[RULES + rule] = 0 if key == "players" else position
