from dataclasses import replace
from datetime import timedelta

import pytest

from bot.features.play.hand_message import all_mine_button, next_deal_button
from bot.languages import language
from bot.messages.names import Names
from bot.messages.status import next_deal_sentence
from bot.messages.text_table import deal_illustration
from bot.table import pacing, play, presence
from bot.table.pacing import AutoStep, Timing
from bot.table.terms import Author
from bot.table.view import view_for
from engine.game.declarations import AnnouncementKind
from engine.game.match import Match
from engine.game.moves import PASS, parse_move
from engine.game.rules import CONTREE
from engine.game.seats import Seat, Team
from render import Style, hand_picture
from tests.bot.shortcuts import IDS, NOON, live_table, play_deal
from tests.bot.table.steps import computer_moves, refused
from tests.engine.positions import cards, taken

SOUTH, EAST, NORTH, WEST = Seat.SOUTH, Seat.EAST, Seat.NORTH, Seat.WEST
TIMING = Timing(pace=1, clock=90)
FORCED = TIMING._replace(forced=frozenset({EAST}))
HANDS = {
    "S": "JH 9H AH KH QH AS TS AD",
    "E": "7H KS QS JS 9S 8S 7S TD",
    "N": "8H TH KD QD JD 9D 8D 7D",
    "W": "AC TC KC QC JC 9C 8C 7C",
}


def dealt(seats, played="", **hands):
    state = live_table(seats, rated=False)
    deal = taken(**HANDS | hands).replay(cards(played))
    return replace(state, match=replace(state.match, deal=deal))


def cue(state, timing=TIMING):
    at, step = pacing.next_step(state, timing, NOON)
    return (at - NOON).total_seconds(), step


def seen(state, seat, timing=TIMING):
    return view_for(state, IDS.get(seat), NOON, pacing.deadline(state, timing))


def button(state, seat):
    say, table = language("en"), seen(state, seat)
    found = next_deal_button(say, table) or all_mine_button(say, table)
    return found and found.label


def counted(seats):
    return play.show_count(play_deal(dealt(seats), NOON), NOON)


def ready(state, *seats, deal=1):
    for seat in seats:
        state = play.ask_next_deal(state, IDS[seat], deal, NOON)
    return state


def test_next_deal_waits_for_everyone_present_and_says_for_whom():
    def sentence(state):
        table = seen(state, None)
        return next_deal_sentence(Names(language("en"), table, plain=True), table)

    state = counted("SEN")
    assert sentence(state) == "The next deal is coming…"
    state = ready(state, SOUTH, SOUTH)
    assert "if EAST and NORTH are ready" in sentence(state)
    assert [button(state, seat) for seat in (SOUTH, EAST, None)] == [
        None,
        "Next deal",
        None,
    ]
    assert cue(state) == (7, AutoStep.NEXT_DEAL)
    state = ready(state, EAST)
    assert "if NORTH is ready" in sentence(state)
    assert cue(presence.leave(state, IDS[NORTH])) == (0, AutoStep.NEXT_DEAL)
    state = ready(state, NORTH)
    assert state.match.number == 2 and not state.transient.ready
    assert ready(state, NORTH) is state


def test_next_deal_skips_no_trick_and_is_only_for_those_present():
    with refused("refuse-stale"):
        ready(play_deal(dealt("S"), NOON), SOUTH)
    with refused("refuse-stranger"):
        ready(counted("S"), WEST)
    away = presence.leave(counted("SE"), IDS[EAST])
    assert button(away, EAST) is None
    with refused("refuse-stale"):
        ready(away, EAST)


def test_a_count_waits_for_a_lone_player_unless_someone_is_waiting_for_them():
    alone = counted("S")
    assert cue(alone) == (pacing.IDLE.total_seconds(), AutoStep.PUT_ASIDE)
    assert ready(alone, SOUTH).match.number == 2
    assert cue(presence.leave(counted("SE"), IDS[EAST]))[1] is AutoStep.PUT_ASIDE

    newcomer = counted("SE").with_sitter(EAST, first_deal=2)
    assert cue(newcomer) == (7, AutoStep.NEXT_DEAL)


def claim(state, seat=SOUTH, position=None):
    return play.claim_the_rest(state, IDS[seat], position or state.position, NOON)


