"""Makes the golden screens and the manual's pictures. Run `python -m tools.pictures`."""

import itertools
import random
from collections.abc import Iterator

import pygame
from PIL import Image

from sim import ROOT
from sim.console import Console
from sim.replay.gif import Still, save_gif
from sim.scripted.bot import Bot
from sim.scripted.timeline import Script
from sim.simulation import Simulation
from sim.window.scene import Overview, Scene, scene_size
from tools import tour
from tools.screens import TOURS, family, show_title

GOLDEN = ROOT / "tests" / "golden"
IMAGES = ROOT / "docs" / "images"
_DEMO_SEED = 9  # a close game, with runs, that ends with someone out
_FRIENDS = (("Zuri", 8, 0), ("Max", 1, 1))
_CARD_MS = (300, 750)
_FRAME_MS = 30
_RESULT_MS = 2500
_HELP_HEIGHT = 72  # of the tips and function keys, under the consoles
_GALLERY = ("menu", "ready", "table", "table-fumble", "lesson", "cable", "result-win", "champion")


def _grid(images: list[Image.Image], columns: int, scale: int) -> Image.Image:
    width, height = (scale * side + 8 for side in images[0].size)
    sheet = Image.new("RGB", (columns * width, -(-len(images) // columns) * height), "#20242c")
    for index, image in enumerate(images):
        big = image.resize((width - 8, height - 8), Image.Resampling.NEAREST)
        sheet.paste(big, (index % columns * width + 4, index // columns * height + 4))
    return sheet


def _player(console: Console, rng: random.Random) -> Script:
    bot = Bot(console, console.parts.panel.pixels, rng, _CARD_MS)
    yield 900
    yield from bot.tap("a")
    yield rng.uniform(700, 1200)
    yield from bot.tap("a")
    while not console.read().table:
        yield 100
    yield from bot.play_cards()


def _demo(seed: int) -> Iterator[tuple[list[Console], int]]:
    """Two friends, from the title to the result. Gives their consoles, and how long to look."""
    simulation = Simulation(seed=seed)
    consoles = simulation.consoles
    for cards in range(6):
        for console in consoles:
            show_title(console.parts.panel, cards)
        yield consoles, 180 if cards else 600
    for console, person in zip(consoles, _FRIENDS, strict=True):
        console.saved = family(person).to_bytes()
    tour.wait_for_text(simulation, consoles[0], "Play your friend")
    for index, console in enumerate(consoles):
        simulation.start(_player(console, random.Random(f"{seed}/{index}")))
    while "A: play again" not in consoles[0].read().text:
        simulation.advance(_FRAME_MS)
        yield consoles, _FRAME_MS
    yield consoles, _RESULT_MS


def _demo_frames() -> Iterator[Still]:
    surface, scene = pygame.Surface([2 * side for side in scene_size(2)], depth=32), None
    width, height = surface.size
    for consoles, ms in _demo(_DEMO_SEED):
        scene = scene or Scene(surface, consoles)
        scene.draw(Overview())
        image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        yield image.crop((0, 0, width, height - _HELP_HEIGHT)), ms


def main() -> None:
    shots = {name: image for tour in TOURS for name, image in tour()}
    for old in GOLDEN.glob("*.png"):
        old.unlink()
    for name, image in shots.items():
        image.save(GOLDEN / f"{name}.png")
    _grid([shots[name] for name in _GALLERY], 4, 2).save(IMAGES / "screens.png")
    _grid([shots["table"]], 1, 3).save(IMAGES / "table.png")
    _grid([shots["checkup"]], 1, 3).save(IMAGES / "checkup.png")
    pygame.display.init()  # converting pixel formats needs it, though no window opens
    samples = [image for image, _ in itertools.islice(_demo_frames(), 0, None, 60)]
    save_gif(_demo_frames(), IMAGES / "game.gif", _grid(samples, 4, 1).quantize(255))


if __name__ == "__main__":
    main()
