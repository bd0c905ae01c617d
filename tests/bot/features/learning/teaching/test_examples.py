"""Positions in which a sentence used to be false, and what is said of them."""

import re
from dataclasses import replace

import pytest

from bot.features.learning import tutor
from bot.features.learning.auction_advice import auction_duty
from bot.features.learning.commentary import readers_own, reading_line, reason_sentence
from bot.languages import CODES, language
from bot.messages.names import ShortNames
from bot.table.state import Question
from engine.coaching.comparison import compare_hint
from engine.coaching.gains import GainKind
from engine.coaching.judging import hint
from engine.coaching.outcomes import bid_outcomes
from engine.coaching.readings import readings
from engine.coaching.weighing import bid_gains
from engine.game.cards import PACK, Suit
from engine.game.deal import Deal
from engine.game.moves import DOUBLE, PASS
from engine.game.rules import CLASSIC, COINCHE, CONTREE
from engine.game.seats import Seat
from engine.game.view import open_view, view_of
from engine.players import Agreement, Choice, Reason, Signal
from tests.bot.features.learning.teaching.hearing import catalogue_part
from tests.bot.features.learning.test_messages import seen_by
from tests.engine.coaching.test_readings import HANDS
from tests.engine.positions import cards, moves, taken


def after(played, **hands):
    return taken(**HANDS | hands).replay(cards(played))


def plain(text):
    return text.replace("\ufe0e", "").replace("\u00a0", " ")


def reason(deal, move, motive, code="en", call=Signal.DIRECT, own=True):
    view, choice = view_of(deal, deal.turn), Choice(*moves(move), motive)
    say = language(code)
    return plain(reason_sentence(say, view, choice, call, readers_own(say) if own else None))


def what_if(deal, move, code="en", call=Signal.DIRECT):
    table = replace(seen_by(deal, deal.turn), agreements=dict.fromkeys(Seat, Agreement(call)))
    return plain(tutor.what_if(ShortNames(language(code), table), table.view, *moves(move)))


def last_line(deal, reader, code="en"):
    names, view = ShortNames(language(code), seen_by(deal, reader)), open_view(deal, reader)
    return plain(reading_line(names, view, readings(view)[-1]))


def bidding(five, turned, rules=CLASSIC):
    """Deal these cards to the first player."""
    own, rest = cards(five), [card for card in PACK if card not in cards(f"{five} {turned}")]
    deck = [*own[:3], *rest[:9], *own[3:], *rest[9:15], *cards(turned), *rest[15:]]
    return Deal.start(rules, Seat.WEST, deck)


def test_a_master_is_not_cashed_before_a_ruff_that_is_already_known():
    assert "time to cash it" in reason(after(""), "AS", Reason.CASH_MASTER)
    told = reason(after("AS 7H QS 8S JD 8D 9S AD"), "TS", Reason.CASH_MASTER)
    assert "one of them has none of this suit: it wins, or costs them a trump" in told


def test_a_trick_that_the_opponents_hold_is_said_to_be_theirs_with_the_points_given():
    told = what_if(after("AD"), "TD")
    assert "The opponents win, unless your partner beats them" in told
    assert "this card hands them 10 points" in told


def test_a_card_that_takes_the_trick_from_partner_never_leaves_it_to_partner():
    for motive in (Reason.LOAD_PARTNER, Reason.LEAVE_TO_PARTNER):
        assert "Goes over your partner’s K♦" in reason(after("7D KD 8D"), "8H", motive)


def test_a_take_speaks_of_aces_only_with_one():
    told = reason(bidding("JH 9H 7S 8S 7D", "8H"), "H", Reason.TAKE_STRONG_HAND)
    assert told == "J♥ 9♥ 8♥ for trumps, with the two best: the jack and the nine."
    told = reason(bidding("JH 9H AS 8S 7D", "8H"), "H", Reason.TAKE_STRONG_HAND)
    assert told.endswith("On the side: A♠.")


def test_a_hand_all_of_the_refused_suit_has_no_trump_to_take_with():
    deal = bidding("7H 8H QH KH TH", "AH").replay([PASS] * 4)
    assert reason(deal, "pass", Reason.PASS_WEAK_HAND).startswith("Not a single trump to take")


def test_a_ruff_is_at_risk_of_an_overruff():
    assert "unless it is overtrumped" in what_if(after("AS"), "7H")
    assert "sauf surcoupe" in what_if(after("AS"), "7H", "fr")


