"""Every link in the manual leads to a file that exists, and to a heading that it has."""

import re

import pytest

from spit.paths import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for link in re.findall(r"\]\((?!https?://)([^)]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert broken_links(page) == []


@pytest.mark.parametrize("planted", ["gone.md", "gone.png", "other.md#gone", "#gone", "#comment"])
def test_a_planted_broken_link_is_caught(tmp_path, planted):
    (tmp_path / "other.md").write_text("## The file, `keys.ini`\n")
    page = tmp_path / "page.md"
    page.write_text(
        "# Top\n```sh\n# comment\n```\n"
        f"[good](#top) [good](other.md#the-file-keysini) [on two\nlines]({planted})\n"
    )
    assert broken_links(page) == [planted]
