"""Packs a GIF a frame at a time. Pillow's own `save` holds every frame until the end."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from sim.files import GIF, write_whole

_COLOURS_MAX = 255  # which leaves one to mean "as before"
_TRAILER = b";"

Still = tuple[Image.Image, int]  # with the milliseconds that it lasts


def save_gif(stills: Iterable[Still], path: Path, palette: Image.Image | None = None) -> None:
    """One palette, of up to 255 colours, makes a smaller file."""
    write_whole(path, b"".join(_blocks(stills, palette)), GIF)


def _blocks(stills: Iterable[Still], palette: Image.Image | None) -> Iterator[bytes]:
    before: Image.Image | None = None
    for image, ms in _without_repeats(stills):
        # After the first frame, only the pixels that change are stored.
        change = ImageChops.difference(image, before) if before else None
        box = change.getbbox() if change else None
        patch = image.crop(box).quantize(_COLOURS_MAX, palette=palette, dither=Image.Dither.NONE)
        colours = patch.getpalette() or []
        clear = len(colours) // 3
        patch.putpalette([*colours, 0, 0, 0])
        if change:
            red, green, blue = change.crop(box).split()
            most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            patch.paste(clear, mask=most.point([255] + [0] * 255))
        else:
            yield from GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0]
        yield from GifImagePlugin.getdata(
            patch,
            box[:2] if box else (0, 0),
            duration=ms,
            disposal=1,  # leave the frame showing under the next
            transparency=clear if change else None,
            include_color_table=palette is None,
        )
        before = image
    yield _TRAILER


def _without_repeats(stills: Iterable[Still]) -> Iterator[Still]:
    rest = iter(stills)
    shown, shown_ms = next(rest)
    for image, ms in rest:
        if ImageChops.difference(image, shown).getbbox():
            yield shown, shown_ms
            shown, shown_ms = image, 0
        shown_ms += ms
    yield shown, shown_ms
