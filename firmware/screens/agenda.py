"""The ready screen's rows. Making a string is slow, so each is worded only when it is shown."""

from firmware.game.house_rules import HOUSE_RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Lobby, Opponent


def read_words() -> "list[str]":
    with open(__file__.rpartition("agenda")[0] + "house_rules.txt") as file:
        return list(file)


class Agenda:
    def __init__(self, lobby: "Lobby", opponent: "Opponent", words: "list[str]") -> None:
        self._lobby, self._opponent = lobby, opponent
        self._words = words
        self.keys = ["opponent", "who", "packs"] + [key for key, _ in HOUSE_RULES]
        if opponent.has_levels:
            self.keys.remove("players")
        if not lobby.series.is_championship:
            self.keys.remove("all_play")

    def __len__(self) -> int:
        return len(self.keys)

    def __getitem__(self, row: int) -> "tuple[str, str, str]":
        """Its name, its value, and what that means."""
        key, lobby = self.keys[row], self._lobby
        if key == "opponent":
            return self._opponent.describe()
        if key == "who":
            return "Who plays", ">", "Bring in named players"
        if key == "packs":
            packs = "< {} cards to {} >".format(*lobby.packs(self._opponent.seat))
            return "Packs", packs, "Fewer cards is a head start"
        value, start = lobby.rules[key], key + "|"
        line = ([line for line in self._words if line.startswith(start)] + [2 * start + "{}:"])[0]
        _, name, *choices = line.strip().replace("{}", str(value)).split("|")
        choice = choices[min(dict(HOUSE_RULES)[key].index(value), len(choices) - 1)]
        called, _, meaning = choice.partition(":")
        return name, f"< {called} >", meaning
