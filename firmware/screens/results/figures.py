"""The table of both players' figures, on the lower half of the result."""

from micropython import const

from firmware.draw import index, text
from firmware.draw.art import Art
from firmware.draw.layout import LINE_HEIGHT, ROWS_Y, WIDTH
from firmware.game.match import FUMBLES, RACES_WON
from firmware.summary import Summary

_COLUMN = const(30)
_NAMES = ("cards a minute", "races won", "fumbles", "best run")


def draw_figures(art: Art, summary: Summary) -> None:
    game, top = summary.match, ROWS_Y + 3 * LINE_HEIGHT
    for row, name in enumerate(_NAMES):
        text.write(art, name, index.FAINT, top + row * LINE_HEIGHT, _COLUMN, WIDTH - _COLUMN, -1)
    for seat, x, bar_x in ((summary.seat, 4, 0), (1 - summary.seat, WIDTH - _COLUMN, WIDTH - 3)):
        art.fill(index.PLAYER_COLOURS[summary.people[seat][2]], bar_x, top, 3, 4 * LINE_HEIGHT)
        figures = game.tallies[RACES_WON + seat], game.tallies[FUMBLES + seat], game.best_runs[seat]
        for row, figure in enumerate((summary.pace(seat),) + figures):
            y = top + row * LINE_HEIGHT
            text.write(art, str(figure), index.PLAIN, y, x, x + _COLUMN - 4, -1)
