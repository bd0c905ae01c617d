"""A plain string or number does what the enum that it equals does, or gets a clear error."""

import pickle

import pytest

from engine import (
    CLASSIC,
    PASS,
    Card,
    Deal,
    IllegalMove,
    Match,
    Rank,
    Seat,
    Seed,
    Suit,
    Team,
    UnreadableMove,
)

SEED = Seed(bytes(32))
DECK = SEED.deck(1)
START = Match.start(CLASSIC, SEED)


def test_eight_passes_end_the_deal():
    match = START
    for _ in range(8):
        match = match.play("pass")
    assert match.deal.over
    assert all(bid is PASS for _, bid in match.deal.auction.spoken)


def test_a_suits_letter_takes():
    suit = START.deal.auction.turned.suit
    view = START.play(suit.value).view(None)
    assert view.trumps is suit
    assert view.taker is START.deal.turn
    assert START.deal.auction.bid(suit.value).contract.trumps.suit is suit


@pytest.mark.parametrize(
    "plain",
    [str, lambda move: str(move).lower(), lambda move: plain_card(move) if move in DECK else move],
)
def test_a_whole_deal_of_plain_moves_is_the_same_deal(plain):
    match = expected = START
    while not expected.deal.over:
        move = expected.deal.legal[0]
        match, expected = match.play(plain(move)), expected.play(move)
        assert match.deal.legal == expected.deal.legal
    assert match == expected
    assert match.deal.count == expected.deal.count


def plain_card(card):
    return Card(card.suit.value, card.rank.value)


def test_a_card_holds_the_enums():
    card = pickle.loads(pickle.dumps(Card("H", 11)))
    assert card.suit is Suit.HEARTS
    assert card.rank is Rank.JACK
    assert (card.points("H"), card.points("S"), card.points(None)) == (20, 2, 2)
    assert (card.strength("H"), card.strength("S")) == (7, 3)


def test_a_seats_letter_gets_its_view_and_its_moves():
    seat = START.deal.turn
    view = START.view(seat.value)
    assert view.seat is seat
    assert view.legal == START.deal.legal
    assert START.deal.hand(seat.value) == view.hand
    assert CLASSIC.after("N") is Seat.WEST


def test_a_deal_starts_from_notation():
    assert Deal.start(CLASSIC, "W", map(str, DECK)) == Deal.start(CLASSIC, Seat.WEST, DECK)


def test_a_teams_name_gets_its_own_score():
    match = START
    while not match.deal.over:
        match = match.play(match.deal.legal[0])
    total = match.sheet.total
    assert (total["NS"], total["EW"]) == (total[Team.NS], total[Team.EW])
    assert total["NS"] != total["EW"]


@pytest.mark.parametrize(
    ("call", "error", "named"),
    [
        (lambda: START.play("JH"), IllegalMove, "BID_EXPECTED"),
        (lambda: START.play("hearts"), UnreadableMove, "hearts"),
        (lambda: START.play(None), UnreadableMove, "None"),
        (lambda: START.view(""), ValueError, "Seat"),
        (lambda: START.deal.hand("north"), ValueError, "Seat"),
        (lambda: START.sheet.total[Seat.NORTH], ValueError, "Team"),
        (lambda: Card(Rank.JACK, Suit.HEARTS), ValueError, "Suit"),
        (lambda: Card("H", 6), ValueError, "Rank"),
        (lambda: DECK[0].points("hearts"), ValueError, "Trumps"),
        (lambda: Deal.start(CLASSIC, "W", ["pass", *DECK[1:]]), UnreadableMove, "pass"),
        (lambda: CLASSIC.with_options(undertrump="false"), TypeError, "undertrump"),
        (lambda: Seed("0" * 32), TypeError, "bytes"),
    ],
)
def test_what_means_nothing_is_refused_by_name(call, error, named):
    with pytest.raises(error, match=named):
        call()
