"""A deal in words: the last move, whose turn it is, the stand-ins, and its picture's alt text."""

from collections.abc import Iterable, Iterator
from functools import partial

from bot.messages.auction import (
    contract_sentence,
    dealt_sentence,
    open_auction_prompt,
    turned_card_prompt,
)
from bot.messages.cards import bid_name, card_name, card_names, card_signs, suit_name, trumps_name
from bot.messages.count import count_lines, ending_line
from bot.messages.declarations import declaration_sentences, uncounted_sentence
from bot.messages.message import ALT_LENGTH, lines, small
from bot.messages.names import Names
from bot.messages.text import countdown
from bot.table.terms import Author, Stage
from bot.table.view import TableView
from engine.game.cards import Card, Suit
from engine.game.deal import Phase
from engine.game.declarations import Announcement, AnnouncementKind
from engine.game.moves import Double, Offer
from engine.game.open_auction import OpenAuction
from engine.game.seats import Seat
from engine.game.trick import Trick
from engine.game.view import View
from render.presentation import deal_number_in_match, in_order, recalled
from render.style import Say


def news(names: Names, view: View) -> str:
    """Tell the last thing that happened."""
    say = names.say
    if not view.auction.bids:
        return dealt_sentence(names, view, card_name)
    told = [move_sentence(names, view, len(view.auction.bids) + len(view.plays) - 1)]
    if view.plays:
        card = view.plays[-1].card
        told += (say(f"say-{said.call}") for said in view.announcements if said.card == card)
        if view.trick is None:
            told.append(say("news-trick", name=names.seat(view.tricks[-1].winner)))
    elif view.contract and view.contract.value:
        told.append(say("news-auction-over"))
    if view.declarations_due:
        return lines(" ".join(told), *declaration_sentences(names, view))
    if len(view.tricks) == 1 and (lost := uncounted_sentence(names, view)):
        # The picture doesn't show lost declarations, so this stays through the second trick.
        return lines(" ".join(told), small(lost))
    return " ".join(told)


def move_sentence(names: Names, view: View, index: int) -> str:
    """Tell one of the deal's bids or cards, and whether the computer made it for a person."""
    seat, move = (*view.auction.spoken, *view.plays)[index]
    say, name, stood_in = names.say, names.seat(seat), by_stand_in(names.table, index)
    if isinstance(move, Card):
        card = card_name(say, move)
        return say("news-stand-in-card" if stood_in else "news-card", name=name, card=card)
    if isinstance(move, Suit):
        suit = suit_name(say, move)
        return say("news-stand-in-take" if stood_in else "news-take", name=name, suit=suit)
    if isinstance(move, Offer):
        bid = bid_name(say, view.rules, move)
        return say("news-stand-in-bid" if stood_in else "news-bid", name=name, bid=bid)
    if isinstance(move, Double):
        key = f"news-stand-in-{move}" if stood_in else f"news-{move}"
        return say(key, name=name, game=view.rules.variant)
    return say("news-stand-in-pass" if stood_in else "news-pass", name=name)


def turn_line(names: Names, table: TableView, view: View) -> str:
    """Say whose turn it is, with their countdown."""
    line = prompt(names, table, view)
    if view.turn and table.deadline:
        return names.say("turn-clock", turn=line, countdown=countdown(table.deadline))
    return line


def prompt(names: Names, table: TableView, view: View) -> str:
    """Say whose turn it is or, to that player, what they are asked."""
    say = names.say
    if view.turn is None:
        return say("turn-counting" if view.phase is Phase.PLAYED else "count-passed")
    if table.warming:
        return say("turn-warming")
    if claimed := claim_sentence(names, table):
        return claimed
    if not table.to_act:
        return say("turn-other", name=names.seat(view.turn))
    if view.phase is Phase.PLAYING:
        return say("turn-yours")
    if isinstance(view.auction, OpenAuction):
        return open_auction_prompt(say, view.rules, view.auction, table.picked)
    return turned_card_prompt(say, view)


def situation_lines(names: Names, view: View) -> str:
    """Give the stand-ins, the contract and the score, in small print."""
    score = names.score(view.sheet.total)
    return lines(stand_in_lines(names), contract_line(names, view), small(score))


def contract_line(names: Names, view: View) -> str:
    """Give the contract, or what is being bid for, in small print."""
    return small(_contract(names, view))


def announcement_sentence(names: Names, view: View, said: Announcement) -> str:
    """Recall an announcement. In tout atout, a belote is named by the played card's suit."""
    say = names.say
    word = say(f"call-{said.call}")
    if said.call in (AnnouncementKind.BELOTE, AnnouncementKind.REBELOTE) and view.trumps is None:
        word = say("call-in-suit", call=word, suit=suit_name(say, said.card.suit))
    return say("alt-said", name=names.seat(said.seat), call=word)


