"""Reads the manual's pages."""

import re

from spit.paths import ROOT


def blocks(page, language):
    """The text of each fenced block in that language."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.S | re.M)
