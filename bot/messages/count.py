"""The count of a deal, and the score sheet, in words."""

from collections.abc import Iterable, Iterator

from bot.messages.cards import contract_name
from bot.messages.declarations import declarations_of
from bot.messages.message import lines, small
from bot.messages.names import Names
from engine.game.declarations import AnnouncementKind
from engine.game.rules import Scoring
from engine.game.scoring import BELOTE_POINTS, Count, Item, Outcome, Source, total
from engine.game.seats import Team
from engine.game.sheet import Line, Sheet
from engine.game.view import View
from engine.tally import Tally, multiplied, multiplier, tally, teams_at_target, verdict
from render.presentation import shown_number


def count_lines(names: Names, line: Line, *, markdown: bool = False) -> list[str]:
    """Give a deal's outcome and its reason, then each team's items and score."""
    emphasis, quote = ("**", "> ") if markdown else ("", "")
    outcome = f"{emphasis}{_outcome(names, line.deal)}{emphasis}"
    if line.deal.contract is None:
        return [outcome, *_why_match_continues(names, line)]
    items = tally(names.table.rules, line)
    return [
        f"{outcome} {_reason(names, line.deal)}",
        *(quote + told for told in _team_lines(names, line, items, emphasis)),
        *_notes(names, line, items),
        *_why_match_continues(names, line),
    ]


def count_text(names: Names, line: Line) -> str:
    """Give `count_lines` with the outcome and the scores standing out."""
    return lines(*count_lines(names, line, markdown=True))


def last_deal_line(names: Names, view: View) -> str:
    """Recall the last count in small print, with the names of those who played that deal."""
    told = count_lines(names.in_deal(len(view.sheet.lines)), view.sheet.lines[-1])
    return small(names.say("hand-last-deal"), *told)


def sheet_line(names: Names, sheet: Sheet) -> str:
    """Give the score of every deal that was played, and who came in on the way, in small print."""
    first, second = names.teams
    scores = " · ".join(_sheet_entry(names, line) for line in sheet.lines if line.deal.contract)
    teams = f"{names.team(first)} – {names.team(second)}"
    return lines(
        small(names.say("match-sheet", teams=teams, scores=scores)) if scores else None,
        *(
            line
            for deal in range(len(sheet.lines))
            for line in arrival_lines(names, sheet, deal + 1)
        ),
    )


def arrival_lines(names: Names, sheet: Sheet, deal: int) -> Iterator[str]:
    """Say who took over from a computer at a deal, in small print."""
    for seat in (seat for first, seat in names.arrivals() if first == deal):
        name, computer = names.in_deal(deal).seat(seat), names.in_deal(deal - 1).seat(seat)
        number = shown_number(names.table.rules, sheet, deal)
        yield small(names.say("match-came-in", name=name, computer=computer, deal=number))


def _sheet_entry(names: Names, line: Line) -> str:
    score = "–".join(str(line.score[team]) for team in names.teams)
    if (contract := line.deal.contract) and contract.value:
        return f"{score}\u00a0({contract_name(names.say, names.table.rules, contract, signs=True)})"
    return score


def _outcome(names: Names, count: Count) -> str:
    if (contract := count.contract) is None:
        return names.say("count-passed")
    name = names.seat(contract.taker)
    if contract.value:
        bid = contract_name(names.say, names.table.rules, contract)
        made = count.outcome is Outcome.MADE
        return names.say("count-bid-made" if made else "count-bid-dedans", name=name, contract=bid)
    return names.say(f"count-{count.outcome}", name=name)


def _reason(names: Names, count: Count) -> str:
    rules = names.table.rules
    ground, takers, defenders, needed = verdict(rules, count)
    return names.say(
        f"count-why-{ground}",
        takers=takers,
        defenders=defenders,
        needed=needed,
        team=names.pair(count.capot) if count.capot else "",
        points=rules.capot_points,
    )


