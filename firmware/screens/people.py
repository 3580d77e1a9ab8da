"""What to call the players, and how they look."""

from firmware.draw.index import COLOUR_NAMES, FIRST_COMPUTER_FACE, PORTRAIT, SHEETS
from firmware.game.roster import COLOUR, FACE, name_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Lobby, Opponent


def computer_face(level: int) -> int:
    return min(FIRST_COMPUTER_FACE + level, SHEETS[PORTRAIT][4] - 1)


def person(lobby: "Lobby", opponent: "Opponent", slot: int) -> "tuple[str, int, int]":
    """The name, face and colour of someone in the roster."""
    card = lobby.roster.cards[slot]
    if opponent.has_levels and slot == 1:
        return opponent.name, computer_face(opponent.level), card[COLOUR]
    if lobby.series.is_championship or opponent.shares_console:
        unnamed = COLOUR_NAMES[card[COLOUR]]
    else:
        unnamed = "You" if slot == opponent.seat else opponent.name
    return name_on(card) or unnamed, card[FACE], card[COLOUR]