def test_an_ace_promises_the_ten_only_with_the_ten():
    assert "tells your partner that you have the 10♣" in what_if(after("JH 7H"), "AC")
    assert "I have the ten" in last_line(after("JH 7H AC"), Seat.SOUTH)
    hands = {"N": "AC KC 9C 8C 9D 8D JC QS", "E": "AH 7H TD KD QD JD TC QC"}
    assert "the 10♣, which you don’t have" in what_if(after("JH 7H", **hands), "AC")
    assert "ten" not in last_line(after("JH 7H AC", **hands), Seat.SOUTH)
    assert "promises" not in reason(after("JH 7H", **hands), "AC", Reason.SHOW_TEN)


def test_the_only_legal_card_is_not_reproached():
    hands = {"N": "AC TC 9C 8C 9D 8D JC AS", "S": "JH 9H QS TS 7S AD 7D 7C"}
    told = what_if(after("7S 7H", **hands), "AS")
    assert told.endswith("(11 points on the table). It is the only card that you may play.")


def test_a_master_is_the_best_that_is_left_in_french_too():
    assert "la plus forte carte qui reste" in what_if(after("AS 7H QS 8S JD 8D 9S AD"), "TS", "fr")
    assert "la plus forte carte qui reste" in what_if(after("JH 7H"), "AC", "fr")


def test_a_readers_own_card_is_read_as_the_table_saw_it():
    # West keeps four trumps. The only one in another hand is the jack, which West is seen to lack.
    told = last_line(
        after("9H 7H 8C 8H", E="7H TD KD QD JD KC QC KS", W="AH TH KH QH 8H JS 9S 8S"), Seat.WEST
    )
    assert "No higher trump" in told
    assert "No trumps left" not in told


@pytest.mark.parametrize(
    ("call", "card", "words"),
    [
        (Signal.DIRECT, "8C", "asks your partner for clubs"),
        (Signal.DIRECT, "8D", "a call for diamonds, where you have no master"),
        (Signal.INDIRECT, "8C", "a call for spades, where you have no master"),
        (Signal.INDIRECT, "8D", None),
        (Signal.NONE, "8C", None),
        (Signal.NONE, "AC", None),
    ],
)
def test_a_discard_is_read_by_the_readers_agreement(call, card, words):
    told = what_if(after("JH 7H"), card, call=call)
    assert words in told if words else "call" not in told and "10♣" not in told


def test_a_pass_or_a_double_that_the_search_chose_has_a_players_reason():
    told = reason(bidding("9H 7H AS 8S 7D", "8H"), str(PASS), Reason.SEARCH_POINTS)
    assert told == "The trumps would be 9♥ 8♥ 7♥, without the jack, which beats them all."
    deal = Deal.start(CONTREE, Seat.WEST, PACK).replay(moves("130S"))
    told = reason(deal, str(DOUBLE), Reason.SEARCH_POINTS)
    assert told.startswith("Bets that the opponents won’t make their 130. Against that contract")


def test_a_choice_is_never_explained_from_another_view():
    with pytest.raises(ValueError, match="before the move"):
        reason_sentence(language("en"), view_of(after(""), None), Choice(Suit.HEARTS, Reason.WHIM))


@pytest.mark.parametrize("code", CODES)
def test_a_partner_is_always_somebodys(code):
    own, other = (
        reason(after("JH 7H"), "TC", Reason.LOAD_PARTNER, code, own=one) for one in (1, 0)
    )
    assert own.startswith(("Your partner", "Ton partenaire"))
    assert other.startswith(("Their partner", "Son partenaire"))


@pytest.mark.parametrize("code", CODES)
def test_a_reader_is_never_told_of_as_someones_partner(code):
    deal = after("JH 7H TC")
    assert "Ada" in last_line(deal, Seat.SOUTH, code).split("**")[-1]
    assert "part" not in last_line(deal, Seat.SOUTH, code)
    assert "part" in last_line(deal, Seat.EAST, code)


def test_a_master_of_a_suit_that_is_nearly_out_is_not_called_safe_to_cash():
    hands = {"S": "JH 9H AS TS KS QS JS 9S", "W": "AH TH KH QH 8H AD 7D 8S"}
    hands |= {"E": "7H TD KD QD JD KC QC 7C", "N": "AC TC 9C 8C 9D 8D JC 7S"}
    told = reason(after("", **hands), "AS", Reason.CASH_MASTER)
    assert "few cards of this suit are left" in told


