"""A deal's picture, and the words and suit emojis that replace it in a message without pictures.

Each fact has a short line of its own, so that a phone doesn't wrap it and a screen reader can
skip it. The news, the turn and the score follow in the text that every table has.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby

from bot.messages.auction import contract_sentence, turned_card_auction
from bot.messages.cards import bid_name, card_index, card_signs, contract_name, emblem, suit_name
from bot.messages.count import count_text
from bot.messages.deal_text import (
    alt_text,
    announcement_sentence,
    bubble_words,
    by_stand_in,
    contract_line,
    remark_sentences,
)
from bot.messages.declarations import declaration_sentences
from bot.messages.message import Illustration, lines, small
from bot.messages.names import Names, ShortNames, nameplates
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.auction import Contract
from engine.game.cards import PLAIN_POINTS, TRUMP_POINTS, Card, Rank, Suit, Trumps
from engine.game.open_auction import OpenAuction
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.game.trick import Trick
from engine.game.view import View
from render import hand_picture, table_picture
from render.drawing.jpeg import Picture
from render.presentation import deal_number_in_match, in_order, recalled
from render.rules import rules_picture
from render.style import Say, Style


def table_text(style: Style, table: TableView, view: View) -> str:
    """Show the bidding or the trick, then the cards that the reader may see."""
    names = ShortNames(style.say, table)
    if table.counted and view.count:
        # Remarks replace the deal's line, so that the buttons below don't move.
        said = remark_sentences(names)
        return small(" ".join(["💬", *said])) if said else _deal_line(style, names, view)
    by_itself = table.claimer or (view.turn is view.seat and not table.to_act)
    turn = view.turn if table.stage is Stage.PLAYING and not by_itself else None
    paragraphs = (
        lines(*_bidding_or_trick(style, names, view, turn)),
        lines(_previous_trick(names, view), *announcement_lines(names, view), _facts(names, view)),
        _open_hands(style, names, view) or lines(*_own_hand(style, view)),
    )
    # Each paragraph is a component, and a bid's buttons leave few of them.
    bidding = isinstance(view.auction, OpenAuction) and not view.contract
    return ("\n" if bidding else "\n\n").join(filter(None, paragraphs))


def deal_illustration(
    picture: Callable[..., Picture],
    table: TableView,
    view: View,
    style: Style,
    words: Callable[[Style, TableView, View], str] = table_text,
) -> Illustration:
    say = style.say
    draw = partial(
        picture,
        view,
        nameplates(say, table),
        style,
        counted=table.counted,
        avatars=table.avatars,
        bubbles=bubble_words(say, table),
    )
    if picture is hand_picture:
        draw = partial(draw, to_act=table.to_act)
    return Illustration(
        say,
        draw,
        alt_text(say, table, view),
        partial(words, style, table, view),
        lambda: [
            line for kind in (Names, ShortNames) for line in _repeated_lines(kind(say, table), view)
        ],
        quick=picture in (hand_picture, table_picture),
    )


def last_count_text(style: Style, table: TableView, view: View) -> str:
    """Show the last deal's count, in a message that is about the whole match."""
    names = Names(style.say, table)
    return lines(_deal_line(style, names, view), count_text(names, view.sheet.lines[-1]))


def review_text(style: Style, names: Names, view: View, margin: float) -> str:
    """Show the four hands at a step of a review, and the margin that its chart shows."""
    signed = f"{round(margin):+}".replace("-", "−")
    return lines(
        _deal_line(style, names, view),
        _open_hands(style, names, view),
        small(style.say("text-margin", margin=signed)),
    )


def teams_text(say: Say, names: Mapping[Seat, str]) -> str:
    """Show who sits with whom in a lobby, given the names at the seats that are not free."""

    def pair(team: Team) -> str:
        return ", ".join(names.get(seat) or say("text-free-seat") for seat in sorted(team.seats))

    return lines(*("> " + say(f"text-team-{team}", names=pair(team)) for team in Team))


