"""Each sentence of the course, held against its position by the engine."""

import re

import pytest

from bot.features.course.screens import mistake_text
from bot.features.course.steps import LAST_CLASSIC_STEP, POSITIONS, Step
from bot.languages import CODES, language
from engine import COINCHE, DOUBLE, PASS, Card, IllegalMove, Level, Rank, Seat, Suit, Team, choose
from engine.game.cards import PACK, Trumps
from engine.game.declarations import FOUR_POINTS, RUN_POINTS
from engine.game.moves import CAPOT_BID, REDOUBLE, Offer, parse_move
from engine.game.rules import CLASSIC
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS, LAST_TRICK_POINTS, Outcome
from engine.game.trick import Duty, Play, obligation
from engine.game.view import view_of
from engine.search import auction_system as system
from engine.search.reasons import Reason

EN = language("en")
NAMES = {"north": "North", "east": "East", "west": "West"}
WORDS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
QUESTIONS = [step for step in Step if POSITIONS[step].answer]


def text(step, say=EN):
    position = POSITIONS[step]
    kinds = ["step", *(["task", "done"] if position.answer else [])]
    kinds += (
        ["clue"] if position.card_clue or (position.answer and not position.before.contract) else []
    )
    return " ".join(say(f"course-{kind}-{step}", **NAMES) for kind in kinds).replace("*", "")


def cards(names):
    return tuple(map(parse_move, names.split()))


def held(deal, suit=None):
    return {str(card) for card in deal.hand("S") if suit in (None, card.suit)}


def aces(deal):
    return {card for card in held(deal) if card[0] == "A"}


def best(trick):
    return trick.winner, str(trick.best.card)


def duty(deal, hand=None):
    return obligation(deal.rules, Seat.SOUTH, hand or deal.hand("S"), deal.trick).duty


def order(deal, suit):
    ranked = sorted(Rank, key=lambda rank: -Card(Suit(suit), rank).strength(deal.contract.trumps))
    return ", ".join(WORDS.get(rank.letter, rank.letter) for rank in ranked)


def worth(deal, names):
    return [card.points(deal.contract.trumps) for card in cards(names)]


def finished(deal):
    while not deal.over:
        deal = deal.play(deal.legal[0])
    return deal


