"""What a tournament's people are called. No two have the same name."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from bot.features.tournaments.tournament import Tournament
from bot.messages.text import escape, sent_length
from bot.table.people import Person
from engine.tournament.seating import is_computer
from render.names import shortened, told_apart
from render.style import Nameplate, Say

_SHORT = 20


class EntrantNames:
    def __init__(self, say: Say, tournament: Tournament) -> None:
        self._say = say
        people = tuple((key, one.person) for key, one in tournament.entrants.items())
        self._plates, self._short = _named(say, people)

    def plate(self, entrant: int) -> Nameplate:
        if is_computer(entrant):
            return Nameplate(self._say("evening-computer"), computer=True)
        return self._plates[entrant]

    def plain(self, entrant: int) -> str:
        """For a label, alt text or a file, which are not markdown."""
        return self.plate(entrant).name

    def one(self, entrant: int) -> str:
        return "🤖" if is_computer(entrant) else self._short[entrant]

    def team(self, entrants: Sequence[int], withdrawn: Collection[int] = ()) -> str:
        """`Ada & Ben`, `Ada & 🤖`, `🤖 Computers`."""
        if all(map(is_computer, entrants)):
            return self._say("evening-computers", count=len(entrants))
        in_order = sorted(entrants, key=is_computer)
        return " & ".join(self.one(one) + (" 🚪" if one in withdrawn else "") for one in in_order)


@lru_cache(maxsize=64)
def _named(
    say: Say, people: tuple[tuple[int, Person], ...]
) -> tuple[dict[int, Nameplate], dict[int, str]]:
    numbers = [number for number, _ in people]
    given = [Nameplate(one.name or say("name-forgotten"), one.username) for _, one in people]
    plates = told_apart(given, [say("evening-computer"), "🤖"])
    cut = shortened([one.name for one in plates], lambda name: sent_length(escape(name)) <= _SHORT)
    return dict(zip(numbers, plates, strict=True)), dict(
        zip(numbers, map(escape, cut), strict=True)
    )