@pytest.mark.parametrize("code", CODES)
def test_a_lead_says_nothing_of_what_hands_that_may_have_no_trump_must_do(code):
    deeds = re.findall(r"^deed-lead.*\n(?: .*\n)*", catalogue_part("Tutor", code), re.MULTILINE)
    assert len(deeds) == 4
    assert not re.search("must|doit|coupe|only a trump", "".join(deeds))


def test_the_score_of_the_match_explains_a_pass_and_a_double():
    deal = Deal.start(CONTREE.with_options(target=201), Seat.WEST, PACK)
    told = reason(deal.replay(moves("110S pass")), "pass", Reason.PASS_ENOUGH)
    assert "110 reaches the match’s target" in told
    last_word = deal.replay(moves("110S pass pass"))
    assert "little to lose" in reason(last_word, "double", Reason.DOUBLE_FOR_MATCH)
    assert "nothing to lose" in what_if(last_word, "double")
    far_off = Deal.start(CONTREE, Seat.WEST, PACK).replay(moves("110S pass pass"))
    assert "to lose" not in reason(far_off, "double", Reason.DOUBLE_FOR_MATCH)


def test_in_french_an_annonce_is_only_ever_a_declaration():
    titles = ("Tutor", "Tutor in an auction", "Reasons", "Gains", "Review")
    lines = [line for one in titles for line in catalogue_part(one, "fr").lower().splitlines()]
    assert [line.split()[0] for line in lines if "annon" in line] == ["reason-declaration"]


def test_the_french_has_none_of_its_old_stumbles():
    texts = (catalogue_part(title, "fr") for title in ("Tutor", "Tutor in an auction", "Reasons"))
    lines = [line for text in texts for line in text.lower().splitlines()]
    stumbles = ("le partenaire", "du partenaire", "au partenaire", "passe à {", "entame d’une")
    said = [line for line in lines if not line.startswith("#")]
    assert [line for line in said if any(one in line for one in stumbles)] == []


def hinted(deal, code="en"):
    table = seen_by(deal, deal.turn)
    choice = hint(table.view, b"k")
    question = Question(None, choice.move, choice, compare_hint(table.view, choice))
    return plain(tutor.answer(language(code), table, table.view, question))


def auction(hand, calls="", rules=COINCHE):
    """Deal these cards to the seat that speaks after some calls."""
    calls, dealt = moves(calls), Deal.start(rules, Seat.WEST, PACK)
    own = dict(zip(dealt.hand(dealt.replay(calls).turn), cards(hand), strict=True))
    rest = (card for card in PACK if card not in own.values())
    return Deal.start(rules, Seat.WEST, [own.get(one) or next(rest) for one in PACK]).replay(calls)


def passing(deal, motive=Reason.PASS_TOO_HIGH):
    return compare_hint(view_of(deal, deal.turn), Choice(PASS, motive))


MADE = COINCHE.with_options(scoring="made")


@pytest.mark.parametrize("motive", [Reason.PASS_NOTHING_TO_ADD, Reason.LEAVE_PARTNERS_BID])
def test_where_the_bid_scores_nothing_that_is_the_reason_to_pass_and_it_is_not_close(motive):
    deal = auction("7D 8D TD TH KH 8S 9S JS", "80N 90S 100N 110D pass", MADE)
    assert "would score no more" in reason(deal, "pass", motive)
    assert passing(deal, motive).gains == ()
    deal = auction("9C AC TD 9H KH 7S 9S KS", "90S 100C 110S pass", MADE)
    told = reason(deal, "pass", motive)
    assert told.endswith("would score no more. For that contract, the hand has 9♠ K♠ 7♠ A♣.")


def test_where_the_bid_scores_nothing_the_tutor_says_to_open_low():
    def duty(rules):
        deal = Deal.start(rules, Seat.WEST, PACK)
        return auction_duty(language("en"), view_of(deal, deal.turn))

    assert "as little as you can" in duty(MADE)
    assert "say 90" not in duty(MADE)
    assert "say 90" in duty(COINCHE)


