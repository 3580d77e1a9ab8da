"""Remakes page.png and phone.png in docs/images: `python -m tests.spit.web.picture`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from spit.paths import ROOT
from spit.web import build
from tests.spit.web import playing
from tools.browser import DESKTOP, PHONE, Tab, chromium

IMAGES = ROOT / "docs" / "images"
GAP_PX = 20


def photograph(tab):
    return Image.open(BytesIO(tab.page.screenshot()))


def of_a_desktop(tab):
    tab.page.click("#two")
    tab.wait(2300)  # until they are linked, and the cards in the heading are still
    return photograph(tab)


def of_a_phone(tab):
    """Upright with a card touched, and then on its side with the drawn buttons."""
    tab.wait(600)
    playing.touch(tab, "Play")
    playing.touch(tab, "[Ready]")
    playing.deal(tab, lambda: None)
    tab.wait(1000)
    playing.tap(tab, playing.CARDS[0])
    upright = photograph(tab)
    tab.page.tap("#buttons")
    tab.page.set_viewport_size({"width": upright.height, "height": upright.width})
    for wait_ms in (600, 2500):  # a pause, after which the cards show their arrows
        playing.tap_button(tab, "start")
        tab.wait(wait_ms)
    sideways = photograph(tab)
    both = Image.new("RGB", (upright.width + GAP_PX + sideways.width, upright.height), "white")
    both.paste(upright)
    both.paste(sideways, (upright.width + GAP_PX, (upright.height - sideways.height) // 2))
    return both


def main():
    with TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "spit.html")
        path.write_bytes(build.page())
        for name, device, take in (("page", DESKTOP, of_a_desktop), ("phone", PHONE, of_a_phone)):
            tab = Tab(browser, device)
            tab.open(path.as_uri())
            take(tab).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
