from datetime import UTC, datetime
from random import Random

import pytest

from bot.features.learning import tutor
from bot.features.learning.commentary import key_of
from bot.features.learning.lesson import lesson
from bot.features.learning.log import log_message
from bot.languages import CODES, language
from bot.messages.names import ShortNames
from bot.table.people import Person, Sitter
from bot.table.view import view_for
from engine.coaching.explaining import CLAIM_NAMES
from engine.coaching.prospects import Outlook
from engine.coaching.readings import Deed
from engine.game.match import Match
from engine.game.seats import Seat
from engine.game.seed import Seed
from engine.game.sheet import Sheet
from engine.players import Level, choose
from tests.bot.shortcuts import live_table
from tests.engine.game.test_view import redealt
from tests.engine.positions import TABLE_RULES, label, random_deal

NOW = datetime(2026, 1, 1, tzinfo=UTC)
SEED = Seed(bytes(32))


def seen_by(deal, seat, name="Ada"):
    state = live_table(
        rated=False,
        counted=deal.over,
        match=Match(SEED, Sheet(), deal),
        sitters={one: Sitter(Person(1 + (one is not seat), name, "x"), tutor=True) for one in Seat},
    )
    return view_for(state, 1, NOW, None)


def log_of(say, seen, sheet):
    times = [NOW] * (len(seen.view.auction.bids) + len(seen.view.plays))
    return log_message(say, seen, sheet, 1, seen.view, times, reviewable=False)


def all_that_is_told(say, deal, seat):
    seen = seen_by(deal, seat)
    view = seen.view
    told = [lesson(say, seen, view, None), log_of(say, seen, view.sheet)]
    if seen.to_act:
        told.append(tutor.ask_menu(say, seen, view))
        told += (tutor.what_if(ShortNames(say, seen), view, move) for move in view.legal)
        told.append(tutor.hint(say, view, choose(Level.HARD, view, SEED.key)))
    return told


@pytest.mark.parametrize("code", CODES)
def test_every_claim_deed_and_outlook_has_its_own_words(code):
    names = "card cards suit against points value trumps bid game partner"
    keys = [f"reason-{name}" for name in CLAIM_NAMES]
    keys += [key_of("deed", deed) for deed in Deed] + [key_of("outlook", one) for one in Outlook]
    told = {language(code)(key, **dict.fromkeys(names.split(), "x")) for key in keys}
    assert len(told) == len(keys)


@pytest.mark.parametrize("rules", TABLE_RULES[::3], ids=label)
def test_no_lesson_answer_hint_or_log_changes_when_only_hidden_cards_do(rules):
    random, compared = Random(label(rules)), 0
    for deal in (deal for _ in range(2) for deal in random_deal(rules, random)):
        say, seat = language(random.choice(CODES)), random.choice([*Seat, deal.turn or Seat.SOUTH])
        if other := redealt(deal, seat, random):
            assert all_that_is_told(say, deal, seat) == all_that_is_told(say, other, seat)
            compared += 1
    assert compared >= 10


@pytest.mark.parametrize("rules", TABLE_RULES[1::2], ids=label)
def test_every_turn_is_worded_and_fits_a_message_with_the_worst_of_names(rules):
    say, worst = language("fr"), "<" * 32
    for deal in random_deal(rules, Random(label(rules))):
        seen = seen_by(deal, deal.turn or Seat.SOUTH, worst)
        view = seen.view
        answers = [tutor.what_if(ShortNames(say, seen), view, move) for move in view.legal]
        assert len(lesson(say, seen, view, max(answers, key=len, default=None))) < 2000
        barred = [one for one in lesson(say, seen, view, None).split("\n") if "Interdit" in one]
        expected = len(view.hand) - len(view.legal) if view.obligation else 0
        assert "".join(barred).count("\ufe0e") == expected
    log = log_of(say, seen, Sheet((deal.count,) * 60))
    assert sum(len(part) for part in log.parts if isinstance(part, str)) < 4000
