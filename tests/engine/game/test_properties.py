"""What holds of any deal, played at random from fixed seeds."""

from itertools import product
from random import Random

import pytest

from engine.game.cards import PACK, Suit
from engine.game.moves import OFFERS, PASS, Double, IllegalMove
from engine.game.rules import COINCHE, CONTREE, Rules, Scoring
from engine.game.scoring import Outcome
from engine.game.seats import Team
from engine.records import Record, read_record, write_record
from tests.engine.counts import random_count
from tests.engine.positions import TABLE_RULES, label, random_deal

SWITCH = (False, True)
OPTIONS = {
    "clockwise": SWITCH,
    "trump_partner": SWITCH,
    "undertrump": SWITCH,
    "contract_points": (None, 82),
    "litige": SWITCH,
    "belote_safe": SWITCH,
    "capot_takes_declarations": SWITCH,
    "declarations": SWITCH,
    "everyone_declares": SWITCH,
}


@pytest.fixture(scope="module", params=TABLE_RULES, ids=label)
def deals(request):
    random = Random(label(request.param))
    return [random_deal(request.param, random) for _ in range(12)]


@pytest.fixture(scope="module")
def ends():
    """A deal played out under each combination of all the options that rule sets are made of."""
    random, played = Random(1), []
    for values in product(*OPTIONS.values()):
        options = dict(zip(OPTIONS, values, strict=True))
        rules = Rules(**options, capot_points=random.choice((250, 252)))
        while (end := random_deal(rules, random)[-1]).contract is None:
            pass
        played.append(end)
    return played


def test_there_is_always_a_legal_move_until_the_deal_is_over(deals):
    for states in deals:
        assert all(deal.legal and deal.turn and deal.count is None for deal in states[:-1])
        assert (states[-1].legal, states[-1].turn) == ((), None)


def test_a_move_is_accepted_exactly_when_it_is_listed_as_legal(deals):
    for deal in deals[0]:
        accepted = set()
        for move in (*PACK, *Suit, *OFFERS, *Double, PASS):
            try:
                deal.play(move)
            except IllegalMove:
                continue
            accepted.add(move)
        assert accepted == set(deal.legal)


def test_a_record_replays_to_the_same_state(deals):
    for states in deals:
        for deal in (states[0], states[len(states) // 2], states[-1]):
            assert read_record(write_record(Record.of(deal))).replay() == deal


def test_each_card_is_played_once_by_the_seat_it_was_dealt_to(ends):
    for deal in ends:
        assert sorted(card for _, card in deal.plays) == sorted(PACK)
        assert all(card in deal.dealt[seat] for seat, card in deal.plays)
        assert all(len({seat for seat, _ in trick.plays}) == 4 for trick in deal.tricks)


def test_tricks_sum_to_162(ends):
    for count in (deal.count for deal in ends):
        extras = count.belote_points + count.declared
        assert count.totals.ns + count.totals.ew - extras.ns - extras.ew == 162


def test_every_point_is_scored_or_held_once(ends):
    for deal in ends:
        count = deal.count
        tricks = deal.rules.capot_points if count.capot else 162
        extras = sum(one.points for one in deal.shown) + (20 if count.belote else 0)
        assert count.score.ns + count.score.ew + count.held == tricks + extras
        assert (count.held > 0) == (count.outcome is Outcome.LITIGE)


def test_belote_and_rebelote_are_said_once_each_exactly_when_belote_is_scored(ends):
    for deal in ends:
        holder = deal.count.belote
        said = [(seat, call) for seat, call, _ in deal.announcements if "belote" in call]
        assert said == ([(holder, "belote"), (holder, "rebelote")] if holder else [])


def recount(rules, count):
    """Score a deal with an auction straight from the tables of docs/rules.md."""
    taker, _, bid, doubling = count.contract
    us, them, coinche = taker.team, taker.team.other, rules.name == "coinche"
    tricks = {team: count.cards[team] + 10 * (count.last_trick is team) for team in Team}
    belote = {team: 20 * sum(seat.team is team for seat in count.belotes) for team in Team}
    said = {team: sum(x.points for x in count.declarations if x.seat.team is team) for team in Team}
    totals = {team: tricks[team] + belote[team] + said[team] for team in Team}
    if count.capot or bid == 250:
        made = count.capot is us
    elif rules.tricks_only:
        made = tricks[us] >= bid and tricks[us] >= 82
    else:
        made = totals[us] >= bid and (totals[us] > totals[them] or not coinche)
    winners, losers = (us, them) if made else (them, us)
    times, declared = (1, 2, 4 if coinche else 3)[doubling], sum(said.values())
    capot, kept = count.capot is us, belote[losers] if coinche else 0
    extras = declared + sum(belote.values()) - kept
    if rules.scoring == "bid":
        won, kept = bid * times, 0
    elif made and not doubling:
        won, kept = (
            (252 + declared + belote[us], belote[them]) if capot else map(totals.get, (us, them))
        )
        won += bid if rules.scoring == "both" else 0
    elif rules.scoring == "made":
        won = (250 if capot else 160) * times + extras
    elif coinche:
        won = ((250 if capot else 160) + bid + extras) * times
    else:
        won = (252 if capot else 162) + bid * times + extras
    score = {winners: won, losers: kept}
    return made, {team: (x + 5) // 10 * 10 if rules.rounding else x for team, x in score.items()}


@pytest.mark.parametrize("tricks_only", SWITCH)
@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("game", [CONTREE, COINCHE], ids=label)
def test_every_way_to_score_agrees_with_a_recount(game, scoring, tricks_only):
    random = Random(1)
    switches = ("declarations", "rounding", "high_bids", "sans_tout_atout")
    for _ in range(300):
        others = {name: random.choice(SWITCH) for name in switches}
        rules = game.with_options(scoring=scoring, tricks_only=tricks_only, **others)
        count = random_count(rules, random)
        score = {team: count.score[team] for team in Team}
        assert (count.outcome is Outcome.MADE, score) == recount(rules, count), (rules, count)
