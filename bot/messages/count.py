"""The count of a deal, and the end of a match, in words."""

from collections.abc import Iterator

from bot.messages.declarations import calls_of
from bot.messages.message import lines, small
from bot.messages.names import Names
from engine.game.declarations import Call
from engine.game.scoring import Count, Item, Source
from engine.game.seats import Team
from engine.game.sheet import Line, Sheet
from engine.game.view import View
from engine.tally.items import Tally, tally
from engine.tally.verdict import verdict


def count_lines(names: Names, line: Line, *, markdown: bool = False) -> list[str]:
    """Give a deal's outcome and its reason, then each team's items and score."""
    emphasis, quote = ("**", "> ") if markdown else ("", "")
    outcome = f"{emphasis}{_outcome(names, line.deal)}{emphasis}"
    if line.deal.contract is None:
        return [outcome]
    items = tally(names.table.rules, line)
    return [
        f"{outcome} {_reason(names, line.deal)}",
        *(quote + told for told in _team_lines(names, line, items, emphasis)),
        *_notes(names, line, items),
    ]


def count_text(names: Names, line: Line) -> str:
    """Give the same with the outcome and the scores standing out."""
    return lines(*count_lines(names, line, markdown=True))


def last_deal_line(names: Names, view: View) -> str:
    """Recall the last count in small print, with the names of those who played that deal."""
    told = count_lines(names.in_deal(len(view.sheet.lines)), view.sheet.lines[-1])
    return small(names.say("hand-last-deal"), *told)


def winners_line(names: Names, view: View, winners: Team) -> str:
    """Name the winners: the team that is ahead, unless it has forfeited."""
    if forfeiters := names.table.forfeiters:
        return names.say("match-won-by-forfeit", names=names.pair(forfeiters.other))
    total = view.sheet.total
    return names.say(
        "match-won", names=names.pair(winners), won=total[winners], lost=total[winners.other]
    )


def sheet_line(names: Names, sheet: Sheet) -> str:
    """Give the score of every deal, and who came in on the way, in small print."""
    first, second = names.teams
    scores = " · ".join(f"{line.score[first]}–{line.score[second]}" for line in sheet.lines)
    teams = f"{names.team(first)} – {names.team(second)}"
    return lines(
        small(names.say("match-sheet", teams=teams, scores=scores)),
        *(line for deal in range(len(sheet.lines)) for line in arrival_lines(names, deal + 1)),
    )


def arrival_lines(names: Names, deal: int) -> Iterator[str]:
    """Say who took over from a computer at a deal, in small print."""
    for seat in (seat for first, seat in names.arrivals() if first == deal):
        name, computer = names.in_deal(deal).seat(seat), names.in_deal(deal - 1).seat(seat)
        yield small(names.say("match-came-in", name=name, computer=computer, deal=deal))


def _outcome(names: Names, count: Count) -> str:
    if count.contract is None:
        return names.say("count-passed")
    return names.say(f"count-{count.outcome}", name=names.seat(count.contract.taker))


def _reason(names: Names, count: Count) -> str:
    rules = names.table.rules
    if count.capot:
        return names.say("count-why-capot", team=names.pair(count.capot), points=rules.capot_points)
    ground, takers, defenders, needed = verdict(rules, count)
    return names.say(f"count-why-{ground}", takers=takers, defenders=defenders, needed=needed)


def _team_lines(names: Names, line: Line, items: Tally, emphasis: str) -> Iterator[str]:
    say = names.say
    for team in names.teams:
        terms = " ".join(_term(names, item, team) for item in items.items if item.points[team])
        yield say(
            "count-team",
            team=f"{emphasis}{names.team(team)}{emphasis}",
            items=terms.removeprefix("+\u00a0") or say("count-nothing"),
            score=f"{emphasis}{say('count-score', points=line.score[team])}{emphasis}",
        )


def _notes(names: Names, line: Line, items: Tally) -> Iterator[str]:
    if moved := _changing_sides(names, line.deal, items):
        yield moved
    if line.deal.held:
        ended = Sheet((Count(score=line.total),)).winners(names.table.rules)
        yield names.say("count-lapsed" if ended else "count-held", points=line.held)


def _term(names: Names, item: Item, team: Team) -> str:
    points = item.points[team]
    words = names.say(
        f"count-item-{item.source}",
        points=abs(points),
        way="won" if points > 0 else "lost",
        call=names.say(f"call-{item.declarations[0].kind}") if item.declarations else "",
    )
    return f"{'+' if points > 0 else '−'}\u00a0{words}"


def _changing_sides(names: Names, count: Count, items: Tally) -> str | None:
    moved = [(one.seat, one.kind) for item in items.settled for one in item.declarations]
    if count.belote and any(item.source is Source.BELOTE_TAKEN for item in items.settled):
        moved.append((count.belote, Call.BELOTE))
    if not moved:
        return None
    calls = calls_of(names, moved)
    return names.say("count-changes-sides", calls=calls, number=len(moved), outcome=count.outcome)
