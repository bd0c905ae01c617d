"""The end of a daily attempt, and the summary that can be shared."""

from collections.abc import Iterator
from datetime import date, datetime

from bot.features.daily.games import GameChange
from bot.features.daily.periods import Period
from bot.features.daily.policy import DAILY_SEAT, DailyPolicy, DailyResult
from bot.features.daily.score import SHARED_OUT, daily_score
from bot.features.play.hand_message import hand_message
from bot.messages.dates import day_name
from bot.messages.deal_label import deal_label
from bot.messages.deal_picture import deal_illustration
from bot.messages.games import game_name
from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Tone, lines, message, note, row, small
from bot.messages.rules import fairness
from bot.messages.status import closing_row, over
from bot.messages.text import countdown, escape, signed
from bot.messages.text_table import last_count_text
from bot.table.view import TableView
from engine.game.match import Match
from engine.game.options import AUCTIONED
from engine.game.rules import Rules
from engine.game.sheet import Sheet
from engine.game.view import View
from render import hand_picture
from render.style import Say, Style

_NEAR = 10


def play_button(say: Say) -> Button:
    """Make the button that starts whichever day it is when it is pressed."""
    return Button(say("button-daily"), button_id("daily"), Tone.GO)


def daily_game(say: Say, rules: Rules) -> str:
    return game_name(say, rules.name, rules.deal_limit)


def daily_title(say: Say, worldwide: bool) -> str:
    return say("worldwide-title" if worldwide else "daily-title")


def daily_heading(say: Say, day: date, rules: Rules, worldwide: bool = False) -> str:
    return f"{daily_title(say, worldwide)} · {day_name(say, day)} · {daily_game(say, rules)}"


def game_change(say: Say, change: GameChange) -> str:
    game, first_day = daily_game(say, change.rules), day_name(say, change.first_day)
    return say("daily-game-from", game=game, date=first_day)


def daily_hand(table: TableView, style: Style) -> Message:
    """Show an attempt to its player."""
    say, attempt = style.say, table.policy
    assert isinstance(attempt, DailyPolicy)
    if table.view and table.sitter and over(table):
        return _ending(table, attempt, table.view, style)
    heading = daily_heading(say, attempt.day, table.rules, attempt.worldwide)
    # A daily has no lobby, so its first bidding shows the hash.
    sealed = None if table.view and table.view.contract else small(fairness(say, table))
    stakes = lines(small(heading), say("daily-intro"), sealed)
    return hand_message(table, style, stakes)


def _ending(table: TableView, attempt: DailyPolicy, view: View, style: Style) -> Message:
    """Show how an attempt came out."""
    say, result = style.say, attempt.result
    heading = f"**{daily_heading(say, attempt.day, table.rules, attempt.worldwide)}**"
    closed = table.seed is not None
    if result is None and (closed or not view.match_over):
        text = lines(heading, say("daily-unranked"))
        return message(text, row(play_button(say)), closing_row(say, table))
    image = deal_illustration(hand_picture, table, view, style, last_count_text)
    if result is None:
        return message(image, lines(heading, say("daily-counting")), closing_row(say, table))
    share = Button(
        say("button-shared" if result.shared else "button-share"),
        button_id("share", table.id),
        Tone.MAIN,
        disabled=result.shared or result.voided or result.removed,
    )
    board = Button(
        say("button-leaderboard"), button_id("open-board", Period.TODAY, str(attempt.day))
    )
    day_over = table.now >= result.day_ends_at
    next_day = say("daily-next", countdown=countdown(result.day_ends_at))
    return message(
        image,
        lines(heading, *_score(say, view, result), _standing(say, result), _par(say, result)),
        lines(*_deals(say, result, view.rules, view.sheet, attempt.worldwide)),
        None if day_over else small(next_day),
        row(share, board, play_button(say) if day_over else None),
        closing_row(say, table),
    )


