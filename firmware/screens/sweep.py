"""Sweeps the table away when a game is over. Each stroke hides the compiling of a part."""

from firmware.draw.layout import HEIGHT, WIDTH
from firmware.draw.page import PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.art import Art
    from firmware.loader import Loader
    from firmware.saves.scorecard import Scorecard
    from firmware.saves.store import Store

_PARTS = ("saves.player", "saves.scoring", "screens.greeting", "screens.summary", "screens.result")


def sweep(art: "Art", loader: "Loader", card: "Scorecard", store: "Store") -> None:
    width = WIDTH // len(_PARTS) // 2
    for stroke, name in enumerate(_PARTS):  # from both sides, so that the piles go last
        art.fill(PAPER, stroke * width, 0, width, HEIGHT)
        art.fill(PAPER, WIDTH - (stroke + 1) * width, 0, width, HEIGHT)
        loader.load(name)
    loader.load("saves.scoring").score(card, store)
    loader.forget("screens.sweep")