def test_all_mine_plays_everyones_cards_and_shows_each_trick_and_the_belote():
    start = dealt("SE")
    assert [button(start, seat) for seat in (SOUTH, EAST)] == ["All mine", None]
    state, shown = claim(start), []
    assert claim(state, position=start.position) is state
    assert not seen(state, EAST).to_act and seen(state, EAST).deadline is None
    with refused("refuse-stale"):
        play.person_plays(state, IDS[EAST], state.position, parse_move("7H"), NOON)
    # The claim stands though its maker goes.
    state = presence.leave(state, IDS[SOUTH])
    while seat := state.match.deal.turn:
        claimed = cue(state)[1] is AutoStep.CLAIMED_CARD
        assert claimed == (seat in (SOUTH, EAST))
        state = play.claimed_card_plays(state, seat, NOON) if claimed else computer_moves(state)
        shown += [len(state.entries)] * (not pacing.unshown(state, TIMING))
    deal = state.match.deal
    assert {trick.winner for trick in deal.tricks} == {SOUTH}
    assert [said.call for said in deal.announcements] == [
        AnnouncementKind.BELOTE,
        AnnouncementKind.REBELOTE,
    ]
    assert shown == [4, 8, 12, 13, 16, 17, 20, 24, 28, 32]
    assert Author.PERSON not in {entry.author for entry in state.entries}
    assert play.next_deal(state, NOON).claimer is None


def test_all_mine_shows_that_its_player_is_back_as_any_card_does():
    start = dealt("SE").interrupted(NOON).with_gathering(left_behind=frozenset({SOUTH}))
    played = play.person_plays(start, IDS[SOUTH], start.position, parse_move("JH"), NOON)
    for state in (played, claim(start)):
        assert state.transient.silent_teams == {Team.EW}
        assert not state.gathering.left_behind


def test_no_screen_calls_on_a_player_while_all_mine_plays_their_cards():
    table, style = seen(claim(dealt("SE")), EAST), Style(language("en"))
    assert table.view.turn is EAST
    picture = deal_illustration(hand_picture, table, table.view, style)
    assert picture.draw.keywords["to_act"] is False
    assert "your turn" not in picture.words()


def test_all_mine_is_refused_without_a_proof_out_of_turn_or_late():
    # It would win them all as the cards lie, but South can't know that.
    unproved = dealt("SE", S="JH 9H KH QH 7H AS TS AD", E="AH KS QS JS 9S 8S 7S TD")
    assert button(unproved, SOUTH) is None
    with refused("refuse-not-all-mine"):
        claim(unproved)
    with refused("refuse-out-of-turn"):
        claim(dealt("SE"), EAST)
    with refused("refuse-stale"):
        claim(computer_moves(dealt("SE")), position=dealt("SE").position)


@pytest.mark.parametrize("hurried", [False, True])
def test_a_computers_singleton_comes_no_sooner_than_a_choice(hurried):
    timing = TIMING._replace(hurried=hurried)
    single = dealt("S", "JH")
    choice = dealt("S", "JH", E="7H 8H QS JS 9S 8S 7S TD", N="KS TH KD QD JD 9D 8D 7D")
    assert [len(state.match.deal.legal) for state in (single, choice)] == [1, 2]
    assert cue(single, timing) == cue(choice, timing)


def test_a_lone_players_forced_card_is_played_if_they_wish_and_their_own_tap_is_no_fault():
    state = dealt("E", "JH")
    assert cue(state)[1] is AutoStep.PUT_ASIDE
    assert cue(dealt("E", "AS"), FORCED)[1] is AutoStep.PUT_ASIDE
    assert cue(state, FORCED) == (1, AutoStep.FORCED_MOVE)
    played = play.forced_move_plays(state, EAST, NOON)
    assert play.person_plays(played, IDS[EAST], state.position, parse_move("7H"), NOON) is played


def test_among_people_a_forced_card_looks_like_a_turn_and_takes_as_long_as_their_choices():
    state = dealt("SE", "JH")
    assert seen(state, SOUTH, FORCED) == seen(state, SOUTH)
    by_hand = play.person_plays(state, IDS[EAST], state.position, parse_move("7H"), NOON)
    assert seen(play.forced_move_plays(state, EAST, NOON), SOUTH) == seen(by_hand, SOUTH)

    def waits(thinking_times):
        seeded = (replace(state.match, seed=live_table(seed=n).match.seed) for n in range(20))
        tables = (
            replace(state, match=match).with_transient(thinking_times=thinking_times)
            for match in seeded
        )
        return sorted(cue(table, FORCED)[0] for table in tables)

    assert len(set(waits({}))) == 20 and 1 < waits({})[0] < 2 < 4 < waits({})[-1] <= 6
    choice, later = dealt("SE", "AS"), NOON + timedelta(seconds=7)
    thought = play.person_plays(choice, IDS[EAST], choice.position, parse_move("7S"), later)
    assert thought.transient.thinking_times == {EAST: (7,)}
    assert all(5.6 <= seconds <= 8.4 for seconds in waits({EAST: (7,) * 4}))


def test_a_lone_pass_needs_no_disguise():
    state = live_table("SENW")
    match = Match.start(CONTREE, state.match.seed)
    state = replace(state, match=match.play(parse_move("250H")).play(PASS))
    timing = TIMING._replace(forced=frozenset(Seat))
    assert state.match.deal.legal == (PASS,)
    assert cue(state, timing) == (0.7, AutoStep.FORCED_MOVE)
