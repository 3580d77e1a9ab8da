"""What to call the players."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.session import Session
    from firmware.opponents.opponent import Opponent

GUESTS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink", "White")


def player_name(session: "Session", opponent: "Opponent", seat: int) -> str:
    if session.championship.is_on():
        return GUESTS[session.championship.seated[seat]]
    if opponent.shares_console:
        return f"Player {seat + 1}"
    return "You" if seat == opponent.seat else opponent.name
