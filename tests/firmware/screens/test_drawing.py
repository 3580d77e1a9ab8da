from firmware.draw import index
from tests.helpers import solo
from tools import tour


def test_both_drawing_paths_give_the_same_test_pattern():
    simulation, console = solo()
    tour.choose(simulation, console, "checkup")
    width, height = index.SHEETS[index.TEST_PATTERN][2:4]
    by_displayio, direct = (console.image().crop((x, 91, x + width, 91 + height)) for x in (8, 88))
    assert by_displayio.tobytes() == direct.tobytes()
    assert direct.getpixel((0, 0)) == (255, 0, 0)


def test_a_row_survives_text_that_the_font_lacks():
    simulation, console = solo()
    console.loop.seats.friend.warnings = lambda: ("fé" + "x" * 80,)
    tour.wait_for_text(simulation, console, "f??xx")
    assert not console.failure
