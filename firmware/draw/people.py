"""What to call the players, and how they look."""

from micropython import const

from firmware.draw.index import COLOUR_NAMES, FIRST_COMPUTER_FACE, PLAYER_COLOURS, PORTRAIT, SHEETS
from firmware.draw.layout import FACE_SIZE
from firmware.game.roster import COLOUR, FACE, name_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Lobby, Opponent, Page

NEUTRAL = const(0)
GLAD = const(1)
SAD = const(2)
_A_CONSTANT = b"."  # or a forgotten neighbour may never be freed: see docs/architecture.md


def computer_face(level: int) -> int:
    return min(FIRST_COMPUTER_FACE + level, SHEETS[PORTRAIT][4] - 1)


def person(lobby: "Lobby", opponent: "Opponent", slot: int) -> "tuple[str, int, int]":
    """The name, face and colour of someone in the roster."""
    card = lobby.roster.profiles[slot]
    if opponent.has_levels and slot == 1:
        return opponent.name, computer_face(opponent.level), card[COLOUR]
    if lobby.series.is_championship or opponent.shares_console:
        unnamed = COLOUR_NAMES[card[COLOUR]]
    else:
        unnamed = "You" if slot == opponent.seat else opponent.name
    return name_on(card) or unnamed, card[FACE], card[COLOUR]


def portrait(
    page: "Page", face: int, colour: int, mood: int, x: int, y: int, scale: int = 1
) -> None:
    """A face, in a frame whose corner is at `x` and `y`. `scale` is 1 or 2."""
    if not page.changes((x, y), (face, colour, mood)):
        return
    art, size = page.art, (FACE_SIZE + 2) * scale
    start, stride, _, _, faces = SHEETS[PORTRAIT]
    art.fill(PLAYER_COLOURS[colour], x, y, size, size)
    if scale == 1:
        art.show(PORTRAIT, mood * faces + face, x + 1, y + 1)
        return
    pixels = art.read(start + (mood * faces + face) * stride, stride)
    rows = bytearray(8 * FACE_SIZE)  # one row, twice as wide and twice over
    for row in range(FACE_SIZE):
        for column in range(FACE_SIZE):
            source, at = 2 * (row * FACE_SIZE + column), 4 * column
            rows[at] = rows[at + 2] = pixels[source]
            rows[at + 1] = rows[at + 3] = pixels[source + 1]
        rows[4 * FACE_SIZE :] = rows[: 4 * FACE_SIZE]
        art.send(x + 2, y + 2 + 2 * row, 2 * FACE_SIZE, 2, memoryview(rows))
