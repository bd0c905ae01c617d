"""The review of a deal, step by step, and of a match. Each button names its page."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.commentary import (
    TRICKS_A_DEAL,
    announced_with,
    comparison_text,
    departure_text,
    move_name,
    named_card,
    outcome_line,
    readers_own,
    reading_line,
    reason_sentence,
    sign,
    signals_at,
    whose_move,
)
from bot.features.learning.log import sheet_lines, turn_log
from bot.features.learning.past import Past, PastDeal
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.cards import bid_name, suit_name
from bot.messages.count import count_text
from bot.messages.deal_text import alt_text
from bot.messages.declarations import declaration_sentences
from bot.messages.ids import CHOSEN
from bot.messages.message import (
    ALT_LENGTH,
    Button,
    Illustration,
    Menu,
    MenuOption,
    Message,
    Row,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.names import Names, ShortNames, nameplates
from bot.messages.text import deal_label
from bot.messages.text_table import review_text
from bot.runtime.pool import Urgency
from bot.runtime.table import Table
from bot.table.state import Entry
from bot.table.terms import Author
from bot.table.view import TableView
from engine.coaching.comparison import Comparison, compare_usual
from engine.coaching.judging import Mistake
from engine.coaching.readings import readings
from engine.coaching.review import ReviewedMove, curve, steps
from engine.game.cards import Card, Suit
from engine.game.moves import Double, Move, Offer
from engine.game.rules import AUCTIONED, Rules
from engine.game.seats import Seat
from engine.game.sheet import Sheet
from engine.game.view import View
from engine.players import Signal
from render.style import Say, Style
from render.table.pictures import Chart, review_picture

if TYPE_CHECKING:
    from bot.features.learning.env import Env

routes = Routes()

MAX_DEALS_REVIEWED = 25
"""A match's review covers this many of its latest deals, which is also what a menu holds."""

ONLOOKERS_SEAT = Seat.SOUTH
"""Whose chart someone who had no seat is shown."""

_MISTAKES_LISTED = 3


async def _draw_step(env: "Env", request: Request, past: Past, number: int, step: int) -> Message:
    """Analyse a deal if need be, and draw one step of it."""
    deal, table_id = past.finished_deal(number), past.state.id
    if step > len(steps(deal.moves)):
        raise Refusal("refuse-unknown-button")
    table = past.view_for(request.user_id, number, clock.now())
    analysis_args = (table_id, deal, table.seat or ONLOOKERS_SEAT, table.seat is not None)
    with env.review_queue.admit(
        request.scope, request.user_id, int(not env.review_queue.knows(*analysis_args))
    ):
        found = await env.review_queue.analyse(*analysis_args)
    comparisons = await env.thinkers.run(partial(departures, deal, step), Urgency.LEISURE)
    compose = partial(step_message, request.style, table, deal, found, comparisons, step)
    public = past.is_public(clock.now()) and not request.seen_by_asker_only
    return await request.draw(partial(compose, askable=public), Urgency.LEISURE)


async def show_match_review(
    env: "Env", request: Request, past: Past, in_place: bool = False
) -> None:
    table_id, say = past.state.id, request.say
    numbers = range(1, len(past.sheet.counts) + 1)[-MAX_DEALS_REVIEWED:]
    table = past.view_for(request.user_id, numbers[-1], clock.now())
    seat = table.seat or ONLOOKERS_SEAT
    deals = [one for one in map(past.deal, numbers) if one.made_by(table.seat) and one.replayable]
    uncached = sum(not env.review_queue.knows(table_id, deal, seat, True) for deal in deals)
    send = request.replace if in_place else request.tell
    with env.review_queue.admit(request.scope, request.user_id, uncached):
        # Several deals take some seconds, and Discord shows no progress after a click.
        if uncached > 1 and (sent := await send(message(say("review-working", count=uncached)))):
            send = partial(request.edit, sent)
        found = {
            deal.number: await env.review_queue.analyse(table_id, deal, seat, True)
            for deal in deals
        }
    await send(match_message(say, table, past.sheet, numbers, found))


