"""Remakes docs/images/page.png: `python -m tests.spit.web.picture`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from spit.paths import ROOT
from spit.web import build
from tests.spit.web import playing
from tools.browser import DESKTOP, PHONE, Tab, chromium

HEIGHT, GAP = 480, 10


def photograph(tab):
    image = Image.open(BytesIO(tab.page.screenshot()))
    return image.resize((image.width * HEIGHT // image.height, HEIGHT), Image.Resampling.LANCZOS)


def main():
    with TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "spit.html")
        path.write_bytes(build.page())
        phone, desktop = Tab(browser, PHONE), Tab(browser, DESKTOP)
        for tab in (phone, desktop):
            tab.open(path.as_uri())
        phone.wait(600)
        playing.touch(phone, "Play")
        playing.touch(phone, "[Ready]")
        playing.deal(phone, lambda: None)
        phone.wait(1000)
        playing.tap(phone, playing.CARDS[0])
        desktop.page.click("#two")
        desktop.wait(2300)  # until they are linked, and the cards in the heading are still
        left, right = photograph(phone), photograph(desktop)
    both = Image.new("RGB", (left.width + GAP + right.width, HEIGHT), "white")
    both.paste(left)
    both.paste(right, (left.width + GAP, 0))
    both.save(ROOT / "docs" / "images" / "page.png", optimize=True)


if __name__ == "__main__":
    main()
