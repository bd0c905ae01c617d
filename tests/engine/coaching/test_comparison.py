from functools import cache
from random import Random
from statistics import fmean

import pytest

from engine.coaching.comparison import compare, compare_hint, compare_usual
from engine.coaching.gains import Gain, GainKind
from engine.coaching.outcomes import bid_outcomes
from engine.coaching.second_judge import Leaning
from engine.coaching.trials import play_move
from engine.coaching.weighing import between_bids
from engine.game.cards import PACK, Suit
from engine.game.deal import Deal
from engine.game.moves import PASS
from engine.game.rules import CLASSIC, COINCHE, RULE_SETS
from engine.game.seats import Seat
from engine.game.view import view_of
from engine.players import Agreement, Choice, Convention, Level, Reason, Signal, appraise, choose
from tests.engine.coaching.true_outcomes import forecasts
from tests.engine.positions import cards, moves, taken

# South takes in hearts and leads, and East plays next.
HANDS = {
    "S": "JH 9H 7H AD TD 7S 8S 7C",
    "E": "8D 9D JD AH 8H TC KC QC",
    "N": "KH AS TS 9S KS AC 9C 8C",
    "W": "KD QD 7D TH QH QS JS JC",
}
BY_CONVENTION = {
    GainKind.GIVES_CALL,
    GainKind.AVOIDS_FALSE_CALL,
    GainKind.ANSWERS_CALL,
    GainKind.KEEPS_CONVENTION,
}


def turn(deal):
    return view_of(deal, deal.turn)


def after(played, **hands):
    return turn(taken(**HANDS | hands).replay(cards(played)))


def gains(view, pair, **agreed):
    return {gain.kind: gain for gain in compare(view, *moves(pair), Agreement(**agreed)).gains}


def holding(hand, rules=CLASSIC, turned="7H"):
    """Deal the first player a hand: five cards and a turned one, or eight."""
    plain, wanted = Deal.start(rules, Seat.NORTH, PACK), cards(f"{hand} {turned}")
    chosen = dict(zip((*plain.hand(plain.turn), plain.auction.turned), wanted, strict=False))
    others = (card for card in PACK if card not in wanted)
    return Deal.start(rules, Seat.NORTH, [chosen.get(card) or next(others) for card in PACK])


def test_an_ace_on_partners_safe_trick_adds_its_eleven_points():
    hands = {"N": "AS 9S TS KS 9C 8C QS JS", "W": "KD QD 7D TH QH KH AC JC"}
    load, *_ = gains(after("JH 8H", **hands), "AS 8C").values()
    assert load.kind in (GainKind.LOADS, GainKind.LOADS_IN_TIME)
    assert (load.points, load.fewer) == (11, 0)


def test_a_ten_is_saved_from_the_ace():
    view = after("AD", S="JH 9H 7H AD 8D 7S 8S 7C", E="TD 9D JD AH 8H TC KC QC")
    gain, *_ = gains(view, "9D TD").values()
    # The ace is on the table: the odds are those of partner's ruff, not of the ace beating the ten.
    assert (gain.kind, gain.card) == (GainKind.GIVES_LIKELY, None)


def test_drawing_trumps_spares_a_ruff():
    view = after(
        "", S="JH 9H AH 7H AD TD KD 7D", E="8D 9D JD 7S 8H TC KC QC", W="8S QD 7C TH QH QS JS JC"
    )
    gain = gains(view, "JH AD")[GainKind.DRAWS_TRUMPS]
    assert gain.often > gain.against + 0.2


def test_a_take_is_told_by_how_often_it_is_made_or_falls():
    strong, weak = turn(holding("JH 9H AH AS AD")), turn(holding("7S 8S 7D 8D 7C"))
    assert gains(strong, "H pass")[GainKind.BID_MADE].often > 0.9
    assert gains(weak, "pass H")[GainKind.BID_FALLS].often > 0.6


def test_an_overbid_and_a_rash_double_are_told_by_the_contracts_chances():
    deal = holding("JH 9H 8H AS 7S 8D 7D 7C", COINCHE, "")
    safer = gains(turn(deal), "90H 160H")[GainKind.BID_SAFER]
    assert safer.often > 0.6 > 0.3 > safer.against
    weak = holding("7H 8H 7S 8S 7D 8D 7C 8C", COINCHE, "").replay(moves("pass 90H pass pass"))
    assert gains(turn(weak), "pass double")[GainKind.DOUBLE_LOSES].often > 0.6


def test_a_move_that_only_the_score_of_the_match_speaks_for_says_so():
    view = turn(holding("JH 7S 8S 7D 7C"))
    take, passed = (bid_outcomes(view, bid, Agreement(), 1) for bid in moves("H pass"))
    # As for a team that must win this very deal, at whatever risk.
    take.margin, take.utility = passed.margin - 1, passed.utility + 50
    *how, why = between_bids(take, passed, Leaning.FOR)[1]
    assert (len(how), why.kind) == (1, GainKind.FOR_THE_MATCH)


def test_equal_cards_are_called_equal_and_an_only_card_is_compared_with_none():
    assert list(gains(after("AD"), "8D 9D")) == [GainKind.SAME]
    only = after("JH 8H")
    assert compare_hint(only, choose(Level.PARTNER, only, b"")) is None


