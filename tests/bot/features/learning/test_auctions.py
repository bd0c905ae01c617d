"""All that is taught in contrée and coinche, checked against the deal by the test's own reading."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.features.learning import tutor
from bot.features.learning.commentary import reason_sentence
from bot.features.learning.lesson import lesson
from bot.features.learning.past import PastDeal
from bot.features.learning.review import step_message
from bot.languages import CODES, language
from bot.messages.message import Menu
from bot.messages.names import ShortNames
from bot.table.state import Entry
from bot.table.terms import Author
from engine.coaching.auction import Fate, progress, stakes
from engine.coaching.comparison import Comparison
from engine.coaching.gains import Gain, GainKind
from engine.coaching.judging import Judgement, Mistake
from engine.coaching.review import ReviewedMove, steps
from engine.game.auction import Contract
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import BID_VALUES, DOUBLE, PASS, REDOUBLE, Offer
from engine.game.rules import CLASSIC, COINCHE, CONTREE
from engine.game.scoring import Outcome
from engine.game.seats import Seat
from engine.game.sheet import Sheet
from engine.game.view import view_of
from engine.players import Choice, Level, Reason, choose
from render.style import Style
from tests.bot.features.learning.test_messages import NOW, SEED, seen_by
from tests.engine.game.test_view import redealt
from tests.engine.positions import moves

GAMES = [CONTREE.with_options(sans_tout_atout=True, trump_partner=True), COINCHE]
NO_TURNED_CARD = r"turned card|picks? up|retourne|ramass"
NO_RUFFS = (
    r"coup(e|é)|plus d’atout|un atout|atouts? dans|de l’atout|hors atout|On joue atout"
    r"|trumped|a trump|trumps? left|trumps:? (any|were)|may trump|overtrump|Other suits"
)
RAISING = r"must (go higher|beat the \S+ if)|go higher must|doi[st] monter|c’est obligatoire"
ORDERS = {Trumps.NONE: "A 10 [KR] [QD] [JV] 9 8 7", Trumps.ALL: "[JV] 9 A 10 [KR] [QD] 8 7"}


def dealt(rules, random):
    return Deal.start(rules, random.choice(list(Seat)), random.sample(PACK, len(PACK)))


def played_in(rules, trumps, random):
    """Return each position of a deal with overcalls, perhaps doubled, and played at random."""
    value = random.choice([100, 100, 120, 250])
    calls = [PASS, Offer(80, random.choice(list(Trumps))), Offer(90, trumps), PASS]
    calls += [Offer(value, trumps), *random.choice([[], [DOUBLE], [DOUBLE, REDOUBLE]])]
    deals = [dealt(rules, random)]
    while not (deal := deals[-1]).over:
        later = random.choice(deal.legal) if deal.contract else PASS
        deals.append(deal.play(calls.pop(0) if calls else later))
    return deals


def taught(say, deal, name="Ada"):
    """Return the lesson, the menu, and every answer and hint of the seat to move."""
    seen = seen_by(deal, deal.turn or Seat.SOUTH, name)
    view, names = seen.view, ShortNames(say, seen)
    if not seen.to_act:
        return lesson(say, seen, view, None), (), []
    options = tutor.ask_menu(say, seen, view).options
    answers = [tutor.what_if(names, view, *moves(one.value)) for one in options]
    answers += (tutor.hint(say, view, choose(level, view, b"")) for level in list(Level)[:2])
    return lesson(say, seen, view, None), options, answers


@pytest.mark.parametrize(
    ("rules", "trumps"),
    [*product(GAMES[:1], map(Trumps, "SDNA")), *product(GAMES[1:], map(Trumps, "HCNA"))],
    ids=lambda one: one.name,
)
def test_every_position_is_worded_truly_and_names_nothing_hidden(rules, trumps):
    random, compared = Random(f"{rules.name} {trumps}"), 0
    for deal in played_in(rules, trumps, random):
        for say in map(language, CODES):
            told, options, answers = everything = taught(say, deal, "<" * 32)
            assert len(told) + max(map(len, answers), default=0) < 2500
            assert len(options) <= 25
            assert all(len(one.label) <= 100 >= len(one.detail or "") for one in options)
            assert {one.value for one in options} <= set(map(str, deal.legal))
            text = "\n".join([told, *answers, *(one.detail or "" for one in options)])
            assert not re.search(NO_TURNED_CARD, text)
            other_game = r"contr(e[rs]?|ée?)\b" if rules is COINCHE else "coinch"
            assert deal.contract or say.code == "en" or not re.search(other_game, text.lower())
            if deal.turn and deal.contract:
                check_the_play(deal, told, text)
        if random.random() < 0.3 and deal.turn and (other := redealt(deal, deal.turn, random)):
            assert taught(say, other, "<" * 32) == everything
            compared += 1
    assert compared


def check_the_play(deal, told, text):
    taker, trumps, value, _ = deal.contract
    if not trumps.suit:
        assert not re.search(NO_RUFFS, text)
        assert re.search(ORDERS[trumps], told)
        assert not re.search(ORDERS[Trumps.ALL if trumps is Trumps.NONE else Trumps.NONE], told)
    if trumps is Trumps.NONE:
        assert not re.search(RAISING, text)
    if trumps is Trumps.ALL and deal.trick and len(deal.tricks) < 7:
        best, order = deal.trick.best.card, "78QKTA9J"
        higher = [
            card
            for card in deal.hand(deal.turn)
            if card.suit is best.suit and order.index(str(card)[0]) > order.index(str(best)[0])
        ]
        assert bool(higher) == bool(re.search(RAISING, re.search("👉.*", told)[0]))
    if said := re.search(r"(\d+) (?:of the|sur les) (\d+)", told):
        ours = taker.team.seats
        has = sum(one.points for one in deal.tricks if one.winner in ours)
        has += sum(one.points for one in deal.shown if one.seat in ours)
        has += sum(20 for one in deal.announcements if one.call == "belote" and one.seat in ours)
        assert said.groups() == (str(has), str(value))
    else:
        assert re.search(r"contract (is safe|can no)|contrat (est assuré|ne peut)|Capot.?:", told)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_a_contract_called_safe_or_lost_ends_so_and_scores_at_least_its_stakes(rules):
    random, fates = Random(rules.name), set()
    for trumps in list(Trumps) * 2:
        *deals, last = played_in(rules, trumps, random)
        made = last.count.outcome is Outcome.MADE
        told = {progress(view_of(one, None)).fate for one in deals if one.contract}
        assert (Fate.FAILED if made else Fate.MADE) not in told
        least = stakes(rules, last.contract)
        assert last.count.score[last.count.winners] >= (least.made if made else least.failed)
        fates |= told
    assert fates == set(Fate)


@pytest.mark.parametrize(
    ("rules", "value", "doubling", "least"),
    [
        (CONTREE, 90, 0, (180, 252)),
        (CONTREE, 90, 2, (432, 432)),
        (CONTREE, 250, 0, (502, 412)),
        (COINCHE, 80, 0, (160, 240)),
        (COINCHE, 100, 2, (1040, 1040)),
    ],
)
def test_the_stakes_follow_each_way_of_counting(rules, value, doubling, least):
    assert stakes(rules, Contract(Seat.SOUTH, Trumps.HEARTS, value, doubling)) == least


@pytest.mark.parametrize(
    ("calls", "words"),
    [
        ("80H", "bids **80♥\ufe0e**. *Usually three trumps or more with the jack or the"),
        ("pass 90H", "with the jack and the nine, or else a strong hand"),
        ("80A", "*Usually two jacks or more.*"),
        ("80H pass 100H", "*Usually support"),
        ("80H 130S", "*Usually a strong hand, worth some 20 more"),
        ("80H double", "Pass, or redouble"),
        ("80H double pass", "you can only pass"),
        ("80H pass pass", "If you pass, the auction ends."),
        ("80H double redouble", "Contract: **80♥\ufe0e redoubled**"),
    ],
)
def test_the_tutor_reads_the_auction(calls, words):
    assert words in taught(language("en"), dealt(COINCHE, Random(1)).replay(moves(calls)))[0]


def test_the_menu_offers_raises_of_partner_and_the_hint_names_both_taps():
    say, deal = language("en"), dealt(COINCHE, Random(1)).replay(moves("80A 90S"))
    offered = [one.value for one in taught(say, deal)[1]]
    assert offered[:6] == ["pass", "double", "100A", "110A", "120A", "130A"]
    choice = Choice(Offer(110, Trumps.ALL), Reason.SEARCH_POINTS, (), DOUBLE, 12)
    view = view_of(deal, deal.turn)
    assert "Tap “All trumps”, then “110”" in tutor.hint(say, view, choice)
    assert "Pour soutenir son partenaire" in reason_sentence(language("fr"), view, choice)


@pytest.mark.parametrize(
    ("picked", "taps"),
    [(None, "“Hearts”, then “80”"), ("S", "“Hearts”, then “80”"), ("H", "“80”")],
)
def test_the_hint_starts_from_the_buttons_on_screen(picked, taps):
    deal = dealt(COINCHE, Random(1))
    choice = Choice(Offer(80, Trumps("H")), Reason.SEARCH_POINTS, (), PASS, 12)
    told = tutor.hint(language("en"), view_of(deal, deal.turn), choice, picked and Trumps(picked))
    assert told.endswith(f"Tap {taps}.")


def test_a_dealer_who_must_take_is_never_told_of_passing():
    deal = dealt(CLASSIC.with_options(forced_take=True), Random(1)).replay([PASS] * 6)
    assert "The dealer, an opponent, then has to take" in taught(language("en"), deal)[2][-3]
    told, options, _ = taught(language("en"), deal.play(PASS))
    assert "you may not pass" in told
    assert "dealt again" not in told
    assert len(options) == 3


@pytest.mark.parametrize("code", CODES)
def test_the_longest_auction_is_reviewed_round_by_round(code):
    rules = COINCHE.with_options(high_bids=True)
    say, deal, entries = language(code), dealt(rules, Random(1)), []
    start = replace(Match.start(rules, SEED), deal=deal)
    calls = [PASS, *(one for bid in BID_VALUES for one in (PASS, PASS, Offer(bid, Trumps.ALL)))]
    calls += [PASS, PASS, DOUBLE, PASS, PASS, REDOUBLE]
    while not deal.over:
        move = calls.pop(0) if calls else deal.legal[0]
        entries.append(Entry(deal.turn, move, Author.PERSON, NOW))
        deal = deal.play(move)
    past = PastDeal(start, tuple(entries), Sheet((deal.count,)))
    seat = entries[3].seat
    gained = Comparison(PASS, entries[3].move, (Gain(GainKind.BID_FALLS, 0.9),))
    slip = Mistake(past.view(seat, 3), Choice(PASS, Reason.PASS_NO_OPENING), 240, gained)
    found = [ReviewedMove(0, entries[3].move, -240, Judgement(mistake=slip))]
    pages = [
        step_message(Style(say), seen_by(deal, seat, "<" * 32), past, found, {}, step).parts
        for step in range(len(steps(deal.moves)) + 1)
    ]
    (menu,) = (part for part in pages[0] if isinstance(part, Menu))
    assert len({one.label for one in menu.options}) == len(pages) == 25
    assert "⚠️" in pages[0][0]
    # On a phone, only the controls may come between the picture and the foot of the message.
    assert not any(isinstance(part, str) for page in pages for part in page[1:])
    assert "➜" in pages[15][0]
    assert not any(re.search(f"{NO_TURNED_CARD}|{NO_RUFFS}", page[0]) for page in pages)
    assert all(len(page[1].alt) <= 1024 and len(page[0]) < 2000 for page in pages)
