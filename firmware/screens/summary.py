"""The parts of the result that stay still: the winner, the score, how it ended, and the figures."""

from micropython import const

from firmware.draw import index, text
from firmware.draw.layout import LINE_HEIGHT, ROWS_Y, WIDTH
from firmware.draw.people import GLAD, NEUTRAL, portrait
from firmware.game.events import NOBODY, TIE, UNFINISHED
from firmware.game.match import FUMBLES, RACES_WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Page, Scorecard

BESIDE_FACE = const(53)
_COLUMN = const(30)


def is_drawn(card: "Scorecard") -> bool:
    return card.outcome == TIE or card.outcome == UNFINISHED


def is_won_here(card: "Scorecard") -> bool:
    return card.outcome == card.seat or (card.opponent.shares_console and not is_drawn(card))


def starring(card: "Scorecard") -> "tuple[str, int, int]":
    """The winner's name, face and colour. With no winner, they are this console's player's."""
    return card.people[card.seat if is_drawn(card) else card.outcome]


def _heading(card: "Scorecard") -> str:
    if is_drawn(card):
        return "A TIE" if card.outcome == TIE else "NO GAME"
    if card.series.is_championship or card.opponent.shares_console:  # "you" would be unclear
        return card.people[card.outcome][0].upper() + "!"
    return "YOU WIN!" if card.outcome == card.seat else "YOU LOSE"


def _ending(card: "Scorecard") -> str:
    fewer, more = sorted(card.match.table.cards_left)
    if card.outcome == UNFINISHED:
        return "It was given up"
    if card.quit_by != NOBODY:
        return card.people[card.quit_by][0] + " quit"
    if fewer:
        return f"Stuck, {fewer} left to {more}"
    return f"Out first, by {more}" if more else "Both out at once"


def summarise(page: "Page", card: "Scorecard") -> None:
    page.open()
    game, score = card.match, card.series.last_score
    ours, theirs = card.seat, 1 - card.seat
    _, face, colour = starring(card)
    portrait(page, face, colour, NEUTRAL if is_drawn(card) else GLAD, 0, 0, 2)
    page.left = BESIDE_FACE
    page.heading(_heading(card), index.TITLE if is_won_here(card) else index.PLAIN_TITLE)
    names = card.people[ours][0], card.people[theirs][0]
    page.row(f"{names[0]} {score[ours]}-{score[theirs]} {names[1]}", index.BRIGHT)
    page.row(_ending(card))
    top = ROWS_Y + 3 * LINE_HEIGHT
    for row, name in enumerate(("cards a minute", "races won", "fumbles", "best run")):
        text.write(
            page.art, name, index.FAINT, top + row * LINE_HEIGHT, _COLUMN, WIDTH - _COLUMN, -1
        )
    for seat, x, bar_x in ((ours, 4, 0), (theirs, WIDTH - _COLUMN, WIDTH - 3)):
        page.art.fill(index.PLAYER_COLOURS[card.people[seat][2]], bar_x, top, 3, 4 * LINE_HEIGHT)
        figures = game.tallies[RACES_WON + seat], game.tallies[FUMBLES + seat], game.best_runs[seat]
        for row, figure in enumerate((card.pace(seat),) + figures):
            text.write(
                page.art, str(figure), index.PLAIN, top + row * LINE_HEIGHT, x, x + _COLUMN - 4, -1
            )
