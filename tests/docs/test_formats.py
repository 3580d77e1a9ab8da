"""The samples in docs/formats.md are files that the product reads as the page says."""

import json

from sim.replay import file
from sim.window.bindings import USUAL, Bindings
from sim.window.keyboard import PLACES
from tests.docs.manual import blocks


def test_the_replay_has_the_result_that_is_shown():
    replay, result = blocks("formats.md", "json")
    assert file.parse(replay.encode()).result() == json.loads(result)


def test_the_keys_file_changes_only_the_buttons_that_it_names(tmp_path):
    (text,) = blocks("formats.md", "ini")
    path = tmp_path / "keys.ini"
    path.write_text(text, encoding="utf-8")
    assert Bindings(path).places == USUAL | {(0, "a"): PLACES["Space"], (1, "b"): PLACES["Num1"]}
