import re
from dataclasses import replace
from random import Random

import pytest

from engine.game.rules import CLASSIC, COINCHE, CONTREE, RULE_SETS
from engine.game.scoring import Count, Outcome
from engine.game.seats import Points, Seat, Team
from engine.game.sheet import Sheet
from engine.game.view import view_of
from engine.tally import tally
from render import Nameplate, hand_picture, table_picture
from tests.engine.counts import corners, find_count, random_count
from tests.engine.positions import random_deal


def after(rules, counts, seat=Seat.SOUTH):
    view = view_of(random_deal(rules, Random(1))[-1], seat)
    return replace(view, sheet=Sheet(tuple(counts)), count=counts[-1])


@pytest.mark.parametrize("name", RULE_SETS)
def test_each_column_adds_up_to_its_score(name, drawn, names, english):
    rules, random = RULE_SETS[name].with_options(declarations=True), Random(name)
    level = find_count(rules, lambda one: one.totals.ns == one.totals.ew and not one.capot)
    counts = (level, *(random_count(rules, random) for _ in range(250)))
    kinds = {
        tuple(item.source for item in tally(rules, line).settled): counts[max(0, n - 1) : n + 1]
        for n, line in enumerate(Sheet(counts).lines)
    }
    assert len(kinds) > 4
    for last_two in list(kinds.values())[:12]:
        view = after(rules.with_options(deal_limit=24), last_two)
        words = drawn(hand_picture, view, names, english, counted=True).words
        assert added_up(words) == view.sheet.lines[-1].score


def added_up(words):
    cells, running = words[len(words) - words[::-1].index("Them") :], Points()
    for label, *figures in zip(cells[::3], cells[1::3], cells[2::3], strict=True):
        row = Points(*(int(re.sub("^–$", "0", one).replace("−", "-")) for one in figures))
        if label in ("Total", "Score"):
            assert row == running
        else:
            running += row
    return running


def test_each_other_way_to_score_adds_up_and_is_named(drawn, names, english):
    notes = {"bid": "Only the bid scores", "made": "The bid doesn’t score"}
    for rules, count, score in corners().values():
        view = after(rules.with_options(deal_limit=24), [count])
        words = drawn(hand_picture, view, names, english, counted=True).words
        if rules.scoring in notes:
            words.remove(notes[rules.scoring])
        assert added_up(words) == score
        assert rules.tricks_only == any("in tricks" in " ".join(one.split()) for one in words)


def test_a_dedans_says_why_and_a_capot_whose_it_is(drawn, names, english):
    def words(wanted):
        count = find_count(CLASSIC, lambda one: one.outcome is Outcome.DEDANS and wanted(one))
        seen = drawn(table_picture, after(CLASSIC, [count]), names, english, counted=True)
        return " ".join(" ".join(seen.words).split())

    assert "91 all: the takers needed more" in words(lambda one: one.totals == Points(91, 91))
    assert "All eight tricks for Zoé & Basile" in words(lambda one: one.capot is Team.EW)


def test_the_sheet_says_when_a_newcomer_came_in(drawn, names, english):
    view = after(CLASSIC, [find_count(CLASSIC, lambda one: one.score == Points(162, 0))] * 4, None)
    names[Seat.WEST] = Nameplate("Dan", first_deal=3)
    seen = drawn(table_picture, view, names, english, counted=True)
    assert seen.at["2"][1] < seen.at["Dan came in at deal 3"][1] < seen.at["3"][1]


def test_the_sheet_of_so_many_deals_gives_a_passed_deal_no_number_of_its_own(drawn, names, english):
    rules = CLASSIC.with_options(deal_limit=2)
    played = find_count(rules, lambda one: one.score == Points(162, 0))
    names[Seat.WEST] = Nameplate("Dan", first_deal=3)
    view = after(rules, [played, Count(), played], None)
    words = drawn(table_picture, view, names, english, counted=True).words
    assert "Dan came in at deal 2" in words and "3" not in words


def test_a_forfeit_gives_the_trophy_to_the_other_team(drawn, names, english):
    view = after(CLASSIC, [find_count(CLASSIC, lambda one: one.score == Points(162, 0))] * 4, None)
    names[Seat.SOUTH] = Nameplate("Amélie", forfeited=True)
    words = drawn(table_picture, view, names, english, counted=True).words
    assert words[words.index("Winners by forfeit") + 1] == "Zoé & Basile"


def test_a_picture_tells_apart_the_seats_that_it_is_given_one_name_for(drawn, english):
    view = view_of(random_deal(CLASSIC, Random(1))[0], None)
    words = drawn(table_picture, view, dict.fromkeys(Seat, Nameplate("Al")), english).words
    assert {"Al 1", "Al 2", "Al 3", "Al 4"} <= set(words)


def test_a_draw_has_no_winners_and_its_sheet_shows_each_contract(drawn, names, english):
    rules = COINCHE.with_options(deal_limit=2)
    first = find_count(rules, lambda one: one.contract[2:] == (130, 2) and not one.capot)
    second = find_count(rules, lambda one: one.contract[2:] == (250, 0))
    second = replace(second, score=Points(first.score.ew, first.score.ns))
    words = drawn(table_picture, after(rules, [first, second]), names, english, counted=True).words
    assert "A draw" in words and "Winners" not in words
    assert {"130", "×4", "Capot"} <= set(words[words.index("Score sheet") :])


def test_several_of_a_kind_are_counted_in_words_and_not_as_a_multiplier(drawn, names, english):
    count = find_count(COINCHE, lambda one: len(one.belotes) == 2 and not one.contract.doubling)
    words = drawn(table_picture, after(COINCHE, [count]), names, english, counted=True).words
    assert "2 belotes" in words and not any("×" in one for one in words)


def test_a_failed_bid_shows_what_the_takers_total_is_made_of(drawn, names, english):
    def failed_with_extras(one):
        team = one.contract.taker.team
        return one.outcome is Outcome.DEDANS and one.belote_points[team] and one.last_trick is team

    count = find_count(CONTREE, failed_with_extras)
    team = count.contract.taker.team
    words = drawn(table_picture, after(CONTREE, [count]), names, english, counted=True).words
    told = f"Takers: {count.cards[team]} in cards + 10 last trick + 20 belote"
    assert told in " ".join(" ".join(words).split())


def test_a_turn_that_plays_itself_is_not_called_the_readers(drawn, names, english):
    deal = random_deal(CLASSIC, Random(1))[-3]
    view, called = view_of(deal, deal.turn), english.word("picture-your-turn")
    assert called in drawn(hand_picture, view, names, english).words
    assert called not in drawn(hand_picture, view, names, english, to_act=False).words