def departures(deal: PastDeal, step: int) -> dict[int, Comparison]:
    """Compare each computer's move in a step with the usual move, where they differ."""
    spans, found = steps(deal.moves), {}
    for index in spans[step] if step < len(spans) else ():
        entry = deal.entries[index]
        if entry.choice and (
            one := compare_usual(deal.view(entry.seat, index), entry.choice, entry.agreement)
        ):
            found[index] = one
    return found


@routes.click("review")
async def open_review(env: "Env", request: Request, table: Table, from_hand: bool) -> None:
    past = await env.archive.reviewable(request, table, from_hand)
    if past.state.stage.ended:
        await show_match_review(env, request, past)
    else:
        await request.tell(await _draw_step(env, request, past, len(past.sheet.counts), 0))


@routes.click("review-match")
async def back_to_match(env: "Env", request: Request, table: Table) -> None:
    past = await env.archive.reviewable(request, table)
    await show_match_review(env, request, past, in_place=request.on_private_message)


@routes.answer(ids.REVIEW_DEAL)
async def choose_deal(env: "Env", request: Request, table: Table, number: int) -> None:
    await _go_to(env, request, table, number, 0)


async def _go_to(
    env: "Env", request: Request, table: Table, number: int, step: int, _button: str = ""
) -> None:
    past = await env.archive.reviewable(request, table)
    await request.show(await _draw_step(env, request, past, number, step))


choose_step = routes.click("review-go")(_go_to)
go_to = routes.click("review-step")(_go_to)


def step_message(
    style: Style,
    table: TableView,
    deal: PastDeal,
    found: Sequence[ReviewedMove],
    departures: Mapping[int, Comparison],
    step: int,
    *,
    askable: bool = False,
) -> Message:
    """Show up to four bids, one trick, or the count, with all four hands face up.

    `departures` has, by the move's index, what a computer gained over the usual move.
    """
    table = replace(table, authors=tuple(entry.author for entry in deal.entries))
    say, names, spans = style.say, ShortNames(style.say, table), steps(deal.moves)
    bids = sum(not isinstance(move, Card) for move in deal.moves)
    titles = [_title(say, table.rules, span.start, bids) for span in spans] + [say("review-count")]
    finding = next((one for one in found if one.step == step), None)
    marks = tuple(one.step for one in found if one.mistake)
    seat, counted = table.seat or ONLOOKERS_SEAT, step == len(spans)
    chart = Chart(
        curve(found, len(spans), deal.sheet.counts[-1].score.margin(seat.team)), step, marks
    )
    if counted:
        # The hands are empty by now, so the count comes with the cards as they were dealt.
        view = deal.view(table.seat, bids, face_up=True)
        told = [count_text(names, deal.sheet.lines[-1])]
    else:
        view = deal.view(table.seat, spans[step].stop, face_up=True)
        told = list(_moves(names, view, deal, spans[step], departures))
        if finding:
            told += _verdict(names, view, finding, signals_at(table)[seat.team])
        if view.contract and view.auction.turned and not view.plays:
            # A bid is judged on five cards, so the picture stops short of the take.
            view = deal.view(table.seat, bids - 1, face_up=True)
    if counted or step == 0:
        told.insert(len(told) if counted else 0, _summary(names, table, len(marks)))
    better = finding.mistake.better.move if finding and finding.mistake else None
    draw = partial(
        review_picture,
        replace(view, turn=None),
        nameplates(say, table),
        style,
        chart,
        better=better if isinstance(better, Card) else None,
    )
    words = partial(review_text, style, names, view, chart.margins[step])
    label = deal_label(say, table.rules, deal.sheet, deal.number)
    # A phone shows the foot of a long message, so the words go above the picture, verdict last.
    return message(
        lines(f"**{say('review-title', deal=label, step=titles[step])}**", *told),
        Illustration(say, draw, _alt(say, table, view, chart), words),
        None if counted else _choice_buttons(say, table.id, deal, seat, spans[step], askable),
        _step_menu(say, table, deal.number, titles, chart),
        _step_buttons(say, table, deal.number, chart),
    )