def card_order_illustration(rules: Rules, style: Style) -> Illustration:
    say = style.say
    alt = say(
        "rules-alt",
        trumps=ranks_with_points(say, TRUMP_POINTS),
        plain=ranks_with_points(say, PLAIN_POINTS),
    )
    trumps, plain = (
        " · ".join(
            say("text-worth", rank=_rank(say, rank), points=points[rank])
            for rank in reversed(list(points))
        )
        for points in (TRUMP_POINTS, PLAIN_POINTS)
    )
    words = partial(say, "text-card-order", trumps=trumps, plain=plain)
    return Illustration(say, partial(rules_picture, rules, style), alt, words)


def ranks_with_points(say: Say, points: Mapping[Rank, int]) -> str:
    """`J (20), 9 (14), A (11)…`, from the strongest down."""
    ranks = reversed(list(points))
    return ", ".join(f"{say(f'index-{rank.letter}')} ({points[rank]})" for rank in ranks)


def _deal_line(style: Style, names: Names, view: View) -> str:
    """Name a deal and its contract, or the card that is turned up."""
    contract = contract_sentence(names, view, partial(_trumps, style), partial(_card, style))
    return small(_deal(style.say, view), contract)


def _deal(say: Say, view: View) -> str:
    if limit := view.rules.deal_limit:
        return say("text-deal-of", number=deal_number_in_match(view), limit=limit)
    return say("text-deal", number=view.number, target=view.rules.target)


def _open_hands(style: Style, names: Names, view: View) -> str:
    """Give a line to each hand that is face up."""

    def suits(seat: Seat) -> Iterator[str]:
        for suit, ranks in _by_suit(in_order(view, seat)):
            indices = (card_index(style.say, Card(suit, rank)) for rank in ranks)
            yield "\u00a0".join((_emoji(style, suit), *indices))

    hands = view.face_up or {}
    return lines(
        *(
            f"**{names.seat(seat)}** {' '.join(suits(seat))}"
            for seat in view.auction.order
            if hands.get(seat)
        )
    )


def _bidding_or_trick(style: Style, names: Names, view: View, turn: Seat | None) -> Iterator[str]:
    if view.contract:
        return _play(style, names, view, turn)
    if isinstance(view.auction, OpenAuction):
        return _open_bidding(style, names, view, view.auction, turn)
    return _bidding(style, names, view, turn)


def _open_bidding(
    style: Style, names: Names, view: View, auction: OpenAuction, turn: Seat | None
) -> Iterator[str]:
    say = style.say
    bid = _contract(style, view, auction.standing) if auction.standing else None
    yield "### " + (say("text-standing", bid=bid) if bid else say("auction-no-bid"))
    yield small(say("text-dealer", name=names.seat(view.dealer)))
    for seat in auction.order:
        bids = [
            _with_stand_in_mark(names, bid_name(say, view.rules, auction.bids[number]), number)
            for number in recalled(auction, seat)
        ]
        if bids and seat is turn:
            bids.append(say("text-your-turn" if seat is view.seat else "text-their-turn"))
        yield _seat_line(names, view, seat, turn, ", ".join(bids))


def _bidding(style: Style, names: Names, view: View, turn: Seat | None) -> Iterator[str]:
    say, auction = style.say, turned_card_auction(view)
    yield "### " + say("contract-none", card=_card(style, auction.turned))
    second = auction.second_round
    which = say("text-second-round" if second else "text-first-round")
    yield small(which, say("text-dealer", name=names.seat(view.dealer)))
    for index, seat in enumerate(auction.order, len(Seat) if second else 0):
        passed = (
            _with_stand_in_mark(names, say("text-passes"), index)
            if index < len(auction.bids)
            else None
        )
        yield _seat_line(names, view, seat, turn, passed)


def _play(style: Style, names: Names, view: View, turn: Seat | None) -> Iterator[str]:
    assert view.contract
    say, tricks, contract = style.say, _tricks(view), view.contract
    number = max(len(tricks), 1)
    if contract.value:
        yield "### " + say("text-trick-for", number=number, bid=_contract(style, view, contract))
    else:
        yield "### " + say("text-trick", number=number, trumps=_trumps(style, contract.trumps))
    trick = tricks[-1] if tricks else None
    cards = dict(trick.plays) if trick else {}
    order = view.auction.order
    first = order.index(trick.plays[0].seat if trick else view.turn or order[0])
    before = len(view.auction.bids) + len(view.plays) - len(cards)
    for index, seat in enumerate(order[first:] + order[:first], before):
        card = None
        if trick and seat in cards:
            card = _with_stand_in_mark(names, _trick_card(style, trick, cards[seat]), index)
        yield _seat_line(names, view, seat, turn, card)


