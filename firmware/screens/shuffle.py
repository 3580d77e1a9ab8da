"""The cards go down. Before the first game, each hides the compiling of a part of it."""

from micropython import const

from firmware.draw import index, layout
from firmware.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.art import Art
    from firmware.loader import Loader

_CARD_TICKS = const(3)
GAME_MODULES = (  # for each card, leaves first
    "game.rules game.deck game.digest",
    "game.match",
    "opponents.brain",
    "saves.scoring",
    "input.controls",
    "draw.table_view",
    "sound.tunes",
    "screens.play",
)


class Shuffle(Screen):
    def __init__(self, art: "Art", loader: "Loader") -> None:
        super().__init__()
        self._art = art
        self._loader = loader
        self._ticks = 0
        art.draw_strips(index.CLOTH)

    def takes_presses(self) -> bool:
        return False

    def draw(self, events: int) -> None:
        card, wait = divmod(self._ticks, _CARD_TICKS)
        self._ticks += 1
        if card >= len(GAME_MODULES):
            return
        if wait == 0:
            sheet, row = (
                (index.FAR_BACK, layout.FAR_ROW_AT) if card % 2 else (index.BACK, layout.ROW_AT)
            )
            self._art.draw(sheet, 0, *row[card // 2])
        elif wait == 1:
            for name in GAME_MODULES[card].split():
                self._loader.load("firmware." + name)