def shared_summary(
    say: Say, attempt: DailyPolicy, name: str, result: DailyResult, match: Match
) -> Message:
    """Tell the channel how someone did, with no card, contract, or points of any deal."""
    beaten = result.par is not None and result.score > result.par
    key = say("worldwide-share-key" if attempt.worldwide else "share-key")
    return note(
        f"**{daily_heading(say, attempt.day, match.rules, attempt.worldwide)}**",
        say("share-score", name=escape(name), score=result.score),
        "".join(_marks(result, match.sheet)),
        _standing(say, result),
        say("share-par-beaten") if beaten else "",
        small(key if _compared(result) else say("share-key-alone")),
        row(play_button(say)),
    )


def yesterdays_attempt(say: Say, closes_at: datetime) -> Message:
    """Explain why the hand that follows is not today's."""
    return note(say("daily-yesterdays", countdown=countdown(closes_at)), row(play_button(say)))


def lost_attempt(say: Say, day: date, streak: int, worldwide: bool) -> Message:
    """Explain what became of an attempt that was left unfinished."""
    kept = say("daily-streak-kept", days=streak) if streak else ""
    return note(say("worldwide-lost" if worldwide else "daily-lost", date=day_name(say, day)), kept)


def stats_text(
    say: Say, scores: list[int], streak: int, best_streak: int, worldwide: bool = False
) -> str:
    """Make the daily's part of a person's stats."""
    heading = f"### {daily_title(say, worldwide)}"
    if not scores:
        return lines(heading, say("stats-no-daily"))
    played = say("stats-daily", count=len(scores), best=max(scores))
    return lines(heading, played, say("stats-streak", streak=streak, best=best_streak))


def _score(say: Say, view: View, result: DailyResult) -> tuple[str, str]:
    team, total = DAILY_SEAT.team, view.sheet.total
    score = daily_score(view.rules, view.sheet)
    end, points, bonus = score.result, score.points, score.bonus
    facts = {"ours": total[team], "theirs": total[team.other], "bonus": bonus}
    if view.rules.variant in AUCTIONED:
        detail = say(f"daily-share-{end}", points=points, whole=SHARED_OUT, **facts)
    else:
        detail = say("daily-detail-won" if bonus else "daily-detail-lost", **facts)
    return f"## {say(f'daily-score-{end}', score=result.score)}", detail


def _standing(say: Say, result: DailyResult) -> str:
    if result.voided:
        return say("daily-voided")
    rank = say("daily-rank", rank=result.rank, players=result.players)
    if result.removed:
        rank = say("daily-off-boards")
    return f"{rank} · {say('daily-streak', days=result.streak)}"


def _par(say: Say, result: DailyResult) -> str:
    if result.par is None:
        return say("daily-par-coming")
    gap = result.score - result.par
    verdict = "beaten" if gap > 0 else "missed" if gap else "level"
    told = say("daily-par", par=result.par, verdict=say(f"daily-par-{verdict}", gap=abs(gap)))
    return lines(told, small(say("daily-par-about")))


def _deals(
    say: Say, result: DailyResult, rules: Rules, sheet: Sheet, worldwide: bool
) -> Iterator[str]:
    against = say("worldwide-deals" if worldwide else "daily-deals")
    yield "### " + (against if _compared(result) else say("daily-deals-alone"))
    for number, (deal, mark) in enumerate(zip(result.deals, _marks(result, sheet), strict=True), 1):
        label = deal_label(say, rules, sheet, number)
        facts: dict[str, str | int] = {"mark": mark, "number": label, "points": deal.points}
        if deal.average is None:
            yield say("daily-deal-alone", **facts)
        else:
            gap = signed(deal.points - deal.average)
            yield say("daily-deal", average=deal.average, gap=gap, **facts)
    if not (_compared(result) or result.voided):
        yield small(say("daily-first"))


def _compared(result: DailyResult) -> bool:
    return any(deal.average is not None for deal in result.deals)


def _marks(result: DailyResult, sheet: Sheet) -> list[str]:
    """Colour each deal against the average; until there is one, against the opponents."""
    if not _compared(result):
        team = DAILY_SEAT.team
        return [_mark(line.score[team] - line.score[team.other]) for line in sheet.lines]
    return [
        "⬜" if deal.average is None else _mark(deal.points - deal.average) for deal in result.deals
    ]


def _mark(gap: int) -> str:
    return "🟨" if abs(gap) <= _NEAR else "🟩" if gap > 0 else "🟥"
