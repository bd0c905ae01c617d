"""The question before each measure or undoing, and the answer to its confirmation."""

from collections.abc import Iterator

from bot.features.moderation.forecast import Forecast
from bot.features.moderation.log import Kind
from bot.features.moderation.moderator import Decision, Outcome
from bot.features.moderation.panels import log_button, member_button
from bot.features.moderation.targets import Member, ResultTarget, Target, TournamentTarget
from bot.features.moderation.wording import entry_text, member_name, target_name
from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Tone, lines, message, row, small
from render.style import Say


def question(say: Say, decision: Decision, forecast: Forecast) -> Message:
    (kind, target, subject_id), seen, undoes = decision
    key = f"mod-ask-undo-{kind}" if undoes else f"mod-ask-{kind}"
    name = None if kind is Kind.RESET else target_name(say, kind, forecast.target)
    if name and not isinstance(forecast.target, Member):
        name = name[0].upper() + name[1:]
    number = target if isinstance(target, int) else 0
    order = ("undo", undoes, 0, seen) if undoes else (kind, number, subject_id or 0, seen)
    back = button_id("mod-member", subject_id, 0) if subject_id else button_id("mod-log", 0)
    return message(
        lines(f"### {say(key)}", name and f"**{name}**"),
        lines(*_effects(say, decision, forecast), *_rating_moves(say, decision, forecast)),
        lines(
            small(say("mod-ask-recorded-undo" if undoes else "mod-ask-recorded")),
            None if kind is Kind.BAR else small(say("mod-ask-posted")),
        ),
        row(
            Button(say("mod-button-confirm"), button_id("mod-confirm", *order), Tone.DANGER),
            Button(say("mod-button-reason"), button_id("mod-reason", *order)),
            Button(say("mod-button-back"), back),
        ),
    )


def answer(say: Say, outcome: Outcome, target: Target) -> Message:
    entry, acted = outcome
    subject_id = entry.measure.subject_id
    return message(
        say("mod-acted" if acted else "mod-overtaken"),
        entry_text(say, entry, target),
        row(log_button(say), member_button(say, subject_id) if subject_id else None),
    )


def _effects(say: Say, decision: Decision, forecast: Forecast) -> Iterator[str]:
    kind, target = decision.measure.kind, forecast.target
    way = "back" if decision.undoes else "out"
    if kind is Kind.TOURNAMENT:
        yield say(f"mod-tournament-{way}", count=forecast.tables)
        if isinstance(target, TournamentTarget) and target.role_id:
            yield say("mod-role-back" if decision.undoes else "mod-role-out")
    elif kind is Kind.RESET:
        yield say(f"mod-reset-{way}")
    elif kind is not Kind.RESULT:
        yield say(f"mod-bar-{way}" if kind is Kind.BAR else f"mod-removal-{way}")
    elif not isinstance(target, ResultTarget):
        yield say("mod-result-erased")
    elif not forecast.tables:
        yield say("mod-result-with-tournament")
    else:
        yield say(f"mod-stats-{way}", count=len(target.players))
        if target.score is not None:
            yield say(f"mod-daily-{way}", score=target.score)
        if target.table:
            yield say(f"mod-table-{way}")


def _rating_moves(say: Say, decision: Decision, forecast: Forecast) -> Iterator[str]:
    count = forecast.ratings_moved
    if decision.measure.kind is Kind.RESET and not decision.undoes:
        yield say("mod-ratings-cleared", count=count)
    elif count:
        yield say("mod-ratings-moved", count=count)
        for member, before, after in forecast.largest_moves:
            old, new = (say("mod-unrated") if one is None else one for one in (before, after))
            yield f"  - {say('mod-rating-move', name=member_name(member), old=old, new=new)}"
        if more := count - len(forecast.largest_moves):
            yield f"  - {say('mod-ratings-more', count=more)}"
    elif decision.measure.kind in (Kind.RESULT, Kind.RESET):
        yield say("mod-ratings-kept")
