"""Makes the golden screens and the manual's pictures. Run `python -m tools.pictures`.

`python -m bench --plot docs/images/latency.png` makes the one that needs the emulator.
"""

import itertools
from collections.abc import Iterator

import pygame
from PIL import Image

from sim import ROOT
from sim.drive.demo import Demo
from sim.replay.gif import save_gif
from sim.window.scene import Overview, Scene, scene_size
from tools.screens import TOURS

GOLDEN = ROOT / "tests" / "golden"
IMAGES = ROOT / "docs" / "images"
_DEMO_SEED = 3
_FRAME_MS = 80
_GALLERY = ("menu", "ready", "table", "table-fumble", "lesson", "cable", "result-win", "champion")


def _grid(images: list[Image.Image], columns: int, scale: int) -> Image.Image:
    width, height = (scale * side + 8 for side in images[0].size)
    sheet = Image.new("RGB", (columns * width, -(-len(images) // columns) * height), "#20242c")
    for index, image in enumerate(images):
        big = image.resize((width - 8, height - 8), Image.Resampling.NEAREST)
        sheet.paste(big, (index % columns * width + 4, index // columns * height + 4))
    return sheet


def _demo_frames() -> Iterator[tuple[Image.Image, int]]:
    demo = Demo(_DEMO_SEED)
    surface = pygame.Surface([2 * side for side in scene_size(2)], depth=32)
    scene = Scene(surface, demo.simulation.consoles)
    demo.simulation.advance(600)
    while not demo.is_over():
        demo.simulation.advance(_FRAME_MS)
        scene.draw(Overview())
        yield Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")), _FRAME_MS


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
    samples = [image for image, _ in itertools.islice(_demo_frames(), 0, None, 30)]
    save_gif(_demo_frames(), IMAGES / "game.gif", _grid(samples, 4, 1).quantize(255))


if __name__ == "__main__":
    main()
