"""The page on the computers' bidding says what they do, under the table's rules."""

import random
import re
from dataclasses import replace

import pytest

from bot.features.play.bidding_system import system_message
from bot.languages import language
from engine import CONTREE, DOUBLE, PASS, Level, Rank, Seat, Suit, choose
from engine.game.cards import PACK
from engine.game.deal import Deal
from engine.game.moves import CAPOT_BID, Offer, parse_move
from engine.game.rules import Scoring
from engine.game.view import view_of


def figures(rules, word):
    """Return the numbers in the point of the basics that starts with a word."""
    text = system_message(language("en"), rules, cases=False).parts[0]
    point = next((line for line in text.splitlines() if line.startswith(f"- **{word}")), "")
    return [int(number) for number in re.findall(r"\d+", point)]


def positions(rules, *bids):
    """Yield the hand that speaks after some bids, with Medium's bid, in many deals."""
    chance = random.Random(0)
    for _ in range(300):
        deal = Deal.start(rules, Seat.SOUTH, chance.sample(PACK, len(PACK)))
        deal = deal.replay(map(parse_move, bids))
        bid = choose(Level.MEDIUM, view_of(deal, deal.turn), b"").move
        if getattr(bid, "value", 0) != CAPOT_BID:
            yield deal.hand(deal.turn), bid


def seen(hand, suit):
    """Return the length, the jack, the nine, the side aces and the belote of a hand."""
    ranks = {card.rank for card in hand if card.suit is suit}
    aces = sum(card.rank is Rank.ACE and card.suit is not suit for card in hand)
    return (
        len(ranks),
        Rank.JACK in ranks,
        Rank.NINE in ranks,
        aces,
        {Rank.KING, Rank.QUEEN} <= ranks,
    )


@pytest.mark.parametrize("options", [{}, {"tricks_only": True}, {"scoring": Scoring.MADE}], ids=str)
def test_a_reader_opens_as_medium_does(options):
    rules = replace(CONTREE, **options)
    base, per_trump, for_jack, for_nine, per_ace = figures(rules, "Count")
    least, fewest, long, *scale = figures(rules, "Open")
    for_belote = sum(figures(rules, "Belote"))
    for hand, bid in positions(rules):
        openings = {}
        for suit in Suit:
            length, jack, nine, aces, belote = seen(hand, suit)
            count = base + per_trump * length + for_jack * jack + for_nine * nine
            count += per_ace * aces + for_belote * belote
            if count >= least and length >= fewest and (jack or nine or length >= long):
                value = max(count - scale[0], scale[1 + (jack and nine)]) if scale else 80
                openings[suit] = value
        assert bid.value == openings[bid.trumps.suit] if openings else bid is PASS


def test_a_reader_raises_as_medium_does():
    for_jack, for_nine, for_length, fewest, per_ace = figures(CONTREE, "Raise")
    [for_belote] = figures(CONTREE, "Belote")
    raises = 0
    for hand, bid in positions(CONTREE, "80H", "pass"):
        length, jack, nine, aces, belote = seen(hand, Suit.HEARTS)
        added = for_jack * jack + for_nine * (nine and length > 1) + for_length * (length >= fewest)
        added += per_ace * aces + for_belote * belote
        if not isinstance(bid, Offer) or bid.trumps.suit is Suit.HEARTS:
            assert (bid.value if isinstance(bid, Offer) else 80) == 80 + added
            raises += added > 0
    assert raises > 100


@pytest.mark.parametrize("value", [90, 100])
def test_a_reader_doubles_as_medium_does(value):
    usual, more, high, _ = figures(CONTREE, "Double")
    for hand, bid in positions(CONTREE, f"{value}H"):
        length, jack, nine, *_ = seen(hand, Suit.HEARTS)
        tricks = jack + (nine and length > 1) + (parse_move("AH") in hand and length > 2)
        assert (bid is DOUBLE) == (tricks >= (more if value < high else usual))
        assert not (isinstance(bid, Offer) and bid.trumps.suit is Suit.HEARTS)


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({"rules": "contree"}, ["**Belote**", "**Capot"], ["No trumps", "declarations"]),
        ({"rules": "contree", "high-bids": True}, ["**Past 160"], []),
        ({"rules": "contree", "declarations": True}, ["declarations half"], ["In defence"]),
        ({"rules": "coinche"}, ["**No trumps", "declarations half", "In defence"], ["alone"]),
        ({"rules": "coinche", "tricks-only": True}, ["tricks alone"], ["**Belote", "In defence"]),
        ({"rules": "coinche", "scoring": "made"}, ["only to outbid"], ["jump", "**Capot"]),
    ],
)
async def test_the_pages_teach_as_much_as_the_table_uses(world, options, said, unsaid):
    _, ben = await world.seat(2, **options)
    await ben.press(world.table, "Rules")
    await ben.press(ben.last, "How the computers bid")
    basics = ben.last.text
    await world.restart()
    await ben.press(ben.last, "Special cases ›")
    text = basics + ben.last.text
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []
    await ben.press(ben.last, "‹ The basics")
    assert ben.last.text == basics