def claims(step):
    """Return the words of a step that state a fact, each with whether the fact holds."""
    position = POSITIONS[step]
    before, after = position.before, position.after
    trick, done = before.trick, after.tricks[-1] if after.tricks else None
    match step:
        case Step.TABLE:
            return {
                f"{len(PACK)} cards: eight each": {*map(len, before.dealt.values())} == {8},
                "Your partner is North": Seat.SOUTH.partner is Seat.NORTH,
                "here, the ace": trick is None and best(done)[1] == "AD",
            }
        case Step.FOLLOW:
            return {
                "East played first, or led, a spade": (trick.plays[0].seat, trick.led)
                == ("E", "S"),
                "You must follow suit": duty(before) is Duty.FOLLOW,
                "your spade": len(held(before, "S")) == 1,
                "East takes the trick with the ace": best(done) == ("E", "AS"),
                "leads the next": after.turn == "E",
            }
        case Step.LOSE:
            values = "ace {}, ten {}, king {}, queen {}, jack {}"
            return {
                values.format(*worth(before, "AD TD KD QD JD")): True,
                "the rest nothing": not any(worth(before, "9D 8D 7D")),
                "can’t beat this ace": all(
                    best(before.play(card).tricks[-1]) == ("E", "AD") for card in before.legal
                ),
                "The 7 is worth nothing": worth(before, str(position.answer)) == [0],
                "keep your ten and your king": held(after, "D") == {"TD", "KD"},
            }
        case Step.WIN:
            return {
                order(before, "C"): True,
                "The 10 beats the king": (best(trick), best(done)) == (("E", "KC"), ("S", "TC")),
                f"{done.points} points": True,
            }
        case Step.RUFF:
            return {
                "here, hearts": before.contract.trumps.suit == "H",
                "no spade and an opponent": trick.led == "S" and trick.winner.team is Team.EW,
                "must play a trump": duty(before) is Duty.TRUMP,
                "smallest trump beats the ace": (best(trick)[1], *best(done)) == ("AS", "S", "7H"),
                f"{done.points} points": True,
                "any card": duty(before, after.hand("S")) is Duty.FREE_NO_TRUMPS,
            }
        case Step.GO_HIGHER:
            return {
                "spades are trumps": before.contract.trumps.suit == trick.led == "S",
                order(before, "S"): True,
                "must go higher": duty(before) is Duty.RAISE,
                "the 9 beats the ace": (best(trick)[1], *best(done)) == ("AS", "S", "9S"),
                "{} points, and the jack {}".format(*worth(before, "9S JS")): True,
                f"brings you {done.points}": True,
            }
        case Step.OVERTRUMP:
            return {
                "West has trumped with the 9": best(trick) == ("W", "9S"),
                "no diamond": trick.led == "D" and not held(before, "D"),
                "must overtrump": duty(before) is Duty.OVERTRUMP,
                f"jack of trumps: {done.points} points": best(done) == ("S", "JS"),
                "still have had to play one": duty(before, after.hand("S")) is Duty.UNDERTRUMP,
            }
        case Step.ADD_POINTS:
            return {
                "North is winning with the ace": best(trick) == best(done) == ("N", "AD"),
                "you play last": len(trick.plays) == 3,
                "Your ten": str(position.answer) == "TD",
                f"{done.points} points for your team instead of {trick.points}": True,
            }
        case Step.DISCARD:
            return {
                "no spade": trick.led == "S" and not held(before, "S"),
                "North is winning": trick.winner == done.winner == "N",
                "needn’t trump": duty(before) is Duty.FREE_PARTNER_WINS,
                f"{done.points} points": True,
                "both your trumps": len(held(after, after.contract.trumps.suit)) == 2,
            }
        case Step.CALL:
            reason = choose(Level.MEDIUM, view_of(before, Seat.SOUTH), b"").reason
            return {
                "discard (7, 8 or 9)": not held(before, trick.led) and best(done)[0] == "N",
                "is a call": reason is Reason.CALL_SUIT,
                "ace of clubs": aces(before) == {"AC"},
                "your lowest club": str(position.answer) == "7C",
            }
        case Step.TAKE:
            return {
                "five cards each": {*map(len, before.dealt.values())} == {5},
                "take in hearts": before.legal == (Suit.HEARTS, PASS),
                "the jack and the 9 of hearts": {"JH", "9H"} <= held(before),
                "and an ace": len(aces(before)) == 1,
                "You get the turned card": before.auction.turned in after.hand("S"),
                "up to eight": {*map(len, after.dealt.values())} == {8},
            }
        case Step.DECLINE:
            return {
                "take in hearts": before.legal == (Suit.HEARTS, PASS),
                "the turned 8": str(before.auction.turned) == "8H",
                "no heart in your hand": not held(before, "H"),
                "All four have passed": after.moves == (PASS,) * 4 and after.auction.second_round,
            }
        case Step.SECOND_ROUND:
            return {
                "any other suit": set(before.legal) == {*Suit, PASS} - {before.auction.turned.suit},
                "dealt again": before.play(PASS).count.outcome is Outcome.PASSED,
                "Three spades, with the jack and the 9": held(before, "S") == {"JS", "9S", "7S"},
                "an ace beside": aces(before) == {"AD"},
                "still goes to you": before.auction.turned in after.hand("S"),
            }
        case Step.LAST_TRICK:
            extra = after.count.score.ns - sum(
                one.points for one in after.tricks if one.winner.team is Team.NS
            )
            return {
                "You took in hearts": before.contract[:2] == ("S", "H"),
                "two tricks are left": len(before.hand("S")) == 2,
                f"{extra} extra points": True,
                "North is winning": trick.winner == after.tricks[-2].winner == "N",
                "led a spade": (done.plays[0].seat, done.led) == ("N", "S"),
                "your trump took the last one": best(done) == ("S", "7H"),
            }
        case Step.MADE:
            score = before.count.score
            return {
                f"{score.ns + score.ew} points in all": True,
                "You took": before.contract.taker == "S" and before.count.outcome is Outcome.MADE,
                f"{score.ns} to {score.ew}, and each team scores its": before.count.totals == score,
                f"goes to {before.rules.target}": True,
            }
        case Step.DEDANS:
            count, choice = before.count, POSITIONS[Step.LAST_TRICK].before
            return {
                "your trump a trick earlier": finished(choice.play("7H")) == before,
                f"{count.totals.ns} to {count.totals.ew}": count.outcome is Outcome.DEDANS,
                f"nothing, and the others get all {count.score.ew}": count.score.ns == 0,
            }
        case Step.BONUSES:
            count = before.count
            return {
                f"are a belote: {BELOTE_POINTS} points": count.belote == "S",
                f"capot: {count.score.ns - BELOTE_POINTS} in place of {DEAL_POINTS}": count.capot,
            }
        case Step.AUCTION:
            return {
                "No card is turned": before.rules == COINCHE and before.auction.turned is None,
                "all eight in hand": len(before.hand("S")) == 8,
                f"from {min(bid.value for bid in before.legal[:-1])} up": True,
            }
        case Step.OPEN:
            return {
                "three trumps or more": system.FEWEST_TRUMPS == 3,
                f"bidding at {system.OPENING}": True,
                f"With both, bid {system.STRONG_OPENING}": True,
                "three spades, with both": held(before, "S") == {"JS", "9S", "7S"},
                "Three passes end": after.moves[-3:] == (PASS,) * 3,
                "at least 90": after.contract == ("S", "S", 90, 0),
            }
        case Step.JUMP:
            return {
                f"Count {system.BASE}, plus {system.TRUMP} a trump": True,
                f"{system.JACK} more for the jack, {system.NINE} for the 9": True,
                f"{system.SIDE_ACE} for each ace": True,
                f"less {system.RESERVE}": True,
                f"{5 * system.TRUMP} for five trumps": len(held(before, "S")) == 5,
                f"{system.JACK + system.NINE} for the jack and the 9": {"JS", "9S"} <= held(before),
                "the ace of hearts": aces(before) - {"AS"} == {"AH"},
                f"counts {after.contract.value + system.RESERVE}": True,
                "110 spades": after.contract == ("S", "S", 110, 0),
            }
        case Step.SUPPORT:
            return {
                "North bid 80 hearts": before.auction.standing == ("N", "H", 80, 0),
                f"Add {system.JACK} for the jack of trumps": "JH" in held(before),
                f"{system.SIDE_ACE} for your ace of spades": aces(before) == {"AS"},
                "= 110 hearts": after.contract == ("S", "H", 110, 0),
            }
        case Step.DOUBLE:
            score = finished(after).count.score
            redoubled = finished(before.replay((DOUBLE, REDOUBLE))).count.score
            return {
                "East bid 120 diamonds": before.auction.standing == ("E", "D", 120, 0),
                "your jack and 9 of diamonds": {"JD", "9D"} <= held(before),
                "the two best trumps": order(after, "D").startswith("jack, 9,"),
                "Doubled": position.answer is DOUBLE and after.contract.doubling == 1,
                "multiplied by 2": 2 * 280 <= max(score.ns, score.ew) < 3 * 280,
                "by 4 if": max(redoubled.ns, redoubled.ew) == 2 * max(score.ns, score.ew),
            }
        case Step.KEEP_TRUMPS:
            return {
                "West has trumped with the 9": best(trick) == best(done) == ("W", "9S"),
                "needn’t undertrump": set(before.legal) == set(before.hand("S")),
                "too low": held(before, "S") == {"TS", "8S"},
                "give no points away": done.points == trick.points,
                "both your trumps": len(held(after, "S")) == 2,
            }
        case Step.SANS_ATOUT:
            return {
                "no trumps": before.contract.trumps is Trumps.NONE,
                order(before, "D"): True,
                "worth {} points".format(*worth(before, "AD")): best(done) == ("S", "AD"),
                f"brings you {done.points}": True,
            }
        case Step.TOUT_ATOUT:
            return {
                "all trumps": before.contract.trumps is Trumps.ALL,
                order(before, "C")[:16]: order(before, "C") == order(before, "H"),
                "even over your partner": trick.winner == "N" and duty(before) is Duty.RAISE,
                "The 9 beats the ace": (best(trick)[1], *best(done)) == ("AC", "S", "9C"),
                "{} points, the 9 is worth {} and the ace {}".format(*worth(before, "JC 9C AC")): 1,
            }
        case Step.CAPOT:
            return {
                "The highest bid": position.answer.value == before.rules.bid_values[-1],
                "jack, 9 and ace draw the three other": {"JH", "9H", "AH"} < held(before, "H")
                and len(held(before, "H")) == 5,
                "all the rest are winners": held(before) - held(before, "H") == {"AS", "TS", "AD"},
                f"worth {CAPOT_BID}": after.contract == ("S", "H", CAPOT_BID, 0),
            }
        case Step.DECLARE:
            [shown] = finished(after).count.declarations
            return {
                "jack, queen and king of clubs": shown.cards == cards("JC QC KC"),
                f"are a {shown.kind}: {RUN_POINTS[shown.kind]} points": True,
                "said for you": [one.seat for one in after.announcements] == ["S"],
                "worth {1}, five {2}".format(*RUN_POINTS.values()): True,
                f"at least {min(FOUR_POINTS.values())}": {*Rank} - {*FOUR_POINTS}
                == {Rank.SEVEN, Rank.EIGHT},
                "Only the team with the best": not before.rules.everyone_declares,
            }
        case Step.SCORE:
            count, value = before.count, before.contract.value
            tricks = count.cards.ns + LAST_TRICK_POINTS * (count.last_trick is Team.NS)
            return {
                "help to make the contract": not before.rules.tricks_only,
                f"{tricks} in tricks and {count.totals.ns - tricks} for the tierce": True,
                f"a bid of {value}": count.outcome is Outcome.MADE,
                f"{count.totals.ns + value}, rounded to {count.score.ns}": True,
                f"goes to {before.rules.target}": True,
                "without a trick": before.rules.trick_to_win,
            }


