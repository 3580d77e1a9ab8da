"""A replay as moving pictures, drawn by the firmware's own table."""

import itertools
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from PIL import Image

from firmware.draw import table_view as view
from firmware.draw.art import Art
from firmware.draw.index import FELT
from firmware.draw.layout import HEIGHT, WIDTH
from firmware.game.events import UNFINISHED
from firmware.game.rules import Table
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
    def __init__(self, panel: Panel, art: Art) -> None:
        self._panel = panel
        art.fill(FELT, 0, 0, WIDTH, HEIGHT)
        self.view = view.TableView(art, False, 0, 1)
        self._heights = [0, 0]
        self.owners = [view.NEITHER, view.NEITHER]
        self._rows = [b"", b""]
        self._piles = b""

    def look_at(self, table: Table) -> None:
        self._rows = [bytes(row) for row in table.rows]
        self._piles, self._heights = bytes(table.piles), list(table.heights)
        for seat in range(2):
            self.view.set_pack(
                seat, table.pack_size(seat), min(table.cards_left[seat], _CARDS_SHOWN_MAX)
            )

    def show(self, ms: int, message: str = "") -> Iterator[bytes]:
        self.view.say(message)
        for _ in range(max(1, ms // FRAME_MS)):
            for _ in range(FRAME_MS // TICK_MS):
                self._draw()
            yield bytes(self._panel.pixels)

    def _draw(self) -> None:
        self.view.show_tops(bytearray(self._piles))
        for seat in range(2):
            self.view.set_pile(seat, self._piles[seat], self.owners[seat], self._heights[seat])
            for slot, card in enumerate(self._rows[seat]):
                self.view.set_card(seat, slot, card, view.AS_USUAL, True)
        self.view.flush()


def frames(replay: Replay) -> Iterator[bytes]:
    """The screen every FRAME_MS, with seat 0 at the bottom."""
    panel: Any = Panel()  # it has the one method of a Display that Art needs
    with closing(Art(panel)) as art:
        projector, table = _Projector(panel, art), replay.deal()
        projector.look_at(table)
        for _ in projector.show(_NEWS_MS):  # until all is drawn
            pass
        shown_ms, countdown = 0, "READY"
        for time_ms, landed in replay.run(table):
            if landed:
                yield from projector.show(min(time_ms - shown_ms, _GAP_MAX_MS))
                shown_ms = time_ms
                for move in landed:
                    projector.owners[move.pile] = move.seat
                    card = table.rows[move.seat][move.slot]
                    projector.view.move_card(move.seat, move.slot, card, view.FLIP)
                    projector.view.strike(move.seat, move.pile, time_ms // TICK_MS)
                projector.look_at(table)
            else:
                for count in (3, 2, 1):
                    yield from projector.show(_COUNT_MS, f"{countdown} {count}")
                countdown = "STUCK"
                projector.owners = [view.NEITHER, view.NEITHER]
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
