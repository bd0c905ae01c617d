from dataclasses import replace
from itertools import count, islice

import pytest

from engine.coaching import puzzles
from engine.coaching.puzzles import CLEAR_CARD, Puzzle, judge_moves, search
from engine.game.match import Match
from engine.game.moves import Offer
from engine.game.rules import CLASSIC, CONTREE
from engine.game.seed import SEED_BYTES, Seed
from engine.players import Level, choose
from engine.players.learned import Opinion


def seeds():
    return (Seed(number.to_bytes(SEED_BYTES)) for number in count(1))


@pytest.fixture(scope="module")
def traps():
    return list(islice(filter(None, search(CLASSIC, seeds(), trap=True)), 3))


def test_in_a_trap_medium_is_wrong_and_the_teacher_can_say_why(traps):
    assert len({one.deal.deck for one in traps}) == len(traps)
    for puzzle in traps:
        obvious = choose(Level.MEDIUM, puzzle.view, b"").move
        assert set(puzzle.costs) == set(puzzle.view.legal) == {*puzzle.right, *puzzle.wrong}
        assert min(puzzle.costs[move] for move in puzzle.wrong) >= CLEAR_CARD
        lesson = puzzle.lesson()
        assert lesson.proven and lesson.better in puzzle.right
        assert lesson.other == obvious in puzzle.wrong


def test_in_the_other_kind_medium_is_right():
    puzzle = next(filter(None, search(CLASSIC, seeds(), trap=False)))
    assert choose(Level.MEDIUM, puzzle.view, b"") == puzzle.best
    assert len(puzzle.wrong) >= len(puzzle.right)


def test_the_verdict_is_the_same_whatever_the_other_hands_hold(traps):
    deal = traps[0].deal
    known = {*traps[0].view.hand, *(play.card for play in deal.plays), deal.auction.turned}
    hidden = [card for card in deal.deck if card not in known]
    moved = dict(zip(hidden, hidden[::-1], strict=True))
    other = replace(deal, deck=tuple(moved.get(card, card) for card in deal.deck))
    assert other.dealt != deal.dealt
    assert judge_moves(Puzzle(other, {}).view, b"") == judge_moves(traps[0].view, b"")


@pytest.mark.parametrize("dissenter", ["search", "network"])
def test_nothing_is_right_or_wrong_if_either_judge_disagrees(traps, monkeypatch, dissenter):
    view, appraise, play_out = traps[0].view, puzzles.appraise, Opinion.play_out
    assert 0 in judge_moves(view, b"").values()
    if dissenter == "search":
        monkeypatch.setattr(
            puzzles, "appraise", lambda *given: {k: -v for k, v in appraise(*given).items()}
        )
    else:
        monkeypatch.setattr(
            Opinion,
            "play_out",
            lambda *given: [one._replace(margins=-one.margins) for one in play_out(*given)],
        )
    assert judge_moves(view, b"") == dict.fromkeys(view.legal)


def test_an_open_auction_offers_a_few_bids_and_the_one_that_was_made():
    match = Match.start(CONTREE, next(seeds()))
    view = match.view(match.deal.turn)
    wild = max((one for one in view.legal if isinstance(one, Offer)), key=lambda one: one.value)
    offered = judge_moves(view, b"", wanted=[wild])
    assert {wild, "pass"} <= set(offered) <= set(view.legal) and len(offered) <= 6
