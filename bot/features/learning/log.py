"""The log: the score sheet, and one deal's bids, tricks, announcements and count."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.features.learning.commentary import TRICKS_A_DEAL, sign
from bot.features.learning.past import Past
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.auction import dealt_sentence
from bot.messages.cards import bid_name, card_name, contract_name, offer_signs
from bot.messages.count import arrival_lines, count_text
from bot.messages.deal_text import by_stand_in, move_sentence
from bot.messages.declarations import declaration_sentences
from bot.messages.message import Button, Message, Row, lines, message, row, small
from bot.messages.names import Names, ShortNames
from bot.messages.terms import fairness
from bot.messages.text import deal_label
from bot.runtime.table import Table
from bot.table.view import TableView
from engine.game.moves import PASS, Offer
from engine.game.rules import AUCTIONED
from engine.game.scoring import LAST_TRICK_POINTS
from engine.game.seats import Seat
from engine.game.sheet import Line, Sheet
from engine.game.trick import Trick
from engine.game.view import View
from render.presentation import shown_number
from render.style import Say

if TYPE_CHECKING:
    from bot.features.learning.env import Env

routes = Routes()

_SHEET_LINES = 12
_MOST_BIDS_IN_FULL = 40
"""An auction with more, which takes high bids, fits a message only without its passes."""
_MAX_LENGTH = 3900
"""A message holds 4000 characters, and its buttons' labels count."""


@routes.click("log")
async def open_log(env: "Env", request: Request, table: Table, from_hand: bool) -> None:
    past = await env.archive.look_back(request, table, from_hand)
    await request.tell(log_page(request, past, past.state.match.number))


@routes.click("log-deal")
async def turn_log(env: "Env", request: Request, table: Table, number: int) -> None:
    await request.show(log_page(request, await env.archive.look_back(request, table), number))


def log_page(request: Request, past: Past, number: int) -> Message:
    now, deal = clock.now(), past.deal(number)
    authors = tuple(entry.author for entry in deal.entries)
    table = replace(past.view_for(request.user_id, number, now), authors=authors)
    view = deal.view(table.seat, len(deal.entries)) if deal.replayable else None
    reviewable = view is not None and deal.over and table.may_review
    times = [entry.at for entry in deal.entries]
    return log_message(request.say, table, past.sheet, number, view, times, reviewable=reviewable)


def log_message(
    say: Say,
    table: TableView,
    sheet: Sheet,
    number: int,
    view: View | None,
    times: Sequence[datetime],
    *,
    reviewable: bool,
) -> Message:
    """Show a deal from the reader's view, which is None if it can't be replayed."""
    names = ShortNames(say, table)
    deal = _deal(names, table, view, times) if view else [say("log-unplayable")]
    label = deal_label(say, table.rules, sheet, number)
    told = lines(f"### {say('log-deal', deal=label)}", *deal)
    count = count_text(names, sheet.lines[number - 1]) if number <= len(sheet.lines) else ""
    footer = small(fairness(say, table))
    # A long auction leaves room for less of the sheet.
    for most in range(_SHEET_LINES, -1, -1):
        scores = lines(f"### {say('log-sheet')}", *sheet_lines(names, sheet, number, most))
        if len(scores + told + count + footer) <= _MAX_LENGTH:
            break
    pages = _page_buttons(say, table, sheet, number, reviewable)
    return message(scores, told, count or None, pages, footer)


