from dataclasses import replace

from engine.coaching.judging import hint
from engine.coaching.review import ReviewedMove, curve, findings, steps
from engine.game.match import Match
from engine.game.rules import CLASSIC, COINCHE
from engine.game.seats import Seat
from engine.game.seed import Seed
from tests.engine.positions import cards, moves, taken

SEED = Seed(bytes(32))
# South takes in hearts and leads, and East plays next.
HANDS = {
    "S": "JH 9H 7H AD 7D 7S 8S 7C",
    "E": "TD 8D 9D AH 8H AS KC QC",
    "N": "KD QD TH TS 9S AC 9C 8C",
    "W": "JD KH QH KS QS JS TC JC",
}


def played_out(opening, hands=HANDS):
    """Play some cards, then the hint's. Return the match at the first bid, and all the moves."""
    deal = taken(**hands)
    start = replace(Match.start(CLASSIC, SEED), deal=deal.start(CLASSIC, deal.dealer, deal.deck))
    match = replace(start, deal=deal.replay(cards(opening)))
    while seat := match.deal.turn:
        match = match.play(hint(match.view(seat), SEED.key).move)
    return start, match.deal.moves


def reviewed(opening, seat, own=range(40), hands=HANDS):
    return list(findings(*played_out(opening, hands), seat, own))


def test_a_deal_is_split_into_rounds_of_bidding_and_tricks():
    split = steps(moves("pass pass pass pass pass S 7S 8S 9S TS"))
    assert split == [range(4), range(4, 6), range(6, 10)]


def test_a_ten_thrown_under_the_ace_is_marked_with_a_better_card():
    first = reviewed("AD TD", Seat.EAST)[0]
    assert (first.step, first.move) == (1, *cards("TD"))
    assert first.mistake.better.move in cards("8D 9D")
    assert first.mistake.points >= 10
    assert first.mistake.comparison.other == first.move
    assert first.mistake.comparison.gains[0].points == 10
    assert first.hindsight.card != first.move


def test_a_verdict_rests_on_what_the_player_knew_and_perfect_sight_does_not():
    others = HANDS | {"N": HANDS["W"], "W": HANDS["N"]}
    one, other = (reviewed("AD TD", Seat.EAST, hands=hands)[0] for hands in (HANDS, others))
    assert (one.mistake, one.expected) == (other.mistake, other.expected)
    assert one.hindsight != other.hindsight


def test_following_every_hint_is_never_marked():
    found = [one for seat in Seat for one in reviewed("", seat, own=range(1, 40))]
    assert sum(bool(one.judgement) for one in found) > 12
    assert not any(one.mistake for one in found)


def test_a_move_that_the_reader_did_not_make_is_not_judged():
    first = reviewed("AD TD", Seat.EAST, own=range(3, 40))[0]
    assert (first.judgement, first.mistake, first.hindsight) == (None, None, None)


def test_the_curve_fills_a_step_without_a_move_and_ends_on_the_real_margin():
    found = [ReviewedMove(1, *cards("7S"), 12.0), ReviewedMove(2, *cards("8S"), -3.0)]
    assert curve(found, 3, -40) == (12, 12, -3, -40)


def test_a_wild_bid_is_marked_and_the_calls_of_a_hint_are_not():
    start = match = Match.start(COINCHE, SEED)
    wild, match = match.deal.turn, match.play("250N")
    while seat := match.deal.turn:
        match = match.play(hint(match.view(seat), SEED.key).move)
    first, second = (
        next(findings(start, match.deal.moves, seat, range(4)))
        for seat in (wild, COINCHE.after(wild))
    )
    assert first.mistake.points > 200
    assert second.judgement.sound
    assert second.mistake is None
