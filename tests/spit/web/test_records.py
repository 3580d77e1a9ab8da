"""The page never loses records: not to a reload, another tab, damage or an import."""

import json

import pytest

from firmware.saves import player, spare
from firmware.saves.store import LIGHTS, SOUND, Store
from spit.paths import ROOT
from tests import words
from tests.spit.web.playing import answer, export, go_to, press, reload, until
from tools.browser import PHONE

pytestmark = pytest.mark.browser

RELEASED = ROOT / "tests" / "released"
# Returns at once, and presses D at a time on the real clock, so that two tabs can do it together.
PRESS_AT = """time => void scheduler.postTask(() => {
    for (const type of ["keydown", "keyup"]) {
        dispatchEvent(new KeyboardEvent(type, { code: "KeyD" }));
    }
    while (Date.now() < time);
    advance(120);
}, { priority: "user-blocking" })"""


def open_setting(tab, name):
    go_to(tab, words.SETTINGS)
    press(tab, "g")
    go_to(tab, name)


def choose_file(tab, contents, name="mine.nvm"):
    if not tab.page.is_visible("#transfer"):
        tab.page.click("#records")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.click("#transfer button:text('Import')")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": contents})


def names(saved):
    return [each.name() for each in map(Store(saved).player, range(8)) if each.exists()]


def test_a_change_is_kept_at_once_and_the_sound_button_agrees_with_settings(start):
    def both():
        return tab.read().chosen, tab.page.get_attribute("#sound", "aria-pressed")

    tab = start()
    open_setting(tab, "Sound")
    press(tab, "a", "a")
    assert both() == ("Sound < Off >", "false")
    reload(tab)
    open_setting(tab, "Sound")
    assert both() == ("Sound < Off >", "false")
    press(tab, "d")
    for expected in (("Sound < Off >", "false"), ("Sound < Low >", "true")):
        tab.page.click("#sound")
        tab.wait(300)
        assert both() == expected
    tab.page.click("#sound")
    reload(tab)
    tab.page.click("#two")
    tab.wait(100)
    assert tab.page.locator(".screen").count() == 2
    assert both()[1] == "false"


def test_two_tabs_keep_each_others_changes_even_in_the_same_instant(start):
    first = start()
    second = start(beside=first)
    go_to(first, "Players")
    press(first, "g")
    go_to(first, words.NEW_PLAYER)
    press(first, "Enter", "b", "Enter")
    assert len(added := names(export(first))) == 2
    open_setting(second, "Lights")
    reload(first)
    open_setting(first, "Sound")
    for _ in range(5):
        soon = first.page.evaluate("Date.now() + 100")
        for tab in (first, second):
            tab.page.evaluate(PRESS_AT, soon)
        for tab in (first, second):
            tab.wait(100)
    until(second, lambda: Store(export(second)).data[SOUND] == 3)  # with no reload
    reload(first)
    saved = export(first)
    assert (names(saved), saved[SOUND], saved[LIGHTS]) == (added, 3, 3)


def test_a_releases_records_are_found_and_can_move_to_another_browser(start, tmp_path):
    sample = json.loads((RELEASED / "browser-2.json").read_text())["spit.nvm.0"]
    old, new = start(nvm=sample), start(PHONE)
    go_to(old, "Records")
    press(old, "g")
    assert {"All games 1-0", "Longest run 10"} <= set(old.read().lines)
    old.page.click("#sound")  # the first save of this version
    reload(old)
    exported = export(old)
    assert (Store(exported).player().get(player.LONGEST_RUN), exported[SOUND]) == (10, 0)

    choose_file(new, exported, "<b>mine</b>")
    new.page.wait_for_selector("#question[open]")
    new.page.screenshot(path=tmp_path / "question.png")
    asked = answer(new, "yes")
    assert "lost: Player 1 (0 games)" in asked
    assert "<b>mine</b>: Player 1 (1 game)" in asked
    new.page.wait_for_selector("text=Imported")
    new.page.screenshot(path=tmp_path / "records.png")
    reload(new)
    assert export(new) == exported
    handhelds = b"\xff" * spare.RECORDS_AT + (RELEASED / "nvm-2.bin").read_bytes()
    choose_file(new, handhelds.ljust(spare.FILE_BYTES, b"\xff"))
    answer(new, "yes")
    new.page.wait_for_selector("text=Imported")
    assert names(export(new)) == ["Player 1", "Bl", "Abc"]


def test_a_bad_file_is_refused_by_its_cause_and_nothing_repeated_says_yes(start):
    tab, good = start(), (RELEASED / "nvm-2.bin").read_bytes()
    before = export(tab)
    for contents, cause in (
        (b"A letter", "is not a file of Spit! records"),
        (b"", "holds no records"),
        (good[:100], "is damaged"),
        (good[:50] + b"?" + good[51:], "is damaged"),
        (b"SPIT\x03" + good[5:], "is from a newer Spit!"),
        (good * 1000, "too big"),
    ):
        choose_file(tab, contents)
        until(tab, lambda cause=cause: cause in tab.page.inner_text("#outcome"))

    def be_asked():
        choose_file(tab, good)
        box = tab.page.wait_for_selector("#question[open] [value=yes]").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    on_yes = be_asked()
    for _ in range(6):
        tab.page.mouse.click(*on_yes)
        tab.wait(400)
    assert tab.page.is_visible("#question")
    tab.wait(1000)
    press(tab, "Enter")
    assert not tab.page.is_visible("#question")
    # A slow second click, where the first one opened the question
    tab.page.evaluate("([x, y]) => dispatchEvent(new PointerEvent('pointerdown', "
                      "{ clientX: x, clientY: y }))", on_yes)  # fmt: skip
    tab.page.set_input_files("#transfer input", RELEASED / "nvm-2.bin")
    tab.page.wait_for_selector("#question[open]")
    tab.wait(1000)
    tab.page.mouse.click(*on_yes)
    assert not tab.page.is_visible("#question")
    assert export(tab) == before


@pytest.mark.parametrize("kind", ["flipped", "text"])
def test_unreadable_records_are_set_aside_and_can_be_had(start, kind):
    lost = bytearray((RELEASED / "nvm-2.bin").read_bytes() if kind == "flipped" else b"not ours")
    lost[5] ^= 1
    tab = start(nvm=lost.hex() if kind == "flipped" else lost.decode())
    assert "set aside" in tab.page.inner_text("#notice")
    tab.page.click("#sound")
    reload(tab)
    assert not tab.page.is_visible("#notice")
    assert export(tab, row=1) == lost


def test_newer_records_are_never_written_over(start):
    newer = b"SPIT\x03" + bytes(range(200))
    tab = start(nvm=newer.hex())
    assert "newer" in tab.page.inner_text("#notice")
    tab.page.click("#sound")
    tab.wait(20)
    choose_file(tab, (RELEASED / "nvm-2.bin").read_bytes())
    answer(tab, "yes")
    tab.page.wait_for_selector("text=cannot be replaced")
    reload(tab)
    assert export(tab) == newer


@pytest.mark.parametrize(
    "script",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('blocked') }",
        "IDBTransaction.prototype.commit = IDBTransaction.prototype.abort",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_it_plays_says_so_and_exports(start, script):
    tab = start(script=script)
    open_setting(tab, "Sound")
    press(tab, "d")
    assert "records will not be kept" in tab.page.inner_text("#notice")
    assert export(tab)[SOUND] == 3