def sheet_lines(names: Names, sheet: Sheet, number: int, most: int = _SHEET_LINES) -> Iterator[str]:
    """List the score sheet, or `most` of its lines around deal `number`."""
    say = names.say
    if not sheet.counts:
        yield say("log-no-deal-yet")
        return
    yield small(names.score(sheet.total))
    first = max(0, min(number - most // 2 - most % 2, len(sheet.lines) - most))
    for deal, line in enumerate(sheet.lines[first : first + most], first + 1):
        score, total = (
            "–".join(str(points[team]) for team in names.teams)
            for points in (line.score, line.total)
        )
        yield from arrival_lines(names, sheet, deal)
        outcome = _outcome(names.in_deal(deal), line)
        # With a bid, a phone would wrap the line in the middle of a score.
        key = "log-two-lines" if line.deal.contract and line.deal.contract.value else "log-line"
        deal_number = shown_number(names.table.rules, sheet, deal)
        yield say(key, deal=deal_number, outcome=outcome, score=score, total=total)
    if number > len(sheet.lines):
        yield from arrival_lines(names, sheet, number)
    if sheet.held and not names.table.stage.ended:
        yield small(say("log-held", points=sheet.held))


def _outcome(names: Names, line: Line) -> str:
    say, count = names.say, line.deal
    if count.contract is None:
        return say("log-passed")
    taker = count.contract.taker
    contract = contract_name(say, names.table.rules, count.contract, signs=True)
    outcome = say(f"log-{count.outcome}", name=names.seat(taker), suit=contract)
    if count.capot:
        own = count.capot is taker.team
        outcome = say("log-capot" if own else "log-capot-against", outcome=outcome)
    return say("log-released", outcome=outcome, points=line.released) if line.released else outcome


def _deal(names: Names, table: TableView, view: View, times: Sequence[datetime]) -> Iterator[str]:
    say, stamps = names.say, [f"<t:{int(at.timestamp())}:T>" for at in times]
    yield dealt_sentence(names, view, card_name)
    bids = len(view.auction.bids)
    if view.rules.variant in AUCTIONED:
        yield from _auction(names, view, stamps)
    else:
        yield from (f"{stamps[index]} {move_sentence(names, view, index)}" for index in range(bids))
    if view.rules.tricks_before_showing == 0:
        yield from declaration_sentences(names, view)
    hidden_tricks = 0 if _shows_every_trick(table, view) else max(0, len(view.tricks) - 1)
    tricks = (*view.tricks, view.trick) if view.trick else view.tricks
    for number, trick in enumerate(tricks, 1):
        first = bids + 4 * (number - 1)
        if number > hidden_tricks:
            yield from _trick(names, trick, number, first, stamps[first + len(trick.plays) - 1])
        # Announcements are listed even when their trick is hidden.
        for said in (said for said in view.announcements if said.card in trick.cards):
            told = say("alt-said", name=names.seat(said.seat), call=say(f"call-{said.call}"))
            yield f"{stamps[first + trick.cards.index(said.card)]} {told}"
        if number == view.rules.tricks_before_showing:
            yield from declaration_sentences(names, view)
    visible_plays = range(bids + 4 * hidden_tricks, len(stamps))
    if view.rules.variant in AUCTIONED and any(
        by_stand_in(table, one) for one in (*range(bids), *visible_plays)
    ):
        yield small(say("log-stand-in-move"))
    elif any(by_stand_in(table, index) for index in visible_plays):
        yield small(say("log-stand-in"))
    if hidden_tricks:
        yield small(say("log-last-trick-only"))


def _auction(names: Names, view: View, stamps: Sequence[str]) -> Iterator[str]:
    """Give a line to each round of bids, as to a trick: there can be dozens of bids."""
    say, bids, spoken = names.say, [], view.auction.spoken
    for index, (seat, bid) in enumerate(spoken):
        if bid is PASS and len(spoken) > _MOST_BIDS_IN_FULL:
            continue
        name = offer_signs(say, bid) if isinstance(bid, Offer) else bid_name(say, view.rules, bid)
        bids.append(f"{_mover(names, seat, index)}\u00a0{name if bid is PASS else f'**{name}**'}")
    if bids:
        yield small(say("log-auction", time=stamps[len(spoken) - 1]))
    for first in range(0, len(bids), len(Seat)):
        yield " · ".join(bids[first : first + len(Seat)])
    if contract := view.contract:
        bid_for = contract_name(say, view.rules, contract)
        yield say("log-contract", contract=bid_for, name=names.seat(contract.taker))


def _mover(names: Names, seat: Seat, index: int) -> str:
    """Name who made a move, marked if the computer made it for them."""
    return names.seat(seat) + ("\u00a0🤖" if by_stand_in(names.table, index) else "")


def _shows_every_trick(table: TableView, view: View) -> bool:
    live = view.count is None and not table.stage.ended
    return not live or table.policy.visibility.face_up or bool(table.sitter and table.sitter.tutor)


def _trick(names: Names, trick: Trick, number: int, first: int, time: str) -> Iterator[str]:
    """Tell a trick. `first` is the index of its lead among the deal's moves."""
    say, winner = names.say, trick.winner if trick.complete else None
    key, name = "log-trick" if winner else "log-open-trick", names.seat(trick.winner)
    title = say(key, number=number, time=time, name=name, points=trick.points)
    if winner and number == TRICKS_A_DEAL:
        title = say("log-dix-de-der", trick=title, points=LAST_TRICK_POINTS)
    yield small(title)
    plays = []
    for index, (seat, card) in enumerate(trick.plays, first):
        play = f"{_mover(names, seat, index)}\u00a0{sign(say, card)}"
        plays.append(f"**{play}**" if seat is winner else play)
    yield " · ".join(plays)


def _page_buttons(say: Say, table: TableView, sheet: Sheet, number: int, reviewable: bool) -> Row:
    def page(key: str, deal: int) -> Button | None:
        if not 1 <= deal <= table.position.deal:
            return None
        label = deal_label(say, table.rules, sheet, deal)
        return Button(say(key, deal=label), turn_log.id(table.id, deal))

    review = Button(say("button-review"), ids.REVIEW_DEAL.id(table.id, number))
    return row(
        page("button-deal-before", number - 1),
        page("button-deal-after", number + 1),
        review if reviewable else None,
    )
