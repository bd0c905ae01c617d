"""The computers' bids at contrée and coinche."""

from random import Random

import pytest

from engine.game.cards import PACK
from engine.game.deal import Deal
from engine.game.moves import DOUBLE, PASS, Offer, parse_move
from engine.game.rules import COINCHE, CONTREE
from engine.game.scoring import Count, Outcome
from engine.game.seats import Points, Seat
from engine.game.sheet import Sheet
from engine.game.view import view_of
from engine.players import Level, Reason, appraise, choose
from engine.search.compiling import record
from engine.search.imagining import Imagination, imagine_play
from engine.search.knowledge import encode, to_bits
from tests.engine.positions import cards, moves

KEY = b"key"
NOTHING = "7S 8S 7H 8H 7D QD 8C QC"
SUPPORT = "AH 8H 7H AS AD 7D 8C QC"
ALL_KINDS = CONTREE.with_options(sans_tout_atout=True)
CLUB = COINCHE.with_options(scoring="bid", tricks_only=True, high_bids=True)
THINKERS = [Level.MEDIUM, Level.HARD, Level.PARTNER]


def south_after(bids, hand, rules=CONTREE, score=None, place=None):
    """Return South's view after some bids. South speaks next, unless given another place."""
    eight, place = cards(hand), len(moves(bids)) % 4 if place is None else place
    deck = Random(1).sample([card for card in PACK if card not in eight], 24)
    deck[3 * place : 3 * place] = eight[:3]
    deck[12 + 2 * place : 12 + 2 * place] = eight[3:5]
    deck[20 + 3 * place : 20 + 3 * place] = eight[5:]
    deal = Deal.start(rules, rules.after(Seat.SOUTH, -1 - place), deck).replay(moves(bids))
    sheet = Sheet((Count(outcome=Outcome.MADE, score=score),)) if score else None
    return view_of(deal, Seat.SOUTH, sheet)


@pytest.mark.parametrize(
    ("bids", "hand", "bid", "reason", "spoken_of"),
    [
        ("", NOTHING, "pass", "PASS_NO_OPENING", ""),
        ("", "JH 8H 7H AS 7S 7D 8C QC", "80H", "OPEN_ONE_HONOUR", "JH 8H 7H AS"),
        ("", "JH 9H 7H AS 7S 7D 8C QC", "90H", "OPEN_BOTH_HONOURS", "JH 9H 7H AS"),
        ("", "AH TH AS TS 8D 7D 8C QC", "80N", "OPEN_SANS_ATOUT", "AH TH AS TS"),
        ("", "JH 9H JS 9S 8D 7D 8C QC", "80A", "OPEN_TOUT_ATOUT", "JH 9H JS 9S"),
        ("", "AH TH AS TS AD 7D 8C QC", "100N", "OPEN_ON_COUNT", "AH TH AS TS AD"),
        ("", "JH 9H 8H 7H AS AD 8C QC", "110H", "OPEN_ON_COUNT", "JH 9H 8H 7H AS AD"),
        ("80S", "JS 9S AS 7H 8D 7D 8C QC", "double", "DOUBLE_ON_TRICKS", "JS 9S AS"),
        ("80S", "JS 9S 8S AH 8D 7D 8C QC", "pass", "PASS_NO_OPENING", ""),
        ("90S", "JH 9H 8H 7H AD 7D 8C QC", "100H", "OVERCALL", "JH 9H 8H 7H AD"),
        ("130S", "JH 8H 7H AD 7S 7D 8C QC", "pass", "PASS_TOO_HIGH", ""),
        ("80H pass", "JH 7H AS 7S 8S 7D 8C QC", "110H", "RAISE_PARTNER", "JH AS"),
        ("80H pass", NOTHING, "pass", "PASS_NOTHING_TO_ADD", ""),
        ("90H pass 100H pass", "JH 9H 8H 7H AD AS 8C QC", "pass", "PASS_NOTHING_TO_ADD", ""),
        ("90H pass 100H 110S", "JH 9H 8H 7H AD 7D 8C QC", "120H", "COMPETE", "JH 9H 8H 7H AD"),
        ("80H pass 110H 120S pass pass", "JH 7H AS 7S 8S 7D 8C QC", "pass", "PASS_TOO_HIGH", ""),
        ("100S", "JS 9S AH 7H 8D 7D 8C QC", "double", "DOUBLE_ON_TRICKS", "JS 9S"),
        ("80H double", NOTHING, "pass", "PASS_NO_REDOUBLE", ""),
        (
            "80H double",
            "JH 9H AS 7S AD 7D AC QC",
            "redouble",
            "REDOUBLE_ON_SURPLUS",
            "JH 9H AS AD AC",
        ),
        ("80H double pass", NOTHING, "pass", "ONLY_PASS", ""),
        ("", "JH 9H AH 8H 7H AS TS AD", "250H", "BID_CAPOT", "JH 9H AH 8H 7H AS TS AD"),
    ],
)
def test_medium_keeps_to_the_system(bids, hand, bid, reason, spoken_of):
    choice = choose(Level.MEDIUM, south_after(bids, hand, ALL_KINDS), KEY)
    assert (choice.move, choice.reason.name) == (parse_move(bid), reason)
    assert set(choice.cards) == set(cards(spoken_of))


def test_medium_counts_a_declaration_only_where_it_is_played():
    hand = "9H 8H KS KH KD KC 7C 7D"
    assert choose(Level.MEDIUM, south_after("", hand), KEY).move is PASS
    choice = choose(Level.MEDIUM, south_after("", hand, COINCHE), KEY)
    assert choice.move == parse_move("110H")
    assert set(cards("KS KH KD KC")) <= set(choice.cards)