def _team_lines(names: Names, line: Line, items: Tally, emphasis: str) -> Iterator[str]:
    say = names.say
    for team in names.teams:
        yield say(
            "count-team" if any(one.points[team] for one in items.items) else "count-team-nothing",
            team=f"{emphasis}{names.team(team)}{emphasis}",
            items=_terms(names, line.deal, items.items, team),
            score=f"{emphasis}{say('count-score', points=line.score[team])}{emphasis}",
        )


def _notes(names: Names, line: Line, items: Tally) -> Iterator[str]:
    count = line.deal
    if items.flat and count.contract and not count.capot:
        team = count.contract.taker.team
        # One item alone would repeat the verdict's figure.
        if sum(item.points[team] != 0 for item in items.judged) > 1:
            won = _terms(names, count, items.judged, team)
            yield names.say("count-takers-had", items=won, total=total(items.judged)[team])
    if (scoring := names.table.rules.scoring) is not Scoring.BOTH:
        yield names.say("count-scoring", scoring=scoring)
    if moved := _changing_sides(names, count, items):
        yield moved
    if count.held:
        sheet = _sheet_ending_with(names, line)
        ended = sheet and sheet.ends_match(names.table.rules)
        yield names.say("count-lapsed" if ended else "count-held", points=line.held)


def _why_match_continues(names: Names, line: Line) -> Iterator[str]:
    rules, sheet = names.table.rules, _sheet_ending_with(names, line)
    if sheet is None or names.table.stage.ended:
        return
    match teams_at_target(rules, sheet):
        case [team]:
            yield names.say("count-no-trick-no-win", team=names.pair(team), target=rules.target)
        case [_, _]:
            yield names.say("count-level-no-win", points=sheet.total.ns)


def _sheet_ending_with(names: Names, line: Line) -> Sheet | None:
    """Return the table's sheet, unless more deals have been counted since this one."""
    view = names.table.view
    return view.sheet if view and view.sheet.lines[-1:] == (line,) else None


def _terms(names: Names, count: Count, items: Iterable[Item], team: Team) -> str:
    terms = " ".join(_term(names, count, item, team) for item in items if item.points[team])
    return terms.removeprefix("+\u00a0") or names.say("count-nothing")


def _term(names: Names, count: Count, item: Item, team: Team) -> str:
    points, rules = item.points[team], names.table.rules
    times = multiplier(rules, count)
    key = f"count-item-{item.source}"
    if item.source in (Source.BELOTE, Source.BELOTE_TAKEN) and abs(points) > BELOTE_POINTS:
        key = "count-belotes" if item.source is Source.BELOTE else "count-belotes-taken"
    words = names.say(
        key,
        points=abs(points),
        way="won" if points > 0 else "lost",
        call=names.say(f"call-{item.declarations[0].kind}") if item.declarations else "",
        belotes=abs(points) // BELOTE_POINTS,
        game=rules.variant,
        what=multiplied(rules),
        times=times,
        multiplied=points // max(1, times - 1),
    )
    return f"{'+' if points > 0 else '−'}\u00a0{words}"


def _changing_sides(names: Names, count: Count, items: Tally) -> str | None:
    by_source = {item.source: item for item in items.settled}
    moved = []
    if declared := by_source.get(Source.DECLARATIONS_TAKEN):
        moved += [(one.seat, one.kind) for one in declared.declarations]
    if Source.BELOTE_TAKEN in by_source:
        moved += [
            (seat, AnnouncementKind.BELOTE)
            for seat in count.belotes
            if seat.team is not count.winners
        ]
    if not moved:
        return None
    named = declarations_of(names, moved)
    return names.say("count-changes-sides", calls=named, number=len(moved), outcome=count.outcome)


def ending_line(names: Names, view: View) -> str:
    """Name the winners of a match that is over, or say it is drawn. A forfeit overrides that."""
    if forfeiters := names.table.forfeiters:
        return names.say("match-won-by-forfeit", names=names.pair(forfeiters.other))
    total, winners = view.sheet.total, view.winners
    if winners is None:
        return names.say("match-drawn", points=total.ns)
    return names.say(
        "match-won", names=names.pair(winners), won=total[winners], lost=total[winners.other]
    )
