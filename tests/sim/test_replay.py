import json

import pygame
import pytest
from PIL import Image

from sim.replay.file import parse, to_text
from sim.replay.film import frames
from sim.scripted.reader import read_table
from spit import main
from tests.helpers import RECORDED

GAME = RECORDED[0]
TEXT = json.dumps(GAME["replay"])


def changed(**fields):
    return json.dumps(GAME["replay"] | fields).encode()


def format_2(**fields):
    return changed(**{"format": 2, "rules": {}, "extra_spits": []} | fields)


def test_a_game_by_the_printed_rules_is_written_as_format_2_too():
    replay = parse(changed(format=1))
    text = to_text(replay)
    assert json.loads(text)["format"] == 2
    assert parse(text.encode()) == replay


def run(tmp_path, capsys, data, *options):
    path = tmp_path / "game.json"
    path.write_bytes(data)
    return main(["replay", str(path), *options]), *capsys.readouterr()


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
        ),
        json.dumps(GAME["replay"], indent="\t", sort_keys=True).replace("\n", "\r\n").encode(),
        f"\n {TEXT}\n\n".encode(),
        changed(first_claim=1.0, note="more fields do no harm"),
        format_2(),
    ],
    ids=range(9),
)
def test_a_replay_gives_the_same_result_however_it_was_saved(data, tmp_path, capsys):
    status, out, _ = run(tmp_path, capsys, data, "--result")
    assert (status, json.loads(out)) == (0, GAME["result"])


BAD = {
    "is empty": b" \n",
    "is cut short": TEXT[:200].encode(),
    "not JSON in UTF-8": b"\x89PNG\r\n",
    "line 3 column 12": b'\n\n{"format": one}',
    "too deep": b"[" * 500_000,
    "a JSON object": b"[1]",
    "from a newer Spit!": changed(format=3),
    '"format" is "1"': changed(format="1"),
    "too large": TEXT.encode() + b" " * (1 << 20),
    '"moves" is missing': b'{"format": 1, "packs": [], "first_claim": 0}',
    "pack has 4 entries": changed(packs=[[1] * 5, [1] * 4]),
    "a card of seat 0's pack is 10": changed(packs=[[10] * 5, [1] * 5]),
    '"first_claim" is true': changed(first_claim=True),
    "move 1's seat is 2": changed(moves=[[0, 2, 0, 0]]),
    "move 1's slot is -1": changed(moves=[[0, 0, -1, 0]]),
    "move 1's pile is 2": changed(moves=[[0, 0, 0, 2]]),
    "move 1's time is NaN": changed(moves=[[float("nan"), 0, 0, 0]]),
    "move 2 is earlier": changed(moves=[[5, 0, 0, 0], [4, 0, 0, 0]]),
    "seat 0's second": changed(moves=[[5, 0, 0, 0], [5, 1, 0, 0], [5, 0, 1, 0]]),
    '"rules" is missing': changed(format=2, extra_spits=[]),
    '"extra_spits" is missing': changed(format=2, rules={}),
    '"rules" is not an object': format_2(rules=[]),
    'the rule "jokers" is unknown': format_2(rules={"wrap": True, "jokers": False}),
    r'the rule "a\nb" is unknown': format_2(rules={"a\nb": True}),
    'the rule "wrap" is "no"': format_2(rules={"wrap": "no"}),
    '"extra_spits" is not a list': format_2(extra_spits=None),
    "extra spit 2 has 1 entries": format_2(extra_spits=[[1, 2], [3]]),
    "a card of extra spit 1 is 10": format_2(extra_spits=[[1, 10]]),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_gets_one_line_that_names_the_cause(cause, tmp_path, capsys):
    status, out, err = run(tmp_path, capsys, BAD[cause], "--result")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "gone.json")]) == 1
    assert "gone.json: No such file" in capsys.readouterr().err


def test_a_gif_shows_the_game_to_its_end(tmp_path, capsys):
    short = changed(
        packs=[[4, 5, 6, 7, 3], [0] * 5], moves=[[4000 + 300 * n, 0, n, 0] for n in range(4)]
    )
    assert run(tmp_path, capsys, short, "--gif", str(tmp_path / "game.gif"))[0] == 0
    with Image.open(tmp_path / "game.gif") as gif:
        assert (gif.size, gif.n_frames > 15) == ((320, 256), True)
        gif.seek(gif.n_frames - 1)
        red, green, blue = gif.convert("RGB").getpixel((250, 90))
        assert min(red, green) > 200 > blue  # the gold of "ALL OUT!"


@pytest.mark.parametrize(
    ("extra_spits", "piles", "message"), [([[7, 3]], (7, 2), "ALL OUT!"), ([], (4, 7), "")]
)
def test_the_film_obeys_the_rules_and_shows_extra_spits(extra_spits, piles, message):
    data = format_2(
        packs=[[3, 3, 4, 2, 3], [0, 0, 0, 0, 7]],
        moves=[[0, 0, 0, 0], [1, 0, 1, 0], [2, 0, 2, 0], [3, 0, 3, 1]],
        rules={"equal": True, "play_out": True},
        extra_spits=extra_spits,
    )
    *_, last = frames(parse(data))
    assert (read_table(last).piles, read_table(last).message) == (piles, message)


def test_ctrl_q_closes_the_replays_window(tmp_path, capsys, monkeypatch):
    ctrl_q = pygame.Event(
        pygame.KEYDOWN, key=pygame.K_q, scancode=pygame.KSCAN_Q, mod=pygame.KMOD_LCTRL
    )
    looks = [[ctrl_q]]
    monkeypatch.setattr("pygame.event.get", lambda: looks.pop() if looks else pytest.fail("open"))
    status, out, _ = run(tmp_path, capsys, TEXT.encode())
    assert (status, json.loads(out)) == (0, GAME["result"])


def test_a_gif_never_overwrites_its_replay(tmp_path, capsys):
    assert run(tmp_path, capsys, TEXT.encode(), "--gif", str(tmp_path / "game.json"))[0] == 1
    assert (tmp_path / "game.json").read_text() == TEXT


def test_the_demo_repeats_by_seed_and_its_recording_gives_its_result(tmp_path, capsys):
    record, png, outputs = tmp_path / "demo.json", tmp_path / "demo.png", []
    for seed in ("8", "7", "7"):
        options = ["--seed", seed, "--record", str(record), "--png", str(png)]
        assert main(["demo", "--headless", *options]) == 0
        outputs.append(capsys.readouterr().out)
    assert outputs[0] != outputs[1] == outputs[2]
    result = json.loads(outputs[2].splitlines()[-1])
    left = ",".join(map(str, result["cards_left"]))
    assert outputs[2].count(f"spit: over outcome={result['outcome']} left={left}\n") == 2
    assert main(["replay", str(record), "--result"]) == 0
    assert json.loads(capsys.readouterr().out) == result
    with Image.open(png) as image:
        assert image.size == (324, 128)
