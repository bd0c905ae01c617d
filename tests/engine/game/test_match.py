from itertools import pairwise
from random import Random

import pytest

from engine.game.match import Match
from engine.game.moves import PASS
from engine.game.rules import AUCTIONED, CLASSIC, RULE_SETS
from engine.game.seed import Seed
from tests.engine.positions import label, random_match

SEED = Seed(bytes(range(32)))


@pytest.fixture(scope="module", params=RULE_SETS.values(), ids=label)
def ends(request):
    return random_match(
        request.param.with_options(target=5000 if request.param.variant in AUCTIONED else None),
        SEED,
        Random(1),
    )


def test_the_deal_moves_on_one_seat_after_every_deal(ends):
    assert ends[0].deal.dealer is SEED.first_dealer
    for before, after in pairwise(ends):
        assert after.deal.dealer is before.deal.auction.order[0]


def test_each_deal_has_the_seeds_next_deck(ends):
    assert [end.deal.deck for end in ends] == [SEED.deck(n + 1) for n in range(len(ends))]


def test_the_match_ends_after_the_first_deal_that_leaves_a_team_at_the_target(ends):
    leads = [max(end.sheet.total.ns, end.sheet.total.ew) for end in ends]
    assert leads[-2] < ends[-1].rules.target <= leads[-1]
    assert ends[-1].view(None).winners is ends[-1].winners
    with pytest.raises(ValueError, match="unfinished match"):
        ends[-1].next_deal()


def test_a_match_resumed_from_its_sheet_and_moves_is_the_same_match(ends):
    resumed = Match.start(ends[0].rules, SEED, ends[1].sheet)
    for move in ends[2].deal.moves:
        resumed = resumed.play(move)
    assert resumed == ends[2]


def test_a_passed_deal_moves_the_dealer_on_and_brings_new_cards():
    match = Match.start(CLASSIC, SEED)
    for _ in range(8):
        match = match.play(PASS)
    following = match.next_deal()
    assert (match.number, match.view(None).number) == (1, 1)
    assert (following.number, following.view(None).number) == (2, 2)
    assert following.deal.dealer is CLASSIC.after(match.deal.dealer)
    assert following.deal.deck == SEED.deck(2)


def test_a_deal_in_play_cannot_be_cleared_away():
    with pytest.raises(ValueError, match="finished deal"):
        Match.start(CLASSIC, SEED).next_deal()
