import re
from dataclasses import replace
from random import Random

import pytest

from bot.features.learning.log import log_message
from bot.languages import CODES, language
from bot.messages.count import count_lines, count_text, last_deal_line
from bot.messages.deal_text import alt_text, news
from bot.messages.message import Button
from bot.messages.names import Names
from bot.messages.status import status
from bot.table.terms import Author, Stage
from bot.table.view import view_for
from engine.game.rules import CASUAL, CLASSIC, COINCHE, CONTREE, FEDERATION, RULE_SETS
from engine.game.scoring import Count, Outcome
from engine.game.seats import Points, Seat, Team
from engine.game.sheet import Sheet
from tests.bot.messages.tables import counted, log_text, seated, table
from tests.bot.shortcuts import NOON
from tests.bot.simulated import button_id
from tests.engine.counts import corners, find_count, random_count
from tests.engine.positions import random_deal, taken

EN = language("en")
DECLARING = CLASSIC.with_options(declarations=True)


def text(seen, say=EN):
    return status(Names(say, seen), seen, seen.view)


def everywhere(seen):
    return text(seen), alt_text(EN, seen, seen.view), log_text(EN, seen)


def south(outcome, count):
    return count.contract.taker is Seat.SOUTH and count.outcome is outcome


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", RULE_SETS)
def test_the_figures_that_a_team_reads_add_up_to_its_score(name, code):
    rules, random = RULE_SETS[name].with_options(declarations=True), Random(name)
    level = find_count(rules, lambda one: one.totals.ns == one.totals.ew and not one.capot)
    sheet = Sheet((level, *(random_count(rules, random) for _ in range(100))))
    names = Names(language(code), counted(rules, sheet.counts[:1]))
    for line in sheet.lines:
        assert_adds_up(names, line, line.score)


def assert_adds_up(names, line, expected):
    for team, told in zip(names.teams, count_lines(names, line)[1:3], strict=True):
        *terms, score = re.findall(r"(?:−\s)?\d+", re.sub(r"\(.*\)|\d belotes", "", told))
        added = sum(int(re.sub(r"−\s", "-", term)) for term in terms)
        assert added == int(score) == expected[team], told


@pytest.mark.parametrize("code", CODES)
def test_they_add_up_under_each_other_way_to_score(code):
    for rules, count, score in corners().values():
        assert_adds_up(
            Names(language(code), counted(rules, [count])), Sheet((count,)).lines[0], score
        )


@pytest.mark.parametrize(
    ("name", "english", "french"),
    [
        ("coinche, scoring bid: made", "only the bid scores", "seul le contrat se marque"),
        ("contree, scoring made: made", "the bid doesn’t score", "le contrat ne se marque pas"),
        ("coinche, scoring bid: made, doubled", "(the bid counts ×2)", "de coinche (le contrat"),
        (
            "contree, scoring made: made, redoubled, takers' capot",
            "500 for the redouble (the tricks’ 250 count ×3)",
            "500 de surcontre (les 250 des plis comptent ×3)",
        ),
        ("coinche, tricks_only: 81 in tricks for a bid of 80", "80 needs 82", "en fallait 82"),
        (
            "contree, tricks_only: reached only with belote or declarations",
            "without belote or declarations",
            "sans belote ni annonces",
        ),
    ],
)
def test_each_other_way_to_score_explains_itself(name, english, french):
    rules, count, _ = corners()[name]
    seen = counted(rules.with_options(target=5000), [count])
    assert all(english in told for told in everywhere(seen))
    assert french in text(seen, language("fr"))


@pytest.mark.parametrize(
    ("rules", "wanted", "sentence"),
    [
        (CLASSIC, lambda one: one.totals == Points(91, 91), "level at 91, and the takers needed"),
        (CLASSIC, lambda one: one.totals == Points(70, 92), "only 70 against 92, and needed more"),
        (CASUAL, lambda one: one.totals.ns == 81, "only 81, and needed 82"),
        (CLASSIC, lambda one: one.capot, "Capot for Ben and Honorine: all eight tricks, worth 252"),
    ],
)
def test_a_dedans_says_why(rules, wanted, sentence):
    count = find_count(rules, lambda one: south(Outcome.DEDANS, one) and wanted(one))
    for told in everywhere(counted(rules, [count])):
        assert "Ada is dedans." in told
        assert sentence in told


def test_what_changes_sides_is_named():
    rules = CASUAL.with_options(declarations=True)
    count = find_count(
        rules,
        lambda one: (
            south(Outcome.DEDANS, one)
            and one.belote is Seat.SOUTH
            and [(each.seat, each.kind) for each in one.declarations] == [("S", "tierce")]
        ),
    )
    for told in everywhere(counted(rules, [count])):
        assert "Ada’s tierce and Ada’s belote change sides, and go to the defenders." in told


