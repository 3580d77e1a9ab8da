"""What the result says of a game. Each line is true of whoever reads it, or names the person."""

from micropython import const

from firmware.draw import index, text
from firmware.draw.art import Art
from firmware.draw.layout import LINE_HEIGHT, ROWS_Y, WIDTH
from firmware.game.events import NOBODY, TIE, UNFINISHED
from firmware.game.match import FUMBLES, RACES_WON
from firmware.summary import Summary

_COLUMN = const(30)
_NAMES = ("cards a minute", "races won", "fumbles", "best run")


def heading(summary: Summary) -> str:
    if summary.outcome == TIE or summary.outcome == UNFINISHED:
        return "A TIE" if summary.outcome == TIE else "NO GAME"
    if not summary.opponent.knows_you(summary.lobby):
        return summary.people[summary.outcome][0].upper() + "!"
    return "YOU WIN!" if summary.outcome == summary.seat else "YOU LOSE"


def facts(summary: Summary) -> "list[str]":
    """The score, how the game ended, and then anything else worth saying."""
    ours, series, people = summary.seat, summary.series, summary.people
    wins, clock = series.last_score, summary.match.clock
    lines = [f"{people[ours][0]} {wins[ours]}-{wins[1 - ours]} {people[1 - ours][0]}"]
    lines.append(_ending(summary))
    if series.best_of > 1 and series.is_decided:
        lines.append("That ends the match")
    elif series.best_of > 1:
        lines.append("Match point next" if series.is_match_point() else f"Best of {series.best_of}")
    return lines + [f"{clock // 100}.{clock // 10 % 10} seconds"]


def _ending(summary: Summary) -> str:
    left = summary.match.table.cards_left
    ours, theirs = left[summary.seat], left[1 - summary.seat]
    if summary.outcome == UNFINISHED:
        return "It was given up"
    if summary.quit_by != NOBODY:
        return summary.people[summary.quit_by][0] + " quit"
    if ours and theirs:
        return f"Stuck, {ours} left to {theirs}"
    if ours and summary.opponent.knows_you(summary.lobby):
        return f"You had {ours} left"
    return f"Out first, by {ours + theirs}" if ours or theirs else "Both out at once"


def draw_figures(art: Art, summary: Summary) -> None:
    """A table of both players' figures, on the lower half of the screen."""
    game, top = summary.match, ROWS_Y + 3 * LINE_HEIGHT
    for row, name in enumerate(_NAMES):
        text.write(art, name, index.FAINT, top + row * LINE_HEIGHT, _COLUMN, WIDTH - _COLUMN, -1)
    for seat, x, bar_x in ((summary.seat, 4, 0), (1 - summary.seat, WIDTH - _COLUMN, WIDTH - 3)):
        art.fill(index.PLAYER_COLOURS[summary.people[seat][2]], bar_x, top, 3, 4 * LINE_HEIGHT)
        figures = game.tallies[RACES_WON + seat], game.tallies[FUMBLES + seat], game.best_runs[seat]
        for row, figure in enumerate((summary.pace(seat),) + figures):
            y = top + row * LINE_HEIGHT
            text.write(art, str(figure), index.PLAIN, y, x, x + _COLUMN - 4, -1)
