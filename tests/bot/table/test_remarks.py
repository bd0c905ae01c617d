"""Ready phrases, as steps and as each reader is shown them."""

from dataclasses import replace

import pytest

from bot.errors import Refusal
from bot.features.play.hand_message import hand_message, remark_row
from bot.features.play.table_message import table_message
from bot.languages import language
from bot.messages.message import Illustration
from bot.table import play, presence
from bot.table.people import Phrase
from bot.table.play import bubbles, clear_bubble, remark
from bot.table.terms import Stage
from bot.table.view import view_for
from engine.game.moves import PASS
from engine.game.seats import Seat
from render import Style
from tests.bot.shortcuts import NOON, live_table, play_deal

THANKS, SORRY = Phrase.THANKS, Phrase.SORRY


@pytest.fixture(scope="module")
def count():
    played = play_deal(live_table("SEN"), NOON)
    assert played.match.deal.contract
    return play.show_count(played, NOON)


def refusal(state, user_id=1, deal=1):
    with pytest.raises(Refusal) as refused:
        remark(state, user_id, deal, THANKS)
    return refused.value.key


def buttons(state, reader=1):
    return remark_row(language("fr"), view_for(state, reader, NOON, None))


def test_nothing_can_be_said_from_the_first_bid_to_the_last_card(count):
    state = live_table("SEN")
    for move in count.match.deal.moves:
        state = replace(state, match=state.match.play(move))
        assert refusal(state) == "refuse-remark-late"
        assert not buttons(state)
    assert [one.label for one in buttons(count)] == ["Bien joué\u00a0!", "Merci", "Désolé"]


def test_a_passed_deal_has_no_count_to_talk_over():
    state = live_table()
    while not state.match.deal.over:
        state = replace(state, match=state.match.play(PASS))
    assert refusal(play.show_count(state, NOON)) == "refuse-remark-late"


def test_neither_a_bubble_nor_a_late_tap_reaches_the_next_deal(count):
    dealt = play.next_deal(remark(count, 1, 1, THANKS), NOON)
    assert not bubbles(dealt)
    assert refusal(dealt) == refusal(dealt, deal=2) == "refuse-remark-late"
    # A change would make a computer think again.
    assert clear_bubble(dealt, Seat.SOUTH, dealt.transient.remarks[Seat.SOUTH]) is dealt
    later = play.show_count(play_deal(dealt, NOON), NOON)
    assert not bubbles(later)
    assert refusal(later) == "refuse-remark-late"


def test_three_phrases_a_count_and_a_double_tap_is_one(count):
    once = remark(count, 1, 1, THANKS)
    assert remark(once, 1, 1, THANKS) is once
    spent = remark(remark(once, 1, 1, SORRY), 1, 1, Phrase.WELL_PLAYED)
    assert refusal(spent) == "refuse-remark-enough"
    assert all(one.disabled for one in buttons(spent))
    assert not any(one.disabled for one in buttons(spent, reader=2))
    assert spent.transient.since == count.transient.since


def test_a_bubble_is_not_taken_down_by_the_timer_of_the_one_before(count):
    first = remark(count, 1, 1, THANKS)
    second = remark(first, 1, 1, SORRY)
    assert clear_bubble(second, Seat.SOUTH, first.transient.remarks[Seat.SOUTH]) is second
    assert not bubbles(clear_bubble(second, Seat.SOUTH, second.transient.remarks[Seat.SOUTH]))


def test_only_those_who_are_at_the_table_speak(count):
    said = remark(count, 1, 1, THANKS)
    assert refusal(count, user_id=9) == "refuse-stranger"
    assert not buttons(count, reader=None)
    for gone in (presence.leave(said, 1), replace(said, stage=Stage.ASIDE)):
        assert not bubbles(gone)
        assert refusal(gone) == "refuse-remark-late"
    assert not bubbles(presence.anonymise(replace(said, stage=Stage.FINISHED), 1))


@pytest.mark.parametrize(
    ("compose", "reader", "code", "sentence"),
    [
        (hand_message, 2, "fr", "SOUTH dit «\u00a0Désolé\u00a0»."),
        (table_message, None, "en", "SOUTH says “Sorry”."),
    ],
)
def test_each_reader_gets_it_in_their_language_with_or_without_pictures(
    count, compose, reader, code, sentence
):
    def illustration(state):
        shown = compose(view_for(state, reader, NOON, None), Style(language(code)))
        return next(part for part in shown.parts if isinstance(part, Illustration))

    said, quiet = illustration(remark(count, 1, 1, SORRY)), illustration(count)
    assert sentence in said.alt
    assert sentence in said.words()
    assert said.words().count("\n") == quiet.words().count("\n")
    assert sentence not in quiet.alt + quiet.words()
