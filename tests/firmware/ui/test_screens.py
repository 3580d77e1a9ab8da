import pytest
from firmware.ui import art, text
from PIL import Image, ImageChops

from sim import ROOT
from sim.drive import tour
from tests.helpers import solo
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


def test_the_art_file_is_what_the_script_paints():
    painted, stored = paint.paint(), (ROOT / "firmware" / "ui" / "art.bin").read_bytes()
    # Versions of Pillow may shade a few edge pixels differently.
    differing = sum(ours != theirs for ours, theirs in zip(painted, stored, strict=True))
    assert differing < 200, "run python -m tools.paint"


def test_both_drawing_paths_give_the_same_test_card():
    simulation, console = solo()
    tour.choose(simulation, console, "checkup")
    width, height, _ = art.SHEETS[art.TEST_CARD]
    by_displayio, direct = (console.image().crop((x, 91, x + width, 91 + height)) for x in (8, 88))
    assert by_displayio.tobytes() == direct.tobytes()
    assert direct.getpixel((0, 0)) == (255, 0, 0)


def test_a_row_survives_text_that_the_font_lacks():
    simulation, console = solo()
    console.parts.settings["SPIT_LINK"] = "fé" + "x" * text.COLUMNS
    console.restart()
    tour.wait_for_text(simulation, console, "Bad SPIT_LINK: f??xx")
    assert not console.failure