@pytest.mark.parametrize("code", CODES)
def test_the_closing_line_leaves_it_to_the_count_to_name_the_scoring(code):
    text = catalogue_part("Tutor in an auction", code)
    closing = re.findall(r"^tutor-(?:points|bid-only).*", text, re.MULTILINE)
    assert len(closing) == 3
    assert not re.search("bid scores|points faits|seule l’enchère", "".join(closing))


def test_a_hand_with_the_nine_is_not_told_that_an_opening_needs_the_jack():
    told = reason(auction("7C QC 9D TD QD 7H 7S JS"), "pass", Reason.PASS_NO_OPENING)
    assert told == "The best suit is 9♦ 10♦ Q♦: with the rest of this hand, too little to open."


@pytest.mark.parametrize(
    ("hand", "calls", "rival"),
    [
        ("7D 9D QD QH KH AH JS AS", "80S pass 130C", "140D"),
        ("7C QC 9D TD QD 7H 7S JS", "80A 100N pass", "110N"),
        ("TC JC QD KD 9H TH KH 7S", "80H", "double"),
    ],
)
def test_a_pass_is_compared_with_the_call_that_its_reason_speaks_of(hand, calls, rival):
    assert str(passing(auction(hand, calls)).other) == rival


def test_a_pass_on_a_turned_card_is_compared_with_the_suit_that_was_counted():
    deal = bidding("8C 9D QH QS AS", "AC").replay([PASS] * 4)
    assert passing(deal, Reason.PASS_WEAK_HAND).other is Suit.DIAMONDS


def test_a_hand_with_nothing_to_bid_on_is_not_called_close():
    deal = auction("JC QC 9D KD 7H AH 9S TS", rules=COINCHE.with_options(target=101))
    assert passing(deal, Reason.PASS_NO_OPENING).gains == ()


def test_a_bid_with_the_last_word_says_that_the_match_is_at_stake():
    hand, calls = "8C 9C 8D 9D 7H 7S JS QS", "120N pass pass"
    near = auction(hand, calls, COINCHE.with_options(target=201))
    assert "can’t be left to them" in reason(near, "130A", Reason.SEARCH_POINTS)
    assert "left to them" not in reason(auction(hand, calls), "130A", Reason.SEARCH_POINTS)


@pytest.mark.parametrize(
    ("target", "other", "told"),
    [(1000, 150, True), (1000, 200, False), (101, 150, False)],
    ids=["clearly more", "hardly more", "the match is won anyway"],
)
def test_a_higher_bid_is_praised_only_for_points_that_matter(target, other, told):
    deal = auction("JS 9S AS TS KS AH AD 7C", rules=CONTREE.with_options(target=target))
    high, low = (
        bid_outcomes(view_of(deal, deal.turn), bid, Agreement(), 1) for bid in moves("130S 120S")
    )
    high.margin[:], low.margin[:] = 210, other
    found = bid_gains(high, low)
    assert (GainKind.BID_PAYS_MORE in {gain.kind for gain in found}) == told


def test_whoever_named_the_trumps_is_not_said_to_lack_support_for_them():
    deal = auction("JH 9H AH QH 8S TS 9D 7C", "110H pass 120H 130S")
    assert reason(deal, "pass", Reason.PASS_TOO_HIGH).startswith("The best suit is J♥")


def test_a_hinted_bid_ends_on_the_buttons_to_tap():
    told = hinted(auction("QS TH KH JH AC TC JC QD"), "fr")
    assert re.search(r"fois sur 10\..* Touche « \w+ », puis « \d+ »\.$", told)


def test_a_call_is_answered_once():
    hands = {"S": "JH 9H AH 7C 9C 7D 8D 7S", "N": "AC 8C JC AS TS KS 9D JD"}
    hands |= {"E": "7H 8H TH TC KC 8S 9S AD", "W": "KH QH QC QS JS TD KD QD"}
    called = taken(**hands).replay(cards("JH 7H 8C QH"))
    assert "asked" in reason(called, "7C", Reason.ANSWER_CALL)
    answered = called.replay(cards("7C KC AC QC AS JS 7S 8S KS QS 9H 9S"))
    assert "asked" not in reason(answered, "9C", Reason.ANSWER_CALL)


def test_in_french_no_word_that_elides_comes_before_a_name():
    text = "".join(catalogue_part(title, "fr") for title in ("Tutor", "Reasons", "Gains"))
    assert re.findall(r"\b(?:de|que) \{ \$(?:partner|name) ", text) == []
