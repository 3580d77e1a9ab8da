"""A GIF shows what it was given, and is written without holding its frames."""

import weakref

import pytest
from PIL import Image, ImageSequence

from sim.replay.gif import save_gif


def still(n):
    image = Image.new("RGB", (40, 30), "darkgreen")
    image.paste((255, n % 3, 0), (n % 30, 5, n % 30 + 8, 15))
    return image


@pytest.mark.parametrize("one_palette", [False, True])
def test_every_pixel_and_duration_comes_back(tmp_path, one_palette):
    palette = still(0).quantize(255) if one_palette else None
    save_gif([(still(n), 20) for n in (0, 3, 3, 12, 0)], tmp_path / "a.gif", palette)
    with Image.open(tmp_path / "a.gif") as gif:
        seen = [
            (frame.convert("RGB").tobytes(), frame.info["duration"])
            for frame in ImageSequence.Iterator(gif)
        ]
    assert seen == [(still(n).tobytes(), ms) for n, ms in ((0, 20), (3, 40), (12, 20), (0, 20))]


def save_all_at_once(stills, path):
    save_gif(list(stills), path)


@pytest.mark.parametrize(("save", "is_level"), [(save_gif, True), (save_all_at_once, False)])
def test_few_images_are_alive_at_once(tmp_path, monkeypatch, save, is_level):
    made, alive, start = [], [], Image.Image.__init__

    def count(image):
        start(image)
        made.append(weakref.ref(image))
        alive.append(sum(ref() is not None for ref in made))

    monkeypatch.setattr(Image.Image, "__init__", count)
    save(((still(n), 20) for n in range(40)), tmp_path / "a.gif")
    assert (max(alive) < 25) == is_level


def test_an_interrupted_film_leaves_the_old_one(tmp_path):
    def stills():
        yield from ((still(n), 20) for n in range(5))
        raise KeyboardInterrupt

    (tmp_path / "a.gif").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        save_gif(stills(), tmp_path / "a.gif")
    assert (tmp_path / "a.gif").read_bytes() == b"old"