def _tricks(view: View) -> tuple[Trick, ...]:
    """Return the tricks so far. A finished one stays on the table until the next is led."""
    return (*view.tricks, view.trick) if view.trick else view.tricks


def _previous_trick(names: Names, view: View) -> str | None:
    if len(tricks := _tricks(view)) < 2:
        return None
    say, trick = names.say, tricks[-2]
    plays = (f"{names.seat(seat)}\u00a0{card_signs(say, [card])}" for seat, card in trick.plays)
    return small(say("text-previous", name=names.seat(trick.winner), plays=", ".join(plays)))


def _trick_card(style: Style, trick: Trick, card: Card) -> str:
    """Crown the card that holds the trick: a word there would wrap on a phone."""
    return f"**{_card(style, card)}**\u00a0👑" if card == trick.best.card else _card(style, card)


def _with_stand_in_mark(names: Names, move: str, index: int) -> str:
    """Mark a move that the computer made for a person."""
    return f"{move}\u00a0🤖" if by_stand_in(names.table, index) else move


def _seat_line(names: Names, view: View, seat: Seat, turn: Seat | None, move: str | None) -> str:
    """Give a seat's line. It is there even if empty, so that the buttons below don't move."""
    say, own = names.say, seat is view.seat
    name = say("text-you") if own else names.seat(seat)
    if seat is turn and not move:
        move = say("text-your-turn" if own else "text-their-turn")
    return "> " + (say("text-seat", name=name, what=move) if move else name)


def _facts(names: Names, view: View) -> str:
    say = names.say
    litige = view.sheet.lines[-1].held if view.sheet.lines and not view.count else 0
    return small(
        _deal(say, view),
        say("text-taker", name=names.seat(view.taker)) if view.taker else None,
        say("text-partner", name=names.seat(view.seat.partner)) if view.seat else None,
        say("text-held", points=litige) if litige else None,
    )


def announcement_lines(names: Names, view: View) -> Iterator[str]:
    shown = {(one.seat, one.kind) for one in view.shown}
    if said := [
        announcement_sentence(names, view, one)
        for one in view.announcements
        if (one.seat, one.call) not in shown
    ]:
        yield small(" ".join(said))
    yield from map(small, declaration_sentences(names, view))


def _own_hand(style: Style, view: View) -> Iterator[str]:
    say = style.say
    if view.hand:
        yield say("text-your-cards")
    for suit, ranks in _by_suit(in_order(view)):
        name = suit_name(say, suit).capitalize()
        cards = ", ".join(_rank(say, rank) for rank in ranks)
        key = "text-trumps-held" if suit is view.trumps else "text-suit-held"
        yield f"{_emoji(style, suit)} {say(key, suit=name, ranks=cards)}"


def _by_suit(hand: Iterable[Card]) -> Iterator[tuple[Suit, list[Rank]]]:
    for suit, cards in groupby(hand, lambda card: card.suit):
        yield suit, [card.rank for card in cards]


def _card(style: Style, card: Card) -> str:
    """Name a card in full beside its emoji, which a screen reader reads only in English."""
    say = style.say
    name = say("card", rank=_rank(say, card.rank), suit=suit_name(say, card.suit))
    return f"{_emoji(style, card.suit)}\u00a0{name}"


def _rank(say: Say, rank: Rank) -> str:
    return say("text-rank", letter=rank.letter)


def _trumps(style: Style, trumps: Trumps) -> str:
    return f"{_emoji(style, Suit(trumps))} {suit_name(style.say, Suit(trumps))}"


def _contract(style: Style, view: View, contract: Contract) -> str:
    name, suit = contract_name(style.say, view.rules, contract), contract.trumps.suit
    return f"{_emoji(style, suit)}\u00a0{name}" if suit else name


def _emoji(style: Style, suit: Suit) -> str:
    return emblem(suit, style.four_colours).in_text


def _repeated_lines(names: Names, view: View) -> list[str]:
    """Return the lines of a table's text that the picture's words would repeat."""
    declared = list(declaration_sentences(names, view))
    return [contract_line(names, view), *declared, *announcement_lines(names, view)]