@pytest.mark.parametrize("step", Step)
def test_what_a_step_says_is_so(step):
    said = text(step)
    assert [words for words, holds in claims(step).items() if not (holds and words in said)] == []


@pytest.mark.parametrize("step", Step)
def test_the_french_gives_the_same_numbers_and_players(step):
    french, english = (
        re.findall(r"\d+|North|East|West", text(step, language(code))) for code in ("fr", "en")
    )
    assert french == english


@pytest.mark.parametrize("step", QUESTIONS)
def test_the_move_that_is_taught_is_the_one_that_the_computers_make(step):
    answer, view = POSITIONS[step].answer, view_of(POSITIONS[step].before, Seat.SOUTH)
    assert choose(Level.MEDIUM, view, bytes(32)).move == answer
    hint = choose(Level.PARTNER, view, bytes(32)).move
    if isinstance(answer, Offer):
        # The partner may shade a bid.
        assert hint.trumps is answer.trumps and abs(hint.value - answer.value) <= system.STEP
    else:
        assert hint == answer


@pytest.mark.parametrize("step", [one for one in Step if POSITIONS[one].script.rules == COINCHE])
def test_the_learners_partner_bids_by_the_system(step):
    script = POSITIONS[step].script
    for number, move in enumerate(script.moves):
        if isinstance(move, Offer) and (deal := script.after(number)).turn is Seat.NORTH:
            assert choose(Level.MEDIUM, view_of(deal, Seat.NORTH), bytes(32)).move == move


