"""The manual's diagrams show the firmware's tables. A failure prints the diagram to paste in."""

import pytest

from firmware import routes
from firmware.game.events import LOBBY, SHUFFLING
from firmware.link import pairing
from firmware.opponents.opponent import GONE
from tests.docs.manual import blocks


def of_the_routes():
    arrows = [f"{routes.FIRST} --> {row[0]}" for row in routes.ROUTES if row[3]]
    for name, _, ways, _ in routes.ROUTES:
        arrows += [f"{name} -- {way} --> {target}" for way, target in ways.items()]
    arrows += [
        f"ready -. both are ready .-> {routes.overrule('ready', SHUFFLING, '')}",
        f"play -. the game ends .-> {routes.AFTER_A_GAME}",
        f"play -. the friend has gone .-> {routes.overrule('play', LOBBY, GONE)}",
    ]
    shown = {end for arrow in arrows for end in (arrow.split()[0], arrow.split()[-1])}
    return "flowchart LR", arrows + [row[0] for row in routes.ROUTES if row[0] not in shown]


def of_the_link():
    return "stateDiagram-v2", [
        f"{state} --> {target}: {event}"
        for state, events in pairing.TRANSITIONS.items()
        for event, target in events.items()
    ]


def check(page, kind, lines):
    diagram = f"{kind}\n" + "".join(f"    {line}\n" for line in lines)
    if diagram not in blocks(page, "mermaid"):
        message = f"The diagram in docs/{page} should be:\n\n```mermaid\n{diagram}```"
        pytest.fail(message, pytrace=False)


def test_the_diagram_of_the_routes_is_up_to_date():
    check("architecture.md", *of_the_routes())


def test_the_diagram_of_the_links_states_is_up_to_date():
    check("protocol.md", *of_the_link())


@pytest.mark.parametrize(
    ("row", "line"),
    [
        (("planted", "home", {"on": "ready"}, ()), "planted -- on --> ready"),
        (("planted", "home", {}, ("Words", "Meaning", "play")), "menu --> planted"),
        (("planted", "home", {}, ()), "planted"),
    ],
)
def test_a_planted_route_is_caught_and_drawn(monkeypatch, row, line):
    monkeypatch.setattr(routes, "ROUTES", (*routes.ROUTES, row))
    with pytest.raises(pytest.fail.Exception, match=f"\n    {line}\n"):
        test_the_diagram_of_the_routes_is_up_to_date()


def test_a_planted_change_of_state_is_caught_and_drawn(monkeypatch):
    monkeypatch.setitem(pairing.TRANSITIONS[pairing.LOST], "resume", pairing.SILENT)
    with pytest.raises(pytest.fail.Exception, match="lost --> silent: resume"):
        test_the_diagram_of_the_links_states_is_up_to_date()