def test_french_elides_before_a_name_that_needs_it():
    seen = first_trick("JD")[4]
    assert "la tierce d’Ada et la tierce de Ben ne comptent pas" in text(seen, language("fr"))


def test_held_points_wait_unless_the_match_is_over():
    litige = find_count(FEDERATION, lambda one: south(Outcome.LITIGE, one) and one.held == 81)
    assert "162 points wait for the winners" in text(counted(FEDERATION, [litige, litige]))
    last = counted(FEDERATION, [Count(score=Points(0, 990)), litige], stage=Stage.FINISHED)
    for told in everywhere(last):
        assert "nobody gets the 81 points" in told
        assert "next deal" not in told


def test_a_team_that_forfeited_is_never_named_the_winner():
    count = find_count(CLASSIC, lambda one: south(Outcome.MADE, one))
    seen = counted(CLASSIC, [count] * 7, stage=Stage.FINISHED)
    for told in everywhere(replace(seen, forfeiters=Team.NS))[:2]:
        assert "Ben and Honorine win by forfeit" in told
        assert "Ada and Marius win" not in told


def first_trick(west):
    """Ada has a tierce to the ace of spades, and Ben one in diamonds that depends on West."""
    diamonds = {"AD": "KD QD JD", "JD": "AD KD QD"}[west]
    deal = taken(
        DECLARING,
        S="AS KS QS 7H 9H 7C 9C 7D",
        E=f"{diamonds} 8H TH 8C TC 7S",
        N="JH KH JC KC 8S TS 8D TD",
        W=f"QH AH QC AC 9S JS 9D {west}",
    )
    states = [deal]
    for _ in range(9):
        states.append(states[-1].play(states[-1].legal[0]))
    return [view_for(table(one), None, NOON, None) for one in states]


@pytest.mark.parametrize(
    ("west", "sentence"),
    [
        ("AD", "Ben’s tierce is beaten by a stronger declaration, and doesn’t count."),
        ("JD", "best declarations are equal, so Ada’s tierce and Ben’s tierce don’t count."),
    ],
)
def test_declarations_that_do_not_count_get_a_line_and_keep_their_cards_hidden(west, sentence):
    sights = first_trick(west)
    assert not any("count" in told for told in everywhere(sights[3])[:2])
    for seen in sights[4:8]:
        assert all(sentence in told and "K♦" not in told for told in everywhere(seen))
    assert sentence not in news(Names(EN, sights[9]), sights[9].view)
    assert sentence in log_text(EN, sights[9])


def test_the_log_has_belote_in_its_trick_then_the_dix_de_der_and_the_count():
    random = Random(2)
    deals = (random_deal(CLASSIC, random)[-1] for _ in range(200))
    deal = next(one for one in deals if one.announcements)
    seen = view_for(table(deal, counted=True), 1, NOON, None)
    log = log_text(EN, seen)
    _, *tricks = log.split("-# Trick ")
    for said in deal.announcements:
        holding = [said.card in trick.cards for trick in deal.tricks]
        assert [f"said {said.call}." in trick for trick in tricks] == holding
    assert ["dix de der" in trick for trick in tricks] == [False] * 7 + [True]
    count = count_text(Names(EN, seen), seen.view.sheet.lines[0])
    assert count.replace("🤖 ", "") in tricks[-1]


@pytest.mark.parametrize("code", CODES)
def test_the_longest_log_fits_a_message(code):
    rules, random = FEDERATION.with_options(declarations=True), Random(3)
    deals = [random_deal(rules, random)[-1] for _ in range(30)]
    deal = max(deals, key=lambda one: len(one.announcements))
    capot = find_count(rules, lambda one: one.capot and one.outcome is Outcome.DEDANS)
    people = seated(**{seat: seat * 32 for seat in "NESW"})
    people |= {seat: replace(people[seat], first_deal=28) for seat in list(Seat)[1:]}
    seen = view_for(table(deal, [capot] * 30, counted=True, sitters=people), None, NOON, None)
    assert len(log_text(language(code), replace(seen, authors=(Author.STAND_IN,) * 40))) < 4000


def test_a_newcomer_is_not_blamed_for_the_computers_deals():
    dedans = find_count(
        CLASSIC, lambda one: one.contract.taker is Seat.WEST and one.outcome is Outcome.DEDANS
    )
    people = seated(S="Ada", W="Dan")
    people[Seat.WEST] = replace(people[Seat.WEST], first_deal=2)
    seen = view_for(table(earlier=[dedans], sitters=people), 1, NOON, None)
    assert "🤖 Honorine is dedans" in last_deal_line(Names(EN, seen), seen.view)

    end = counted(CLASSIC, [dedans] * 4, sitters=people, stage=Stage.FINISHED)
    assert "Dan took over from 🤖 Honorine at deal 2." in text(end)
    assert re.findall(r"\d\.\*\* (\w+)", log_text(EN, end)) == ["Honorine", "Dan", "Dan", "Dan"]


