"""A replay as moving pictures, drawn by the firmware's own table."""

import copy
import itertools
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from PIL import Image

from firmware.draw.art import Art
from firmware.draw.layout import HEIGHT, WIDTH
from firmware.game.events import NOBODY, UNFINISHED
from firmware.game.rules import Table
from firmware.screens.table import view
from firmware.ticks import TICK_MS
from sim.hardware.panel import Panel, to_image
from sim.replay.game import Replay
from sim.replay.gif import Still, save_gif

FRAME_MS = 20  # the shortest that browsers honour in a GIF
_GAP_MAX_MS = 3000  # a pause or a pulled cable is cut short
_COUNT_MS = 340
_NEWS_MS = 400
_ENDING_MS = 2500
_CARDS_SHOWN_MAX = 99
_GIF_SIZE = (2 * WIDTH, 2 * HEIGHT)


class _Projector:
    def __init__(self, panel: Panel, art: Art, table: Table) -> None:
        self._panel = panel
        self.view = view.TableView(art, False, table, 0, (0, 1))
        self.owners = [NOBODY, NOBODY]
        self.look_at(table)

    def look_at(self, table: Table) -> None:
        """The view gets a copy, since a replay makes each move before it says when it came."""
        self.view.table = shown = copy.deepcopy(table)
        shown.cards_left = [min(left, _CARDS_SHOWN_MAX) for left in table.cards_left]

    def show(self, ms: int, message: str = "") -> Iterator[bytes]:
        self.view.say(message)
        self.view.show_piles(self.owners)
        self.view.show_row(view.NEAR)
        self.view.show_row(view.FAR)
        self.view.show_packs()
        for _ in range(max(1, ms // FRAME_MS)):
            for _ in range(FRAME_MS // TICK_MS):
                self.view.flush()
            yield bytes(self._panel.pixels)


def frames(replay: Replay) -> Iterator[bytes]:
    """The screen every FRAME_MS, with seat 0 at the bottom."""
    panel: Any = Panel()  # it has the one method of a Display that Art needs
    with closing(Art(panel)) as art:
        table = replay.deal()
        projector = _Projector(panel, art, table)
        for _ in projector.show(_NEWS_MS):  # until all is drawn
            pass
        shown_ms, countdown = 0, "READY"
        for time_ms, landed in replay.run(table):
            if landed:
                yield from projector.show(min(time_ms - shown_ms, _GAP_MAX_MS))
                shown_ms = time_ms
                projector.look_at(table)
                for move in landed:
                    projector.owners[move.pile] = move.seat
                    projector.view.move_card(move.seat, move.slot, view.FLIP)
                    projector.view.strike(move.seat, move.pile, time_ms // TICK_MS)
            else:
                for count in (3, 2, 1):
                    yield from projector.show(_COUNT_MS, f"{countdown} {count}")
                countdown = "STUCK"
                projector.owners = [NOBODY, NOBODY]
                projector.look_at(table)
                yield from projector.show(_NEWS_MS, "SPIT!")
                shown_ms += 3 * _COUNT_MS + _NEWS_MS
        ending = "ALL OUT!" if 0 in table.cards_left else "NO MOVES"
        yield from projector.show(_ENDING_MS, "" if table.outcome() == UNFINISHED else ending)


def film(replay: Replay, path: Path) -> None:
    def stills() -> Iterator[Still]:
        for pixels, repeats in itertools.groupby(frames(replay)):
            yield (
                to_image(pixels).resize(_GIF_SIZE, Image.Resampling.NEAREST),
                FRAME_MS * sum(1 for _ in repeats),
            )

    save_gif(stills(), path)
