"""`/belote challenge`: opening and playing a duel, its public message, and its result."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import discord
from discord.app_commands import Range

from bot import clock
from bot.delivery import venues
from bot.delivery.request import Request
from bot.delivery.sender import nonce_of
from bot.delivery.table_messages import Presenter
from bot.errors import Refusal
from bot.features.challenges.challenge import Challenge, Contender, DealScore, Placed, ranking
from bot.features.challenges.comparison import compare_button
from bot.features.challenges.posts import ChallengeShown
from bot.features.challenges.reminders import allow_duels, reminders_button
from bot.features.challenges.results import (
    FieldNames,
    board_rows,
    closing_line,
    game_of,
    own_deal_lines,
    plain_text,
    playing_hand,
    progress_mark,
    reading_row,
    set_aside_line,
    standing_line,
    taker_of,
)
from bot.features.duels.store import DECLINED_FOR, DuelPolicy, admit
from bot.features.play.options import RulesName
from bot.features.play.table_message import table_message
from bot.features.routes import Routes
from bot.messages.cards import value_name
from bot.messages.message import (
    Button,
    Illustration,
    Message,
    Part,
    Tone,
    lines,
    message,
    note,
    row,
    small,
)
from bot.messages.status import over
from bot.messages.terms import house_line
from bot.messages.text import escape, margin_text, mention, points_text
from bot.table.people import Person
from bot.table.policy import Policy
from bot.table.view import TableView
from engine.game.rules import RULE_SETS, Rules
from render.boards import board_picture
from render.challenges import DuelDeal, Duellist, duel_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.duels.env import Env

routes = Routes()

USUAL_DEALS, MOST_DEALS = 4, 12
_Deals = Range[int, 1, MOST_DEALS]
_MOST_LISTED = 10
_MOST_MENTIONED = 40
"""In one post, of 2,000 characters."""


@routes.command("challenge")
async def challenge(
    env: "Env",
    request: Request,
    member: discord.User | None = None,
    rules: RulesName | None = None,
    deals: _Deals | None = None,
) -> None:
    if deals is not None and not 1 <= deals <= MOST_DEALS:
        raise Refusal("refuse-deal-limit", least=1, most=MOST_DEALS)
    chosen = RULE_SETS[rules] if rules else request.server.table_rules
    invited = _invited(request, member) if member else None
    await _open(env, request, invited, chosen.for_duplicate(deals or USUAL_DEALS))


def _invited(request: Request, member: discord.User | discord.Member) -> Person:
    person = Person.named(member.id, member.display_name, member.name)
    if member.bot or member.id == request.user_id:
        raise Refusal("refuse-duel-bot" if member.bot else "refuse-duel-self")
    # Discord gives a chosen member's permissions in the channel, with the command.
    permissions = member.resolved_permissions if isinstance(member, discord.Member) else None
    absent = request.venue.can_post and not isinstance(member, discord.Member)
    if absent or (permissions and not permissions.view_channel):
        raise Refusal("refuse-duel-unseen", name=escape(person.name))
    return person


async def _open(
    env: "Env", request: Request, invited: Person | None, rules: Rules, previous: int | None = None
) -> None:
    if request.seen_by_asker_only:
        raise Refusal("refuse-duel-alone")
    venues.require_postable(request)
    people = (request.person, invited)
    duel, new = await env.duels.open(request.venue, people, rules, clock.now(), previous)
    # Before the public message, so that the hand, which follows it, is not pushed out of sight.
    if request.interaction.message is None:
        name = escape(invited.name) if invited else ""
        key = "duel-already-open" if not new else "duel-sent" if invited else "duel-sent-to-all"
        await request.tell(note(request.say(key, name=name)))
    await env.posts.open(request, duel)
    if request.seen_by_asker_only:
        await request.tell(note(request.say("duel-unseen")))
    await _play(env, request, duel)


async def _play(env: "Env", request: Request, duel: Challenge) -> None:
    try:
        await env.attempts.play(request, DuelPolicy, duel, partial(admit, duel))
    finally:
        env.schedule.wake()


async def _clicked(env: "Env", request: Request, duel_id: int) -> Challenge:
    duel = await env.challenges.find(duel_id, request.venue, DuelPolicy.kind)
    env.posts.note_click(request, duel)
    return duel


@routes.click("duel-play")
async def play(env: "Env", request: Request, duel_id: int) -> None:
    await _play(env, request, await _clicked(env, request, duel_id))


@routes.click("duel-news")
async def news(env: "Env", request: Request, duel_id: int) -> None:
    """Outside servers, the click itself brings the token that redraws the message."""
    await _clicked(env, request, duel_id)


@routes.click("duel-decline")
async def decline(env: "Env", request: Request, duel_id: int) -> None:
    await env.duels.decline(await _clicked(env, request, duel_id), request.user_id, clock.now())
    env.schedule.wake()
    say = request.say
    refuse_all = Button(say("button-duels-off"), allow_duels.id(on=False))
    await request.tell(note(say("duel-you-declined", days=DECLINED_FOR.days), row(refuse_all)))


@routes.click("revenge")
async def revenge(env: "Env", request: Request, duel_id: int) -> None:
    duel = await _clicked(env, request, duel_id)
    field = await env.challenges.contenders(duel.id)
    if request.user_id not in (one.person.id for one in field):
        raise Refusal("refuse-revenge-stranger")
    if not duel.closed:
        raise Refusal("refuse-revenge-early")
    if not _can_be_avenged(field):
        # A result is not redrawn when one of its people is forgotten, so it still had the button.
        await env.duels.redraw(duel)
        env.schedule.wake()
        raise Refusal("refuse-revenge-forgotten")
    others = [one.person for one in field if one.person.id != request.user_id]
    rival = others[0] if len(others) == 1 else None
    await _open(env, request, rival, duel.rules.corrected(), duel.id)


def _can_be_avenged(field: Sequence[Contender]) -> bool:
    """Between two people it takes both. Any other revenge is open to the channel."""
    known = [not one.person.forgotten for one in field]
    return all(known) if len(field) == 2 else any(known)


async def public_message(env: "Env", duel: Challenge, style: Style) -> Message:
    """Say who has played, with nothing of how they did; and at the close, the result."""
    say, field = style.say, await env.challenges.contenders(duel.id)
    placed = ranking(field, duel.deals)
    if not duel.closed:
        return _open_message(say, duel, field)
    if len(placed) < 2:
        return note(f"**{_heading(say, duel)}**", _no_contest(say, field))
    record = None
    if len(placed) == 2:
        record = await env.duels.record(duel, *(one.contender.person.id for one in placed))
    buttons = row(_revenge_button(say, duel, field), compare_button(say, duel, field))
    return message(*_result(style, duel, placed, record), buttons)


def _heading(say: Say, duel: Challenge) -> str:
    title = say("duel-revenge" if duel.previous_id else "duel-title")
    return f"⚔️ {title} · {game_of(say, duel)}"


def _revenge_button(say: Say, duel: Challenge, field: Sequence[Contender]) -> Button | None:
    button = Button(say("button-revenge"), revenge.id(duel.id), Tone.GO)
    return button if _can_be_avenged(field) else None


def _open_message(say: Say, duel: Challenge, field: Sequence[Contender]) -> Message:
    names, pings = FieldNames(say, field), tuple[int, ...]()
    if duel.by_invitation and len(field) == 2:
        challenger, invited = field
        pings = () if invited.person.forgotten else (invited.person.id,)
        rival = mention(invited.person.id) if pings else names(invited)
        told = say("duel-invitation", name=names(challenger), rival=rival)
    else:
        told = say("duel-open")
    may_decline = duel.by_invitation and not field[-1].begun
    return note(
        f"**{_heading(say, duel)}**",
        told,
        house_line(say, duel.rules, length_stated=True) or "",
        _progress(say, names, field),
        small(closing_line(say, duel)),
        row(
            Button(say("button-duel-play"), play.id(duel.id), Tone.GO),
            Button(say("button-duel-decline"), decline.id(duel.id)) if may_decline else None,
            None if duel.venue.can_post else Button(say("button-refresh"), news.id(duel.id)),
        ),
        pings=pings,
    )


def _progress(say: Say, names: FieldNames, field: Sequence[Contender]) -> str:
    told = [
        say("duel-progress", mark=progress_mark(one), name=names(one), stage=_stage(one))
        for one in field[:_MOST_LISTED]
    ]
    return lines(
        *told, say("duel-more", count=len(field) - len(told)) if field[len(told) :] else None
    )


def _stage(contender: Contender) -> str:
    return "ended" if contender.ended else "begun" if contender.begun else "awaited"


def _no_contest(say: Say, field: Sequence[Contender]) -> str:
    names = FieldNames(say, field)
    if declined := [one for one in field if one.declined]:
        return say("duel-declined", name=names(declined[0]))
    return say("duel-no-contest" if all(one.counts for one in field) else "duel-voided")


def _verdict(say: Say, names: FieldNames, placed: Sequence[Placed]) -> str:
    first, second, *others = placed
    won, lost = points_text(first.points), points_text(second.points)
    if placed[-1].rank == 1:
        return say("duel-drawn", points=won)
    if second.rank == 1:
        winners = (names(one.contender) for one in placed[:_MOST_LISTED] if one.rank == 1)
        return say("duel-shared", names=", ".join(winners))
    if others:
        return say("duel-won-by-one", name=names(first.contender))
    key = "duel-won-narrowly" if won == lost else "duel-won"
    return say(key, name=names(first.contender), won=won, lost=lost)


def _result(
    style: Style, duel: Challenge, placed: Sequence[Placed], record: Counter[int | None] | None
) -> list[Part]:
    """Show two people's deals side by side, or more people's ranks."""
    say, names = style.say, FieldNames(style.say, (one.contender for one in placed))
    title, game = say("duel-revenge" if duel.previous_id else "duel-title"), game_of(say, duel)
    listed = placed[:_MOST_LISTED]
    standings = lines(*(standing_line(say, names, one) for one in listed))
    told = [f"### {_verdict(say, names, placed)}"]
    if len(placed) > 2:
        rows = board_rows(names, listed)
        draw, words = partial(board_picture, title, game, rows, style), standings
    else:
        footer = _record_text(say, placed, record) if record else ""
        sides = [_duellist(say, names, one) for one in placed]
        draw = partial(duel_picture, title, game, sides, duel.deals, footer, style)
        words = lines(standings, *(_deal_line(say, placed, deal) for deal in range(duel.deals)))
        if record:
            first, second = (names(one.contender) for one in placed)
            told.append(
                say("duel-record", first=first, second=second, record=_tally(say, placed, record))
            )
    return [Illustration(say, draw, plain_text(words), lambda: words), lines(*told)]


def _tally(say: Say, placed: Sequence[Placed], record: Counter[int | None]) -> str:
    first, second = (record[one.contender.person.id] for one in placed)
    return say("duel-tally", first=first, second=second, draws=record[None])


def _record_text(say: Say, placed: Sequence[Placed], record: Counter[int | None]) -> str:
    return say("picture-duel-record", record=_tally(say, placed, record))


def _duellist(say: Say, names: FieldNames, line: Placed) -> Duellist:
    def drawn(deal: DealScore, won: bool) -> DuelDeal:
        if (contract := deal.contract) is None:
            return DuelDeal(margin_text(0), None, (say("log-passed"),), won)
        value = value_name(say, contract.value) + "×" * contract.doubling if contract.value else ""
        outcome = say("picture-duel-outcome", outcome=deal.outcome, value=value).rstrip()
        caption = (say("picture-duel-taker", taker=taker_of(contract)), outcome)
        return DuelDeal(margin_text(deal.margin), contract.trumps, caption, won)

    deals = zip(line.contender.deals or (), line.by_deal, strict=False)
    return Duellist(
        names.plate(line.contender),
        points_text(line.points),
        margin_text(line.margin),
        line.rank == 1,
        tuple(drawn(deal, points == 1) for deal, points in deals),
    )


def _deal_line(say: Say, placed: Sequence[Placed], index: int) -> str:
    finished = (one.contender.deals or () for one in placed)
    first, second = (margin_text(own[index].margin) if own[index:] else "–" for own in finished)
    return say("duel-deal", number=index + 1, first=first, second=second)


async def tell_result(env: "Env", event: ChallengeShown) -> None:
    """Mention whoever played first, as an edit notifies nobody."""
    duel = event.challenge
    if duel.kind != DuelPolicy.kind or not duel.closed or await env.duels.is_told(duel):
        return
    field = await env.challenges.contenders(duel.id)
    first = [one for one in field if one.begun and not one.person.forgotten]
    if duel.by_invitation and all(len(one.deals or ()) == duel.deals for one in field):
        # Whoever has just ended it has the result in their hand.
        last = await env.duels.last_to_move(duel)
        first = [one for one in first if one.table_id != last]
    say = env.preferences.public_language(duel.scope, duel.venue.locale)
    placed = ranking(field, duel.deals)
    told = _verdict(say, FieldNames(say, field), placed) if placed[1:] else _no_contest(say, field)
    for start in range(0, len(first), _MOST_MENTIONED):
        pings = tuple(one.person.id for one in first[start : start + _MOST_MENTIONED])
        text = say("duel-told", names=" ".join(map(mention, pings)), verdict=told, link=duel.link)
        nonce = nonce_of(f"duel {duel.id} result {start}")
        await env.sender.post(duel.venue.channel_id, note(text, pings=pings), nonce)
    await env.duels.mark_told(duel)


def duel_hand(table: TableView, style: Style) -> Message:
    """Show an attempt to its player, and at its end the result as far as it is known."""
    say, policy = style.say, table.policy
    assert isinstance(policy, DuelPolicy)
    duel, field = policy.challenge, policy.field
    own = next((one for one in field if one.table_id == table.id), None)
    if not (over(table) and own):
        return playing_hand(table, style, _heading(say, duel))
    placed, names = ranking(field, duel.deals), FieldNames(say, field)
    buttons = row(
        _revenge_button(say, duel, field) if duel.closed and placed[1:] else None,
        compare_button(say, duel, field),
        None if duel.closed else reminders_button(say),
    )
    if duel.closed and placed[1:]:
        result = _result(style, duel, placed, None)
        return message(*result, set_aside_line(say, own), buttons, reading_row(say, table))
    if duel.closed:
        news_lines = [_no_contest(say, field)]
    else:
        so_far = (standing_line(say, names, one, own.person.id) for one in placed[:_MOST_LISTED])
        news_lines = [
            lines(say("duel-so-far"), *so_far) if placed[1:] else _progress(say, names, field),
            say("duel-wait" if duel.venue.can_post else "duel-wait-for-click"),
            small(closing_line(say, duel)),
        ]
    # The last count's picture would crown a team, which says nothing of who wins the duel.
    return message(
        lines(f"**{_heading(say, duel)}**", *own_deal_lines(say, duel, own.deals or ())),
        lines(None if duel.closed else set_aside_line(say, own), *news_lines),
        buttons,
        reading_row(say, table),
    )


@routes.table_kind(DuelPolicy, Presenter(duel_hand, table_message))
async def read_policy(env: "Env", row: sqlite3.Row) -> Policy:
    return await env.attempts.read_policy(DuelPolicy, row)