def test_each_game_that_the_course_opens_has_been_taught():
    steps = list(Step)
    classic = steps[: steps.index(LAST_CLASSIC_STEP) + 1]
    assert [step for step in Step if POSITIONS[step].script.rules == CLASSIC] == classic
    assert all(word in " ".join(map(text, classic)) for word in ("a belote", "a capot", "a call"))
    taught = {
        "target": (Step.SCORE, "A match goes to"),
        "declarations": (Step.DECLARE, "declarations"),
        "undertrump": (Step.KEEP_TRUMPS, "needn’t undertrump"),
        "sans_tout_atout": (Step.TOUT_ATOUT, "all trumps"),
        "rounding": (Step.SCORE, "rounded"),
        "trick_to_win": (Step.SCORE, "without a trick"),
    }
    differing = {name for name, value in COINCHE.options.items() if value != getattr(CLASSIC, name)}
    assert differing == taught.keys()
    assert all(words in text(step) for step, words in taught.values())


@pytest.mark.parametrize("step", [one for one in QUESTIONS if POSITIONS[one].before.contract])
def test_every_other_card_is_told_its_true_fault(step):
    deal, answer = POSITIONS[step].before, POSITIONS[step].answer
    view, trumps = view_of(deal, Seat.SOUTH), deal.contract.trumps
    right = deal.play(answer).tricks[-1]
    for card in set(deal.hand("S")) - {answer}:
        assert all(mistake_text(language(code), step, view, card) for code in CODES)
        told, points = mistake_text(EN, step, view, card), card.points(trumps)
        takes = deal.trick_with(Play(Seat.SOUTH, card))
        try:
            deal.play(card)
        except IllegalMove:
            truths = {
                "so you must follow": held(deal, deal.trick.led) and card.suit != deal.trick.led,
                "isn’t a trump": card.suit != trumps.suit == answer.suit,
                "a trump that does": takes.winner != "S" == right.winner
                and (answer.suit == trumps.suit or trumps is Trumps.ALL),
            }
        else:
            ours = deal.trick.winner == "N"
            truths = {
                "throw your lowest club": step is Step.CALL,
                "this trick is lost": takes.winner == "W" and (points or card.suit == trumps.suit),
                "Another of your cards does": takes.winner != "S" == right.winner,
                f"them {points} more": takes.winner == "E"
                and takes.points == right.points + points,
                "Keep that trump": ours and card.suit == trumps.suit,
                f"only {points} points" if points else "no points": takes.winner == "N"
                and takes.points < right.points,
            }
        assert [bool(holds) for words, holds in truths.items() if words in told] == [True], told
