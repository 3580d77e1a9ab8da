"""What to call the players."""

from firmware.game.computer import LEVELS
from firmware.players import COMPUTER, NEIGHBOUR
from firmware.store import LEVEL
from firmware.ui.colours import FAR, NEAR, PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def by_name(app: "App") -> bool:
    """Whether "you" would be unclear."""
    return app.players.opponent == NEIGHBOUR or app.session.championship.is_on()


def player(app: "App", seat: int, last_game: bool = False) -> "tuple[str, int]":
    """The name and colour of whoever has `seat`, or had it in the last game."""
    championship = app.session.championship
    if championship.is_on():
        return PLAYERS[(championship.last_seated if last_game else championship.seated)[seat]]
    if app.players.opponent == NEIGHBOUR:
        return f"Player {seat + 1}", NEAR if seat == app.players.seat else FAR
    if seat == app.players.seat:
        return "You", NEAR
    if app.players.opponent == COMPUTER:
        return LEVELS[app.store.settings[LEVEL]][0], FAR
    return "Friend", FAR