def match_message(
    say: Say,
    table: TableView,
    sheet: Sheet,
    deals: range,
    found: Mapping[int, Sequence[ReviewedMove]],
) -> Message:
    """Open a match's review on the reader's costliest choices among some of its deals."""
    names = ShortNames(say, table)
    label = partial(deal_label, say, table.rules, sheet)
    costly = [(deal, one, one.mistake) for deal in found for one in found[deal] if one.mistake]
    costliest = list(
        enumerate(sorted(costly, key=lambda one: -one[2].points)[:_MISTAKES_LISTED], 1)
    )
    if costliest:
        told = [f"**{say('review-costliest')}**"]
        for rank, (deal, one, mistake) in costliest:
            told.append(_decision(say, rank, label(deal), one.move, mistake))
            told.append(
                small(comparison_text(say, mistake.view, mistake.comparison, readers_own(say)))
            )
        told.append(small(say("review-margin")))
    else:
        told = [say("review-flawless" if found else "review-onlooker")]
    if deals.start > 1:
        told.append(small(say("review-latest-only", count=len(deals))))
    shortcuts = (
        Button(
            say("button-review-open", number=rank),
            go_to.id(table.id, deal, one.step, "costly"),
            Tone.MAIN,
        )
        for rank, (deal, one, _) in costliest
    )
    mistakes = Counter(deal for deal, _, _ in costly)
    tallies = {deal: say("review-tally", count=mistakes[deal]) for deal in found}
    options = (
        MenuOption(say("log-deal", deal=label(deal)), str(deal), tallies.get(deal))
        for deal in deals
    )
    return message(
        lines(f"### {say('review-match-title')}", *told),
        row(*shortcuts),
        lines(f"**{say('log-sheet')}**", *sheet_lines(names, sheet, deals[-1])),
        Menu(say("review-choose-deal"), ids.REVIEW_DEAL.id(table.id, CHOSEN), tuple(options)),
        row(
            Button(say("button-log"), turn_log.id(table.id, deals[-1])),
            Button(say("button-download"), ids.DOWNLOAD.id(table.id)) if table.seed else None,
        ),
    )