def test_a_hint_is_compared_with_a_card_that_does_something_else():
    view = after("AD", S="JH 9H 7H AD JD 7S 8S 7C", E="TD 9D 8D AH 8H TC KC QC")
    assert compare_hint(view, Choice(*cards("8D"), Reason.GIVE_NOTHING)).other == cards("TD")[0]
    weak = turn(holding("7S 8S 7D 8D 7C"))
    assert compare_hint(weak, Choice(PASS, Reason.PASS_WEAK_HAND)).other is Suit.HEARTS


def test_a_false_call_is_named_only_under_an_agreement_that_makes_it_one():
    hands = {"N": "AS 9S TS KS 9C 8C QS JS", "W": "KD QD 7D TH QH KH AC JC"}
    view = after("JH 8H", **hands)
    assert GainKind.AVOIDS_FALSE_CALL in gains(view, "9S 8C")
    assert GainKind.AVOIDS_FALSE_CALL in gains(view, "8C 9S", call=Signal.INDIRECT)
    assert GainKind.AVOIDS_FALSE_CALL not in gains(view, "9S 8C", call=Signal.NONE)


def test_a_computer_that_leaves_a_convention_is_compared_with_the_card_that_keeps_it():
    (move, usual), left = cards("AD JH"), Convention.DRAW_TRUMPS
    choice = Choice(move, Reason.SEARCH_POINTS, (move,), usual, 9, left)
    one = compare_usual(after(""), choice)
    assert (one.better, one.other, one.leaves) == (move, usual, left)
    assert compare_usual(after(""), Choice(usual, Reason.DRAW_TRUMPS)) is None


def test_a_comparison_is_the_same_however_the_hidden_cards_lie():
    views = after("AD"), after("AD", N=HANDS["W"], W=HANDS["N"])
    assert compare(views[0], *cards("8D JD")) == compare(views[1], *cards("8D JD"))


@pytest.mark.parametrize(
    ("often", "against", "telling"),
    [(0.8, 0.5, True), (0.66, 0.62, False), (1, 0.9, False), (0.76, 0.64, False), (0.1, 0, True)],
)
def test_only_a_difference_that_a_player_would_notice_is_told(often, against, telling):
    assert Gain(GainKind.MAKES, often, against).telling == telling


@pytest.mark.parametrize(
    ("hand", "close"),
    [("JH 9H AH AS AD", False), ("7S 8S 7D 8D 7C", False), ("9H 8H AS 8D 7C", True)],
)
def test_a_take_is_called_close_only_if_its_odds_are(hand, close):
    take, passed = (
        bid_outcomes(turn(holding(hand)), bid, Agreement(), 2) for bid in moves("H pass")
    )
    take.utility = passed.utility
    told = between_bids(passed, take, Leaning.NEITHER)[1]
    assert (told[0].kind is GainKind.CLOSE_BID) == close


def test_the_playouts_release_the_gil_and_are_cached():
    assert play_move.targetoptions["nogil"]
    assert play_move.stats.cache_path


@cache
def compared():
    """Medium's move and another, at some turns of deals under each rule set."""
    random, found = Random(5), []
    for rules in [*RULE_SETS.values()] * 3:
        deal = Deal.start(rules, Seat.NORTH, random.sample(PACK, len(PACK)))
        while deal.turn:
            move, legal = choose(Level.MEDIUM, turn(deal), b"").move, deal.legal
            if len(legal) > 1 and random.random() < 0.3:
                other = random.choice([one for one in (*legal[:8], *legal[-2:]) if one != move])
                found.append((deal, compare(turn(deal), move, other)))
            deal = deal.play(move)
    return found


def test_every_gain_favours_the_better_move():
    told = [gain for _, one in compared() for gain in one.gains]
    assert len({gain.kind for gain in told}) >= 15
    for gain in told:
        if gain.against is not None:
            assert round(10 * gain.often) > round(10 * gain.against), gain
        assert gain.points >= gain.fewer
    assert all(len(one.gains) <= 2 for _, one in compared())


def test_the_same_two_moves_are_never_each_said_to_gain_over_the_other():
    gaining = [(deal, one) for deal, one in compared() if one.proven][::3]
    assert len(gaining) >= 8
    for deal, one in gaining:
        back = compare(turn(deal), one.other, one.better)
        keeps = {gain.kind for gain in (*one.gains, *back.gains)} & BY_CONVENTION
        assert keeps or not back.proven, (one, back)


def test_moves_that_the_search_finds_far_apart_are_never_called_close():
    close = [(deal, one) for deal, one in compared() if one.gains and not one.explained]
    assert len(close) >= 8
    for deal, one in close[:15]:
        margins = appraise(turn(deal), b"", (one.better, one.other))
        assert margins[one.better] - margins[one.other] < (15 if deal.auction.turned else 40), one


def test_what_is_said_to_happen_often_or_seldom_does_so_in_the_true_deals():
    told = [row[1:] for deal, one in compared() for row in forecasts(deal, one)]
    for low, high in ((0, 0.25), (0.25, 0.75), (0.75, 1.01)):
        band = [(share, truth) for share, truth in told if low <= share < high]
        assert len(band) >= 10
        # A comparison's two figures come from one true deal, which widens the error.
        error = (2 * sum(share * (1 - share) for share, _ in band)) ** 0.5 / len(band)
        assert abs(fmean(truth - share for share, truth in band)) < 2.5 * error
