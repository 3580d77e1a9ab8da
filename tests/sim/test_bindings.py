"""keys.ini, as the window writes it and as people edit it."""

import pygame
import pytest

from sim.window.bindings import USUAL, Bindings
from sim.window.keyboard import PLACES


def test_every_key_that_can_be_bound_comes_back(tmp_path):
    bindings = Bindings(tmp_path / "keys.ini")
    for place in PLACES.values():
        bindings.bind((0, "a"), place)
        assert Bindings(bindings.path).places == bindings.places
        assert bindings.button_at(place) == (0, "a")


@pytest.mark.parametrize(
    "text",
    [
        "[first]\na = Space\nb = Num1\n",
        "\ufeff[ First ]\r\nA: space  # thumb\r\n\r\n    B=NUM 1",
        '[first]\na = "Space"\nb = Num1 ; left hand\n',
    ],
)
def test_an_edited_file_means_the_same(tmp_path, text):
    (path := tmp_path / "keys.ini").write_bytes(text.encode())
    changed = {(0, "a"): pygame.KSCAN_SPACE, (0, "b"): pygame.KSCAN_KP_1}
    assert Bindings(path).places == USUAL | changed


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"a = X", "line 1 comes before [first]"),
        (b"[first]\na X", "line 2 should be like"),
        (b"[first]\na = X\na = Y", "line 3 repeats"),
        (b"[third]", "[third] should be"),
        (b"[first]\njump = X", "no button is called 'jump'"),
        (b"[first]\na = F1", "[first] a cannot be 'F1'"),
        (b"[first]\na = K", "K is the key of both [first] a and [second] b"),
        ("[first]".encode("utf-16"), "saved as UTF-8"),
        pytest.param(b"#" * 10_001, "over 10000 bytes", id="large"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_kept(tmp_path, capsys, data, cause):
    (path := tmp_path / "keys.ini").write_bytes(data)
    bindings = Bindings(path)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert bindings.places == USUAL
    bindings.bind((0, "a"), pygame.KSCAN_X)
    assert "not saved" in capsys.readouterr().err
    assert path.read_bytes() == data
