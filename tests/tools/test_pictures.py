import pytest
from PIL import Image, ImageChops

from firmware.draw import index
from sim import ROOT
from sim.scripted.reader import read_screen
from tests import words
from tests.error_reader import read_error
from tests.firmware.draw.proofs import cut_off_lines
from tools import paint
from tools.screens import TOURS

WORDLESS = ("title", "shuffle")
ERROR_SCREENS = ("too-old", "missing-file", "error")  # in a font of their own


@pytest.mark.parametrize("visit", TOURS, ids=lambda visit: visit.__name__)
def test_each_screen_matches_its_golden_picture_and_can_be_read(visit, tmp_path, monkeypatch):
    cut_off = cut_off_lines(monkeypatch)
    for name, image in visit():
        reading = read_screen(paint.rgb565(image))
        if name in ERROR_SCREENS:
            assert words.RESTART in read_error(image), name
        else:
            assert reading.table or (reading.heading and reading.lines) or name in WORDLESS, name
        with Image.open(ROOT / "tests" / "golden" / f"{name}.png") as golden:
            if ImageChops.difference(golden, image).getbbox():
                image.save(tmp_path / f"{name}.png")
                pytest.fail(
                    f"see {tmp_path / name}.png; if it is right, run python -m tools.pictures"
                )
    assert not cut_off


def test_the_art_is_small_enough_and_cards_start_sectors():
    assert index.ART_BYTES <= 840_000
    for sheet in (index.PILE, index.NEAR_CARD, index.FAR_CARD):
        assert [size % 512 for size in index.SHEETS[sheet][:2]] == [0, 0]


def test_the_art_file_and_its_index_are_what_the_script_paints():
    painted, source = paint.paint()
    assert source == (paint.FOLDER / "index.py").read_text()
    stored = (paint.FOLDER / "art.bin").read_bytes()
    # Versions of Pillow may shade a few edge pixels differently.
    differing = sum(ours != theirs for ours, theirs in zip(painted, stored, strict=True))
    assert differing < 200, "run python -m tools.paint"
