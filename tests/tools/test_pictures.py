import pytest
from PIL import Image, ImageChops

from sim import ROOT
from tools import paint
from tools.screens import TOURS


@pytest.mark.parametrize("visit", TOURS, ids=lambda visit: visit.__name__)
def test_each_screen_matches_its_golden_picture(visit, tmp_path):
    for name, image in visit():
        with Image.open(ROOT / "tests" / "golden" / f"{name}.png") as golden:
            if ImageChops.difference(golden, image).getbbox():
                image.save(tmp_path / f"{name}.png")
                pytest.fail(
                    f"see {tmp_path / name}.png; if it is right, run python -m tools.pictures"
                )


def test_the_art_file_and_its_index_are_what_the_script_paints():
    painted, index = paint.paint()
    assert index == (paint.FOLDER / "index.py").read_text()
    stored = (paint.FOLDER / "art.bin").read_bytes()
    # Versions of Pillow may shade a few edge pixels differently.
    differing = sum(ours != theirs for ours, theirs in zip(painted, stored, strict=True))
    assert differing < 200, "run python -m tools.paint"
