"""The rows of the ready screen: each has a key, and a name, a value and a meaning."""

from firmware.game.house_rules import HOUSE_RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Iterator, Lobby, Opponent


def read_words() -> "dict[str, str]":
    with open(__file__.rpartition("agenda")[0] + "house_rules.txt") as file:
        return {line.split("|")[0]: line.strip().partition("|")[2] for line in file}


def agenda(
    lobby: "Lobby", opponent: "Opponent", words: "dict[str, str]"
) -> "Iterator[tuple[str, tuple[str, str, str]]]":
    half, moved = lobby.rules["deck"] // 2, lobby.head_start() * (1 - 2 * opponent.seat)
    yield "opponent", opponent.describe()
    yield "who", ("Who plays", ">", "Bring in named players")
    packs = f"< {half - moved} cards to {half + moved} >"
    yield "packs", ("Packs", packs, "Fewer cards is a head start")
    for key, values in HOUSE_RULES:
        if key == "players" and opponent.has_levels:
            continue
        if key != "all_play" or lobby.series.is_championship:
            value = lobby.rules[key]
            name, *choices = words.get(key, key + "|{}:").replace("{}", str(value)).split("|")
            called, _, meaning = choices[min(values.index(value), len(choices) - 1)].partition(":")
            yield key, (name, f"< {called} >", meaning)
