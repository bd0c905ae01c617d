"""The lines that a tournament's messages share, and its entrants' names."""

from collections.abc import Collection, Sequence
from datetime import datetime
from functools import lru_cache

from bot.features.tournaments.model.progress import lapses_at
from bot.features.tournaments.model.tournament import EarlyEnd, Round, Status, Tournament, Withheld
from bot.messages.message import lines, small
from bot.messages.terms import house_line
from bot.messages.text import countdown, escape, sent_length
from bot.table.people import Person
from engine.tournament.seating import is_computer
from render.names import shortened, told_apart
from render.style import Nameplate, Say

_SHORT_NAME_LENGTH = 20

_EARLY_ENDS = {
    EarlyEnd.ORGANISER: "evening-ended-organiser",
    EarlyEnd.TOO_FEW: "evening-ended-too-few",
    EarlyEnd.EVERYBODY_GONE: "evening-ended-everybody-gone",
    EarlyEnd.LAPSED: "evening-ended-lapsed",
    EarlyEnd.VENUE_LOST: "evening-ended-place-lost",
}
WITHHELD = {
    Withheld.NO_PERMISSION: "prize-withheld-no-permission",
    Withheld.ABOVE_BOT: "prize-withheld-above-bot",
    Withheld.POWERS: "prize-withheld-powers",
    Withheld.ORGANISER: "prize-withheld-organiser",
    Withheld.TWO_FACTOR: "prize-withheld-two-factor",
    Withheld.REFUSED: "prize-withheld-refused",
}


def title(say: Say, tournament: Tournament) -> str:
    """Return a tournament's name as plain text."""
    return tournament.plan.name or say("fixture-unnamed")


def heading(say: Say, tournament: Tournament) -> str:
    return f"### 🏆 {escape(title(say, tournament))}"


def timestamp(moment: datetime) -> str:
    """Write a day and an hour, which Discord shows on each reader's own clock."""
    seconds = int(moment.timestamp())
    return f"<t:{seconds}:F> (<t:{seconds}:R>)"


def status_line(say: Say, tournament: Tournament) -> str:
    """Say how far a tournament has got, and what comes next."""
    plan, round_ = tournament.plan, tournament.round
    why = say(_EARLY_ENDS[tournament.early_end]) if tournament.early_end else None
    if tournament.voided:
        return say("evening-voided")
    if tournament.status is Status.CANCELLED:
        why = say("evening-ended-nobody-came") if tournament.nobody_came else why
        return lines(say("evening-cancelled"), why)
    if tournament.status is Status.FINISHED:
        return lines(say("evening-finished"), why)
    limit = lapses_at(tournament)
    lapsing = small(say("evening-lapses", time=countdown(limit))) if limit else None
    if round_ is None:
        postponed = say("evening-postponed") if tournament.postponed else None
        if plan.starts_at:
            return lines(say("evening-starts-at", time=timestamp(plan.starts_at)), postponed)
        return lines(say("evening-starts-by-hand"), postponed, lapsing)
    if not round_.over:
        return lines(
            say("evening-round", round=round_.number, rounds=plan.rounds),
            say("evening-overtime") if round_.overtime else None,
            say("evening-pause-follows") if tournament.paused else None,
        )
    over = say("evening-round-over", round=round_.number, rounds=plan.rounds)
    if tournament.next_round_at is None:
        return lines(over, say("evening-paused") if tournament.paused else None, lapsing)
    time = countdown(tournament.next_round_at)
    return lines(over, say("evening-next" if tournament.playing else "evening-deserted", time=time))


def plan_terms(say: Say, tournament: Tournament, *more: str | None) -> str:
    """Give its length, its rule set and any more facts, then its house rules."""
    plan = tournament.plan
    length = say("evening-length", rounds=plan.rounds, deals=plan.deals)
    house = house_line(say, plan.table_rules, length_stated=True)
    return lines(small(length, say(f"choice-{plan.rules.name}"), *more), house and small(house))


def withheld_line(say: Say, tournament: Tournament) -> str | None:
    if (why := tournament.prize_withheld) is None or not tournament.status.ended:
        return None
    name, role = escape(title(say, tournament)), f"<@&{tournament.plan.role_id}>"
    return lines(say("prize-withheld", name=name, role=role), say(WITHHELD[why]))


def fairness(say: Say, tournament: Tournament, round_: Round) -> str | None:
    """Give a duplicate round's hash, and its seed once it is over."""
    # Otherwise each table is dealt from a seed of its own, and shows its own hash.
    if not tournament.plan.duplicate:
        return None
    seed = f"`{round_.seed.secret.hex()}`"
    return lines(
        small(say("evening-hash", round=round_.number, hash=f"`{round_.seed.hash}`")),
        small(say("evening-seed", round=round_.number, seed=seed)) if round_.over else None,
    )


def as_many_as_fit(say: Say, texts: Sequence[str], chars_left: int, between: str = "\n") -> str:
    """Join the first texts that fit in so many characters, and count the others."""
    fitting: list[str] = []
    for text in texts:
        chars_left -= sent_length(text + between)
        if chars_left < 0:
            fitting.append(say("evening-more", count=len(texts) - len(fitting)))
            break
        fitting.append(text)
    return between.join(fitting)


class EntrantNames:
    """What a tournament's people are shown as. No two have the same name."""

    def __init__(self, say: Say, tournament: Tournament) -> None:
        self._say = say
        people = tuple((key, one.person) for key, one in tournament.entrants.items())
        self._plates, self._short = _plates_and_short_names(say, people)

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
def _plates_and_short_names(
    say: Say, people: tuple[tuple[int, Person], ...]
) -> tuple[dict[int, Nameplate], dict[int, str]]:
    numbers = [number for number, _ in people]
    given = [Nameplate(one.name or say("name-forgotten"), one.username) for _, one in people]
    plates = told_apart(given, [say("evening-computer"), "🤖"])
    cut = shortened(
        [one.name for one in plates], lambda name: sent_length(escape(name)) <= _SHORT_NAME_LENGTH
    )
    short_names = dict(zip(numbers, map(escape, cut), strict=True))
    return dict(zip(numbers, plates, strict=True)), short_names