def alt_text(say: Say, table: TableView, view: View) -> str:
    """Tell all that the picture shows, the most useful first."""
    text = " ".join(_sentences(Names(say, table, plain=True), view, table.counted))
    return text if len(text) <= ALT_LENGTH else text[: ALT_LENGTH - 1] + "…"


def _contract(names: Names, view: View) -> str:
    say = names.say
    return contract_sentence(names, view, partial(trumps_name, say), partial(card_name, say))


def _sentences(names: Names, view: View, counted: bool) -> Iterator[str]:
    say = names.say
    score = names.score(view.sheet.total)
    if limit := view.rules.deal_limit:
        yield say("alt-score-of", deal=deal_number_in_match(view), limit=limit, score=score)
    else:
        yield say("alt-score", deal=view.number, score=score, target=view.rules.target)
    if counted and view.count:
        yield from remark_sentences(names)
        if view.match_over:
            yield ending_line(names, view)
        yield from (
            line if line.endswith((".", "!")) else f"{line}."
            for line in count_lines(names, view.sheet.lines[-1])
        )
        return
    yield _contract(names, view) + "."
    if view.turn:
        yield say("turn-other", name=names.seat(view.turn))
    if view.hand:
        yield say("alt-hand", cards=card_names(say, in_order(view)))
    if view.trick:
        yield say("alt-trick", plays=_plays(names, view, view.trick))
    if view.tricks:
        last = view.tricks[-1]
        yield say("alt-last-trick", plays=_plays(names, view, last), name=names.seat(last.winner))
    yield from (move_sentence(names, view, index) for index in _bids_in_sight(view))
    yield from (away_sentence(names, seat) for seat, one in names.table.sitters.items() if one.away)
    yield from (announcement_sentence(names, view, said) for said in view.announcements)
    yield from declaration_sentences(names, view)
    for seat in view.face_up or ():
        cards = card_signs(say, in_order(view, seat))
        yield say("alt-open-hand", name=names.seat(seat), cards=cards)
    left = ", ".join(f"{names.seat(seat)} {view.cards_left[seat]}" for seat in view.auction.order)
    yield say("alt-seats", dealer=names.seat(view.dealer), left=left)
    if view.phase is Phase.BIDDING and (deals_played := len(view.sheet.lines)):
        outcome, *_ = count_lines(names.in_deal(deals_played), view.sheet.lines[-1])
        yield say("alt-last-deal", outcome=outcome)


def _bids_in_sight(view: View) -> Iterable[int]:
    """An open auction can run to forty bids, so only those in the picture are told."""
    auction = view.auction
    if not isinstance(auction, OpenAuction):
        return () if view.plays else range(len(auction.bids))
    last = sorted(number for seat in auction.order for number in recalled(auction, seat))
    offers = (number for number in last if isinstance(auction.bids[number], Offer))
    return () if view.tricks else offers if view.plays else last


def _plays(names: Names, view: View, trick: Trick) -> str:
    say, told = names.say, []
    for play in trick.plays:
        name = names.seat(play.seat)
        if by_stand_in(names.table, len(view.auction.bids) + view.plays.index(play)):
            name = say("alt-stand-in", name=name)
        told.append(f"{card_name(say, play.card)} ({name})")
    return ", ".join(told)


def by_stand_in(table: TableView, index: int) -> bool:
    """Tell whether the computer made one of the deal's moves for a person."""
    return Author.STAND_IN in table.authors[index : index + 1]


def away_sentence(names: Names, seat: Seat) -> str:
    return names.say("stand-in-away", name=names.seat(seat))


def stand_in_lines(names: Names) -> str:
    """Say whom the computer plays for, and who is one missed turn from a stand-in."""
    return lines(*_stand_in_lines(names, names.table)) if names.table.stage is Stage.PLAYING else ""


def _stand_in_lines(names: Names, table: TableView) -> Iterator[str]:
    for seat, sitter in table.sitters.items():
        own = seat is table.seat
        # A hand tells its own player that they are away, beside the button to come back.
        if sitter.away and not own:
            yield small(f"🤖 {away_sentence(names, seat)}")
        elif sitter.missed and table.timed and not sitter.away:
            missed = names.say("stand-in-missed", name=names.seat(seat))
            yield names.say("stand-in-you-missed") if own else small(missed)


def bubble_words(say: Say, table: TableView) -> dict[Seat, str]:
    return {seat: say(f"remark-{phrase}") for seat, phrase in table.bubbles.items()}


def remark_sentences(names: Names) -> list[str]:
    """Tell who is saying what."""
    return [
        names.say("remark-said", name=names.seat(seat), words=words)
        for seat, words in bubble_words(names.say, names.table).items()
    ]


def claim_sentence(names: Names, table: TableView) -> str | None:
    """Say who has the rest of the tricks, while they are played out."""
    if table.claimer is None:
        return None
    if table.claimer is table.seat:
        return names.say("all-mine-yours")
    return names.say("all-mine-theirs", name=names.seat(table.claimer))