@pytest.mark.parametrize(
    ("rules", "english", "french"),
    [
        (
            CONTREE,
            "240 for the redouble (the bid counts ×3)",
            "240 de surcontre (le contrat compte ×3)",
        ),
        (
            COINCHE,
            "840 for the redouble (all 280 counts ×4)",
            "840 de surcoinche (le tout, 280, compte ×4)",
        ),
    ],
)
def test_a_redouble_says_what_it_multiplies_in_the_games_own_words(rules, english, french):
    def wanted(one):
        plain = not (one.capot or one.belotes or one.declarations)
        return plain and one.contract[2:] == (120, 2) and one.outcome is Outcome.DEDANS

    seen = counted(rules.with_options(target=5000), [find_count(rules, wanted)])
    assert all(english in told and "short of their bid of 120" in told for told in everywhere(seen))
    assert french in text(seen, language("fr"))


def test_a_team_past_the_target_is_told_why_it_has_not_won_even_after_a_passed_deal():
    rules = CLASSIC.with_options(trick_to_win=True)
    counts = [
        Count(score=Points(490, 0)),
        find_count(rules, lambda one: one.score == Points(20, 252)),
    ]
    for sheet in (counts, [*counts, Count()]):
        for told in everywhere(counted(rules, sheet))[:2]:
            assert "have reached 501, but can’t win on a deal in which they took no trick" in told


@pytest.mark.parametrize(
    ("limit", "numbers", "before"), [(4, "122", "2 (passed)"), (None, "123", "2")]
)
def test_the_log_numbers_deals_as_the_header_does(limit, numbers, before):
    rules, people = CLASSIC.with_options(deal_limit=limit), seated(S="Ada", E="Ben")
    people[Seat.EAST] = replace(people[Seat.EAST], first_deal=3)
    played = find_count(rules, lambda one: one.contract)
    seen = counted(rules, [played, Count(), played], sitters=people)
    log = log_message(EN, seen, seen.view.sheet, 3, None, [], reviewable=False)
    told, last = log_text(EN, seen), numbers[-1]
    assert re.findall(r"\*\*(\d)\.\*\*", told) == list(numbers)
    assert f"### Deal {last}\n" in told and f"at deal {last}." in told
    assert f"Belote, deal {last}" in alt_text(EN, seen, seen.view)
    [[back]] = (part for part in log.parts if isinstance(part, tuple))
    assert back == Button(f"‹ Deal {before}", button_id("log-deal", seen.id, 2))


def test_a_team_with_nothing_to_count_is_only_given_its_score_in_french():
    count = find_count(CLASSIC, lambda one: one.score == Points(0, 252))
    told = text(counted(CLASSIC, [count]), language("fr"))
    assert re.search(r":\s\**0\sà la marque", told) and "rien" not in told


def test_a_fixed_number_of_deals_can_end_in_a_draw_unless_a_team_forfeits():
    rules = FEDERATION.with_options(deal_limit=2, trick_to_win=True)
    litiges = [
        find_count(rules, lambda one, team=team: one.held == 81 and one.score[team])
        for team in Team
    ]
    seen = counted(rules, litiges, stage=Stage.FINISHED)
    for told in everywhere(seen)[:2]:
        assert "A draw, 81 all!" in told and "nobody gets the 162 points" in told
        assert "next deal" not in told and "🏆" not in told
    assert "🏆 Ben and Honorine win by forfeit" in text(replace(seen, forfeiters=Team.NS)).replace(
        "🤖 ", ""
    )


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(("high_bids", "listed"), [(False, 37), (True, 20)])
def test_the_log_has_the_longest_auction_and_still_fits_a_message(code, high_bids, listed):
    rules, random = COINCHE.with_options(target=5000, high_bids=high_bids), Random(3)
    dealt = (random_deal(rules, random)[0] for _ in range(20))
    bids = "pass pass pass " + " pass pass ".join(f"{value}A" for value in rules.bid_values)
    deals = []
    for deal in dealt:
        deal = deal.replay(f"{bids} pass pass double pass pass redouble".split())
        while deal.legal:
            deal = deal.play(deal.legal[0])
        deals.append(deal)
    deal = max(deals, key=lambda one: len(one.announcements))
    worst = find_count(
        rules,
        lambda one: one.capot and one.contract[2:] == (250, 2) and one.outcome is Outcome.DEDANS,
    )
    people = seated(**{seat: seat * 32 for seat in "NESW"})
    people |= {seat: replace(people[seat], first_deal=28) for seat in list(Seat)[1:]}
    seen = view_for(table(deal, [worst] * 30, counted=True, sitters=people), None, NOON, None)
    log = log_text(language(code), replace(seen, authors=(Author.STAND_IN,) * 100))
    assert (
        len(re.findall(r"🤖\s(?:pass|\*\*\w+\s(?:AT|TA)|\*\*\w*(?:double|coinche))", log)) == listed
    )
    assert len(log) < 4000