@pytest.mark.parametrize(
    ("bids", "hand", "bid"),
    [
        ("", "JH 9H AH 7S 8S 7D 8C QC", "80H"),
        ("", "AH 7H AS 7S AD 7D 8C QC", "80N"),
        ("", "JH 7H JS 7S JD 7D 8C QC", "80A"),
        ("80H pass", "JH 9H AH 7S 8S 7D 8C QC", "pass"),
        ("", NOTHING, "pass"),
    ],
)
def test_easy_bids_on_its_own_best_cards(bids, hand, bid):
    assert choose(Level.EASY, south_after(bids, hand, ALL_KINDS), KEY).move == parse_move(bid)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [CONTREE, COINCHE, CLUB])
def test_every_call_is_legal_whatever_the_others_bid(level, rules):
    random = Random(2)
    for _ in range(3 if level is Level.HARD else 30):
        deal = Deal.start(rules, Seat.NORTH, random.sample(PACK, len(PACK)))
        while deal.auction.turn:
            assert choose(level, view_of(deal, deal.turn), KEY).move in deal.legal
            deal = deal.play(random.choice(deal.legal[:8] + deal.legal[-3:] * 2))


@pytest.mark.parametrize("level", THINKERS)
def test_partners_bid_is_raised_only_where_a_higher_one_scores_more(level):
    def answer(scoring):
        rules = CONTREE.with_options(scoring=scoring)
        return choose(level, south_after("pass 90H pass", SUPPORT, rules), KEY).move

    assert answer("bid").value > 90
    assert answer("made") is PASS


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.PARTNER])
def test_declarations_raise_no_bid_that_tricks_alone_must_make(level):
    def answer(**options):
        view = south_after(
            "pass 90H pass", "7H 8H QS QH QD QC 7C 7D", COINCHE.with_options(**options)
        )
        bid = choose(level, view, KEY).move
        return bid.value if isinstance(bid, Offer) else 0

    assert answer(tricks_only=True) <= 100 < answer()


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.PARTNER])
def test_four_jacks_go_over_160_where_that_is_allowed(level):
    rules = COINCHE.with_options(high_bids=True, scoring="bid")
    view = south_after("pass 90H pass", "JS JH JD JC AS AD 7H 8H", rules)
    assert 160 < choose(level, view, KEY).move.value < 250


@pytest.mark.parametrize("level", Level)
def test_the_longest_auction_is_understood(level):
    bids = " pass pass ".join(
        [*(f"{value}H" for value in range(80, 251, 10)), "double", "redouble"]
    )
    view = south_after(f"pass pass pass {bids}", NOTHING, CLUB, place=0)
    assert choose(level, view, KEY).move in view.legal


def test_hard_values_a_bid_by_the_score_in_force():
    def margins(**options):
        rules = COINCHE.with_options(high_bids=True, **options)
        view = south_after("pass 90H pass", "JS JH JD JC AS AD 7H 8H", rules)
        bids = moves("170H 240H")
        return [appraise(view, KEY, bids)[bid] for bid in bids]

    low, high = margins(scoring="bid")
    assert low + 30 < high == pytest.approx(240, abs=25)
    assert margins(scoring="made")[0] == pytest.approx(margins(scoring="made")[1], abs=25)
    assert margins(tricks_only=True)[1] < margins()[1] - 200


def test_hard_doubles_a_bid_that_it_expects_to_beat():
    view = south_after("150S", "JS 7S 8S AH 7H 8H 7D 8C")
    assert choose(Level.MEDIUM, view, KEY).move is PASS
    choice = choose(Level.HARD, view, KEY)
    assert (choice.move, choice.overruled, choice.reason) == (DOUBLE, PASS, Reason.SEARCH_POINTS)


def test_hard_expects_more_of_the_suit_that_its_partner_bid():
    def margin(bids):
        raised = parse_move("110H")
        return appraise(south_after(bids, "AH 7H AS 7S 8S 7D 8C QC"), KEY, [raised])[raised]

    assert margin("90H pass") > margin("pass pass") + 100


def test_hard_outbids_opponents_whose_contract_would_win_the_match():
    bids, hand = "100S pass pass", "JH 9H 7H 7S 8S 7D 8C QC"
    assert choose(Level.HARD, south_after(bids, hand), KEY).move is PASS
    desperate = choose(Level.HARD, south_after(bids, hand, score=Points(850, 950)), KEY)
    assert isinstance(desperate.move, Offer)


def test_an_appraisal_holds_hards_choice_and_any_bids_asked_for():
    view = south_after("", "JH 9H 7H AS 7S 7D 8C QC", COINCHE)
    few, every = appraise(view, KEY), appraise(view, KEY, view.legal)
    assert {PASS, choose(Level.HARD, view, KEY).move} <= few.keys() < every.keys()
    assert tuple(every) == view.legal
    assert every[parse_move("90H")] > every[parse_move("160D")] + 100


def test_the_deals_imagined_in_the_play_explain_the_auction():
    view = south_after("pass 90H pass pass pass", NOTHING, place=0)
    mind, honours = record(Imagination), to_bits(cards("JH 9H"), view.contract.trumps)
    assert imagine_play(mind, encode(view))
    with_both = sum(deal.dealt[1] & honours == honours for deal in mind.deals)
    # By chance alone it would be one deal in ten. A count of 110 opens 90 with one of them.
    assert 0.3 < with_both / len(mind.deals) < 1
    assert sum(deal.dealt[1] & honours != 0 for deal in mind.deals) / len(mind.deals) > 0.9
