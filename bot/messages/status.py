"""The state of a match, for the public table and the hands: score, seats, forfeits, ratings."""

from collections.abc import Iterator

from bot.messages.count import count_text, ending_line, sheet_line
from bot.messages.deal_text import news, situation_lines, stand_in_lines, turn_line
from bot.messages.message import lines, small
from bot.messages.names import Names
from bot.messages.text import signed, timestamp
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.seats import Team
from engine.game.view import View
from render.style import Say


def status(names: Names, table: TableView, view: View) -> str:
    """Give the last move and the turn, or the count, or how the match ended."""
    say = names.say
    if table.stage in (Stage.ASIDE, Stage.STOPPED):
        score = small(names.score(view.sheet.total))
        return lines(say(f"match-{table.stage}"), consequences_text(names, table), score)
    if not (table.counted and view.count):
        return lines(news(names, view), turn_line(names, table, view), situation_lines(names, view))
    count = count_text(names, view.sheet.lines[-1])
    if view.match_over:
        sign = "🏆" if view.winners or table.forfeiters else "🤝"
        ending = f"### {sign} {ending_line(names, view)}"
        return lines(ending, consequences_text(names, table), count, sheet_line(names, view.sheet))
    score = small(names.score(view.sheet.total), next_deal_sentence(names, table))
    return lines(count, stand_in_lines(names), score)


def over(table: TableView) -> bool:
    """Tell whether the end of the match is on show."""
    return table.stage is Stage.STOPPED or (table.stage is Stage.FINISHED and table.counted)


def next_deal_sentence(names: Names, table: TableView) -> str:
    """Say that the next deal is coming, or who has yet to ask for it."""
    present = sum(not one.away for one in table.sitters.values())
    reading = table.still_reading
    if len(reading) in (0, present) and not table.count_waits:
        return names.say("match-next-deal")
    who = names.listed([names.seat(seat) for seat in reading])
    key = "next-deal-when-ready" if table.count_waits else "next-deal-awaits"
    return names.say(key, names=who, count=len(reading))


def seating_text(names: Names, table: TableView) -> str:
    """Tell what has changed, or is about to, among the people at a table."""
    say = names.say
    told = [
        say("join-coming", name=names.person(one.person), computer=names.seat(seat))
        for seat, one in table.joining.items()
    ]
    if table.new_host:
        hosts = (seat for seat, one in table.sitters.items() if one.person.id == table.host)
        told += (say("host-now", name=names.seat(seat)) for seat in hosts)
    if table.stage is Stage.PLAYING:
        told += _forfeits(names, table)
    return lines(*map(small, told))


def consequences_text(names: Names, table: TableView) -> str:
    """Give the forfeits and rating changes, and why or until when a match is aside."""
    told = [obstacle_text(names.say, table), *_forfeits(names, table), *_ratings(names, table)]
    if table.stage is Stage.ASIDE and table.rated:
        told += (
            _resume_wait_text(names, table) if table.needs_both_teams else None,
            small(time_left(names, table)),
        )
    if table.view and table.forfeiters and table.stage is Stage.FINISHED:
        # The headline names the forfeit in place of the score.
        told.append(small(names.score(table.view.sheet.total)))
    return lines(*told)


def obstacle_text(say: Say, table: TableView) -> str | None:
    """Say why a table had to leave its channel, if it did."""
    return say(f"obstacle-{table.obstacle}") if table.obstacle else None


def time_left(names: Names, table: TableView) -> str | None:
    """Say when a rated match that is aside is stopped, and who then loses it."""
    if (stops_at := table.gathering.stops_at) is None:
        return None
    date = timestamp(stops_at, "f")
    if table.forfeiters:
        return names.say("aside-settled", date=date)
    if table.no_show_team:
        return names.say(
            "aside-forfeit", names=_team_people(names, table, table.no_show_team), date=date
        )
    return names.say("aside-stops", date=date)


def _resume_wait_text(names: Names, table: TableView) -> str:
    wait_ends = table.gathering.waiting_to_resume(table.now)
    seats = [seat for seat in wait_ends if not table.sitters[seat].away]
    if not (seats and table.gathering.called_back_at):
        return names.say("aside-both-teams")
    return names.say(
        "aside-waiting",
        names=names.listed([*map(names.seat, seats)]),
        count=len(seats),
        others=_team_people(names, table, seats[0].team.other),
        time=timestamp(max(wait_ends.values()), "f"),
    )


def _team_people(names: Names, table: TableView, team: Team) -> str:
    return names.listed([names.seat(seat) for seat in team.seats if seat in table.sitters])


def _forfeits(names: Names, table: TableView) -> Iterator[str]:
    say = names.say
    if left := [names.seat(seat) for seat in table.forfeited if seat is not table.stopper]:
        yield say("match-left", names=names.listed(left), count=len(left))
    if table.stopper:
        yield say("match-given-up", name=names.seat(table.stopper))
    elif table.forfeiters and table.forfeiters is table.no_show_team:
        yield say("match-not-back", names=_team_people(names, table, table.forfeiters))
    # A finished match says so in its headline.
    if table.forfeiters and table.stage is not Stage.FINISHED:
        yield say("match-won-by-forfeit", names=names.pair(table.forfeiters.other))
    if table.forfeiters and not table.stage.ended:
        played = table.view and table.view.sheet.played
        yield say("match-earned-so-far" if played else "match-earn-the-win")
    elif table.stage is Stage.STOPPED and not table.forfeiters and (ahead := _rated_leader(table)):
        yield say("match-won-ahead", names=names.pair(ahead))


def _rated_leader(table: TableView) -> Team | None:
    """Return the team that is ahead, if the match was rated on the score."""
    rated = any(one.rating for seat, one in table.sitters.items() if seat not in table.forfeited)
    total = table.view.sheet.total if table.view and rated else None
    return next((team for team in Team if total and total.margin(team) > 0), None)


def _ratings(names: Names, table: TableView) -> Iterator[str]:
    if any(one.rating and one.rating.reduction == "voided" for one in table.sitters.values()):
        yield names.say("rating-voided")
        return
    by_team = sorted(table.sitters.items(), key=lambda one: names.teams.index(one[0].team))
    for seat, sitter in by_team:
        if (rating := sitter.rating) and not sitter.person.forgotten:
            name, change = names.seat(seat), signed(rating.change)
            yield names.say("match-rating", name=name, rating=rating.after, change=change)
            if rating.reduction:
                yield small(names.say(f"rating-{rating.reduction}"))
