"""The daily's wording: headings, an attempt's result, stats, and warnings about podiums."""

from collections.abc import Iterator, Sequence
from datetime import date

from bot.delivery.venues import permission_names
from bot.features.boards.podiums import ChannelFault
from bot.features.challenges.challenge import SEAT
from bot.features.daily.day_store import Podium
from bot.features.daily.days import GameChange, Period
from bot.features.daily.policy import POINTS_TO_SHARE, DailyResult, daily_score
from bot.messages import ids
from bot.messages.message import Button, Message, Tone, lines, note, small
from bot.messages.text import day_name, deal_label, game_name, month_name, signed
from engine.game.rules import AUCTIONED, Rules
from engine.game.sheet import Sheet
from engine.game.view import View
from render.style import Say

_NEAR_AVERAGE_POINTS = 10
"""A deal within this many points of the average is marked yellow."""


def daily_game(say: Say, rules: Rules) -> str:
    return game_name(say, rules.name, rules.deal_limit)


def daily_title(say: Say, worldwide: bool) -> str:
    return say("worldwide-title" if worldwide else "daily-title")


def daily_heading(say: Say, day: date, rules: Rules, worldwide: bool = False) -> str:
    return f"{daily_title(say, worldwide)} · {day_name(say, day)} · {daily_game(say, rules)}"


def game_change(say: Say, change: GameChange) -> str:
    game, first_day = daily_game(say, change.rules), day_name(say, change.first_day)
    return say("daily-game-from", game=game, date=first_day)


def stats_text(
    say: Say, scores: list[int], streak: int, best_streak: int, worldwide: bool = False
) -> str:
    """Make the daily's part of a person's stats."""
    heading = f"### {daily_title(say, worldwide)}"
    if not scores:
        return lines(heading, say("stats-no-daily"))
    totals = say("stats-daily", count=len(scores), best=max(scores))
    return lines(heading, totals, say("stats-streak", streak=streak, best=best_streak))


def lost_attempt(say: Say, day: date, streak: int, worldwide: bool) -> Message:
    """Explain what became of an attempt that was left unfinished."""
    streak_text = say("daily-streak-kept", days=streak) if streak else ""
    return note(
        say("worldwide-lost" if worldwide else "daily-lost", date=day_name(say, day)), streak_text
    )


def score_lines(say: Say, view: View, result: DailyResult) -> tuple[str, str]:
    team, total = SEAT.team, view.sheet.total
    score = daily_score(view.rules, view.sheet)
    end, points, bonus = score.result, score.points, score.bonus
    facts = {"ours": total[team], "theirs": total[team.other], "bonus": bonus}
    if view.rules.variant in AUCTIONED:
        detail = say(f"daily-share-{end}", points=points, whole=POINTS_TO_SHARE, **facts)
    else:
        detail = say("daily-detail-won" if bonus else "daily-detail-lost", **facts)
    return f"## {say(f'daily-score-{end}', score=result.score)}", detail


def rank_line(say: Say, result: DailyResult) -> str:
    if result.voided:
        return say("daily-voided")
    rank = say("daily-rank", rank=result.rank, players=result.players)
    if result.removed:
        rank = say("daily-off-boards")
    return f"{rank} · {say('daily-streak', days=result.streak)}"


def par_lines(say: Say, result: DailyResult) -> str:
    if result.par is None:
        return say("daily-par-coming")
    gap = result.score - result.par
    verdict = "beaten" if gap > 0 else "missed" if gap else "level"
    told = say("daily-par", par=result.par, verdict=say(f"daily-par-{verdict}", gap=abs(gap)))
    return lines(told, small(say("daily-par-about")))


def deal_lines(
    say: Say, result: DailyResult, rules: Rules, sheet: Sheet, worldwide: bool
) -> Iterator[str]:
    against = say("worldwide-deals" if worldwide else "daily-deals")
    yield "### " + (against if has_averages(result) else say("daily-deals-alone"))
    for number, (deal, mark) in enumerate(
        zip(result.deals, deal_marks(result, sheet), strict=True), 1
    ):
        label = deal_label(say, rules, sheet, number)
        facts: dict[str, str | int] = {"mark": mark, "number": label, "points": deal.points}
        if deal.average is None:
            yield say("daily-deal-alone", **facts)
        else:
            gap = signed(deal.points - deal.average)
            yield say("daily-deal", average=deal.average, gap=gap, **facts)
    if not (has_averages(result) or result.voided):
        yield small(say("daily-first"))


def has_averages(result: DailyResult) -> bool:
    return any(deal.average is not None for deal in result.deals)


def deal_marks(result: DailyResult, sheet: Sheet) -> list[str]:
    """Colour each deal against the average; until there is one, against the opponents."""
    if not has_averages(result):
        team = SEAT.team
        return [_mark(line.score[team] - line.score[team.other]) for line in sheet.lines]
    return [
        "⬜" if deal.average is None else _mark(deal.points - deal.average) for deal in result.deals
    ]


def _mark(gap: int) -> str:
    return "🟨" if abs(gap) <= _NEAR_AVERAGE_POINTS else "🟩" if gap > 0 else "🟥"


def podium_warnings(say: Say, fault: ChannelFault | None, lost: Sequence[Podium]) -> str:
    """Say what is wrong with the results channel, and which podiums Discord refused, if any."""
    return lines(
        _fault_text(say, fault) if fault else None,
        *(_unposted_text(say, one) for one in lost),
    )


def repost_button(say: Say, fault: ChannelFault | None, lost: Sequence[Podium]) -> Button | None:
    if fault or not lost:
        return None
    custom_id = ids.POST_PODIUM.id(lost[0].last_day)
    return Button(say("button-post-podium"), custom_id, Tone.MAIN)


def _unposted_text(say: Say, podium: Podium) -> str:
    first = podium.period.first_day(podium.last_day)
    if podium.period is Period.MONTH:
        return say("podium-lost-month", month=month_name(say, first))
    key = "podium-lost-week" if podium.period is Period.WEEK else "podium-lost"
    return say(key, date=day_name(say, first))


def _fault_text(say: Say, fault: ChannelFault) -> str:
    if not fault.missing_permissions:
        return say("podium-channel-deleted")
    names = permission_names(say, fault.missing_permissions)
    return say("podium-channel-forbidden", channel=f"<#{fault.channel_id}>", names=names)