def _title(say: Say, rules: Rules, index: int, bids: int) -> str:
    """Name the step that holds a move."""
    if index >= bids:
        return say("review-trick", number=(index - bids) // 4 + 1)
    if rules.variant in AUCTIONED:
        return say("review-auction", number=index // 4 + 1)
    return say("review-second-round" if index >= 4 else "review-first-round")


def _kind(move: Move) -> str:
    return "card" if isinstance(move, Card) else "bid"


def _unit(mistake: Mistake) -> str:
    return "tricks" if mistake.in_tricks else "margin"


def _decision(say: Say, rank: int, deal: str, played: Move, mistake: Mistake) -> str:
    view = mistake.view
    bids = len(view.auction.bids)
    return say(
        "review-decision",
        number=rank,
        deal=deal,
        step=_title(say, view.rules, bids + len(view.plays), bids if view.contract else bids + 1),
        played=move_name(say, view, played),
        kind=_kind(played),
        better=move_name(say, view, mistake.better.move),
        points=mistake.points,
        unit=_unit(mistake),
    )


def _moves(
    names: Names, view: View, deal: PastDeal, span: range, departures: Mapping[int, Comparison]
) -> Iterator[str]:
    say, signals = names.say, signals_at(names.table)
    move_readings = readings(view, span.start, signals)
    for reading, index in zip(move_readings, span, strict=True):
        entry = deal.entries[index]
        if entry.choice is None:
            # Of a person's move, only what it does is known.
            yield small(reading_line(names, view, reading, helped=entry.author is Author.STAND_IN))
            continue
        movers_view, whose = deal.view(entry.seat, index), whose_move(names, entry.seat)
        why = [reason_sentence(say, movers_view, entry.choice, signals[entry.seat.team], whose)]
        if index in departures:
            why.append(departure_text(say, movers_view, departures[index], whose))
        # Nobody has a choice in the last trick.
        reason = "" if len(view.tricks) == TRICKS_A_DEAL else " ".join(filter(None, why))
        yield small(_computers_line(names, view, entry, reason))
    if won := outcome_line(names, view, move_readings[-1]):
        yield small(won)
    if view.declarations_due:
        yield from map(small, declaration_sentences(names, view))


def _computers_line(names: Names, view: View, entry: Entry, reason: str) -> str:
    say, name, move = names.say, names.seat(entry.seat), entry.move
    if isinstance(move, Card):
        move_text = f"**{sign(say, move)}**"
    elif isinstance(move, Suit):
        move_text = say("review-takes", suit=suit_name(say, move))
    elif isinstance(move, Offer | Double):
        move_text = f"**{bid_name(say, view.rules, move)}**"
    else:
        move_text = say("review-passes")
    if entry.author is Author.STAND_IN:
        name = say("review-stand-in", name=name)
    told = say("review-move", name=name, move=move_text, reason=reason).rstrip()
    return " ".join((told, *announced_with(say, view, move)))


def _verdict(names: Names, view: View, finding: ReviewedMove, signal: Signal) -> Iterator[str]:
    say, move = names.say, finding.move
    if (judgement := finding.judgement) is None:
        return
    if mistake := finding.mistake:
        view, better = mistake.view, mistake.better
        told = (
            reason_sentence(say, view, better, signal, readers_own(say)),
            comparison_text(say, view, mistake.comparison, readers_own(say)),
        )
        name = move_name(say, view, better.move)
        yield say("review-costly", better=name, kind=_kind(better.move), reason=" ".join(told))
        yield small(say("review-cost", points=mistake.points, unit=_unit(mistake)))
    elif judgement.cheaper and isinstance(move, Card) and view.contract:
        points, fewer = (card.points(view.contract.trumps) for card in (move, judgement.cheaper))
        cheaper = named_card(say, judgement.cheaper)
        yield say("review-gift", points=points, cheaper=cheaper, fewer=fewer)
    elif judgement.sound:
        yield say("review-sound")
    if (hindsight := finding.hindsight) is None:
        return
    if hindsight.points:
        card = named_card(say, hindsight.card)
        yield small(say("review-sight-better", card=card, points=hindsight.points))
    else:
        yield small(say("review-sight-lucky" if mistake else "review-sight-same"))


def _summary(names: Names, table: TableView, mistakes: int) -> str:
    say = names.say
    if table.seat is None:
        return small(say("review-chart", name=names.seat(ONLOOKERS_SEAT)))
    return small(f"{say('review-tally', count=mistakes)} {say('review-chart-own')}")


def _alt(say: Say, table: TableView, view: View, chart: Chart) -> str:
    margins = ", ".join(f"{round(margin):+}" for margin in chart.margins)
    told = say("review-alt-chart", margins=margins)
    deal_text = alt_text(say, replace(table, counted=False), replace(view, turn=None, hand=()))
    return f"{deal_text[: ALT_LENGTH - len(told) - 1]} {told}"


def _choice_buttons(
    say: Say, table_id: int, deal: PastDeal, seat: Seat, span: range, askable: bool
) -> Row:
    """Offer Retry and Ask the channel, if the seat had a choice to make in a step."""
    index = next((one for one in span if deal.entries[one].seat is seat), None)
    if index is None or len(deal.view(seat, index).legal) < 2:
        return ()
    ask = Button(say("button-review-ask"), ids.ASK_CHANNEL.id(table_id, deal.number, index))
    retry = Button(say("button-review-retry"), ids.RETRY.id(table_id, deal.number, index))
    return row(retry, ask if askable else None)


def _step_menu(say: Say, table: TableView, deal: int, titles: Sequence[str], chart: Chart) -> Menu:
    options = (
        MenuOption(f"⚠️ {title}" if step in chart.marks else title, str(step))
        for step, title in enumerate(titles)
    )
    prompt = say("review-go-to", step=titles[chart.step])
    return Menu(prompt, choose_step.id(table.id, deal, CHOSEN), tuple(options))


def _step_buttons(say: Say, table: TableView, deal: int, chart: Chart) -> Row:
    def go(key: str, step: int, name: str, tone: Tone = Tone.QUIET) -> Button:
        # The name keeps two buttons that lead to one step from sharing an id.
        custom_id = go_to.id(table.id, deal, max(step, 0), name)
        return Button(say(key), custom_id, tone, disabled=not 0 <= step < len(chart.margins))

    step = chart.step
    others = sorted((mark for mark in chart.marks if mark != step), key=lambda mark: mark < step)
    whole = Button(say("button-review-match"), back_to_match.id(table.id))
    return row(
        go("button-review-back", step - 1, "back"),
        go("button-review-on", step + 1, "on", Tone.MAIN),
        go("button-review-costly", others[0], "costly") if others else None,
        whole,
    )
