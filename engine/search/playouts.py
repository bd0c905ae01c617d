"""Trying each move in the imagined deals, and adding up the results. `think` runs a round."""

from typing import Annotated

from engine.game.scoring import DEAL_POINTS
from engine.search.bits import (
    PACK,
    PAST_THE_PACK,
    lowest,
    points_in,
    size,
    under,
    with_trumps,
    without_lowest,
)
from engine.search.compiling import BySeat, Numbers, compiled, entry, inlined
from engine.search.conventions import ENOUGH, LAST_BID, PASS, best_suit, conventional_card
from engine.search.dealing import draw
from engine.search.imagining import Imagination, imagine_auction, round_size
from engine.search.knowledge import Knowledge, start_contract
from engine.search.position import Position, distinct, legal, other_team, play, team_of
from engine.search.scoring import Extras, final_result, find_extras, settle, settle_contract, worth
from engine.search.solver import EVEN_RESULT, LOST_ALL, Solver, result_of, set_deal

SLIGHT, CLEAR, OVERWHELMING = 20, 200, 700
"""Leads, in hundredths of a point."""
ByMove = Annotated[list[int], 32]


class Race:
    """Running totals for some moves, each against the conventional one in the same deals."""

    usual: int
    """The conventional move."""
    running: int
    """The set of moves still being tried. The conventional one always is."""
    best: int
    margin: int
    """The conventional move's margins, summed over the fair deals."""
    fair_deals: int
    """How many deals were played without `foreseen_result`, which overstates the margin."""
    usual_margin: int
    usual_worth: int
    """Its figures in the latest deal."""
    deals: ByMove
    gains: ByMove
    """Each move's margins less the conventional one's, summed."""
    leads: ByMove
    """The same for worth, which is what decides."""
    latest: ByMove
    """Each move's lead in the latest deal."""
    products: Annotated[list[int], 32 * 32]
    """By a move, then itself or a lower one: the products of their leads, summed."""
    losses: ByMove
    """In how many deals each did worse than the conventional one."""


@compiled
def tally(race: Race, move: int, outcome: tuple[int, int], fair: bool) -> None:
    """Add a move's margin and worth in one deal: the conventional move first, then in order."""
    margin, worth = outcome
    if move == race.usual:
        race.usual_margin, race.usual_worth = margin, worth
        race.margin += margin * fair
        race.fair_deals += fair
    lead = worth - race.usual_worth
    race.deals[move] += 1
    race.gains[move] += margin - race.usual_margin
    race.leads[move] += lead
    race.losses[move] += lead < 0
    race.latest[move] = lead
    others = race.running & ((2 << move) - 1)
    while others:
        other = lowest(others)
        others = without_lowest(others)
        race.products[32 * move + other] += lead * race.latest[other]


FORESEEN = 20
"""The seat tries all its cards once this many are left to play. More was slower, and no better."""


class Forks:
    """The positions where the seat had a choice, on the line being tried."""

    positions: Annotated[list[Position], 9]
    untried: Annotated[list[int], 9]


@compiled
def _cannot_beat(position: Position, dealt: BySeat, them: int, to_beat: int) -> bool:
    """Tell, between tricks, whether the opponents' points and master trumps rule out a gain."""
    trumps = position.left & position.rules.trumps
    theirs = trumps & (dealt[them] | dealt[them + 2])
    sure = points_in(position.rules.kind, theirs & ~under(trumps ^ theirs))
    return position.won[them] + sure >= max(DEAL_POINTS - to_beat, 1)


@inlined
def _play_to_fork(position: Position, dealt: BySeat, card: int, to_beat: int) -> int:
    """Play on to the same seat's next choice, and return its cards: none if the line is over."""
    seat = position.turn
    them = other_team(team_of(seat))
    while True:
        play(position, card)
        if not position.left or (
            not position.placed and _cannot_beat(position, dealt, them, to_beat)
        ):
            return 0
        hand = dealt[position.turn] & position.left
        if position.turn != seat or size(position.left) > FORESEEN:
            card = conventional_card(position, hand)[0]
            continue
        live = position.left | (1 << position.best if position.placed else 0)
        cards = distinct(position.rules, legal(position, hand), live)
        if size(cards) > 1:
            return cards
        card = lowest(cards)


@inlined
def foreseen_result(forks: Forks, dealt: BySeat, now: Position, card: int) -> int:
    """Return the best result that the seat to move can reach after a card, in a known deal.

    The others keep to the conventions. A plain playout undervalues a card that needs a follow-up
    which Medium's rules would never find.
    """
    team = team_of(now.turn)
    forks.positions[0], forks.untried[0] = now, 1 << card
    depth, best = 0, LOST_ALL
    while depth >= 0:
        if not forks.untried[depth]:
            depth -= 1
            continue
        card = lowest(forks.untried[depth])
        forks.untried[depth] ^= 1 << card
        forks.positions[depth + 1] = forks.positions[depth]
        position = forks.positions[depth + 1]
        cards = _play_to_fork(position, dealt, card, best)
        if cards:
            depth += 1
            forks.untried[depth] = cards
        elif not position.left:
            result = final_result(position)
            best = max(best, DEAL_POINTS - result if team else result)
    return DEAL_POINTS - best if team else best


EXACT = 12
"""How many cards at the end of a playout are solved, in one deal of four."""


class Trial:
    """The space to play an imagined deal out in."""

    position: Annotated[list[Position], 1]
    """In a list, so that a whole position can be copied in."""
    rest: BySeat
    """The cards dealt after the auction, from the taker round."""
    hands: BySeat
    """The hands that this makes, in the auction's layout."""
    dealt: BySeat
    extras: Extras
    solver: Solver
    forks: Forks


@compiled
def play_out(trial: Trial, memory: Numbers, card: int, exact: int, guess: int) -> int:
    """Play a card, then by the conventions, then perfectly once `exact` cards are left."""
    position = trial.position[0]
    while size(position.left) > exact or size(position.left) <= 4:
        play(position, card)
        if not position.left:
            return final_result(position)
        hand = trial.dealt[position.turn] & position.left
        if size(position.left) == exact:
            return result_of(trial.solver, memory, position, -1, guess)
        card = conventional_card(position, hand)[0]
    return result_of(trial.solver, memory, position, card, guess)


@inlined
def try_cards(
    imagination: Imagination, knowledge: Knowledge, trial: Trial, memory: Numbers, race: Race
) -> None:
    """Try the cards that are in the race in each of the imagined deals."""
    now, terms = imagination.past[knowledge.played], knowledge.terms
    for number in range(round_size(imagination)):
        for seat in range(4):
            trial.dealt[seat] = imagination.deals[number].dealt[seat]
        find_extras(terms, now.rules, trial.dealt, trial.extras)
        set_deal(trial.solver, memory, trial.dealt, now.rules)
        # Each kind of playout has its own bias, so they rotate: plain, foreseen, solved, foreseen.
        foresees, exact = number % 2 == 1, EXACT if number % 4 == 2 else 0
        cards, card, result = race.running, race.usual, EVEN_RESULT
        while cards:
            if foresees:
                result = foreseen_result(trial.forks, trial.dealt, now, card)
            else:
                trial.position[0] = now
                result = play_out(trial, memory, card, exact, result)
            tally(race, card, settle_contract(knowledge, trial.extras, result), not foresees)
            cards ^= 1 << card
            card = lowest(cards | PAST_THE_PACK)


@compiled
def play_contract(
    knowledge: Knowledge, trial: Trial, hands: BySeat, taker: int, trumps: int
) -> int:
    """Play four hands of eight out by the conventions, from the auction's layout.

    Return the result, which `settle` turns into a score with `trial.extras`.
    """
    position = trial.position[0]
    for seat in range(4):
        trial.dealt[seat] = with_trumps(hands[seat], trumps)
    turned = with_trumps(1 << knowledge.turned, trumps) if knowledge.turned >= 0 else 0
    start_contract(knowledge, position, taker, trumps, turned)
    find_extras(knowledge.terms, position.rules, trial.dealt, trial.extras)
    while position.left:
        play(position, conventional_card(position, trial.dealt[position.turn] & position.left)[0])
    return final_result(position)


@compiled
def finish_auction(knowledge: Knowledge, fives: BySeat, bid: int) -> tuple[int, int]:
    """Return the taker and trumps after a bid, if all bid conventionally from there."""
    if bid != PASS:
        return knowledge.seat, bid
    for spoken in range(knowledge.spoken + 1, LAST_BID + 1):
        five = fives[spoken % 4]
        suit, count = best_suit(five, knowledge.turned, spoken, knowledge.terms.declaring)
        if count >= ENOUGH or (spoken == LAST_BID and knowledge.terms.forced_take):
            return spoken % 4, suit
    return 0, PASS


@inlined
def try_contract(
    knowledge: Knowledge, trial: Trial, fives: BySeat, taker: int, trumps: int
) -> tuple[int, int]:
    """Complete the hands, and play them out by the conventions."""
    terms, team = knowledge.terms, team_of(knowledge.seat)
    if trumps == PASS:
        return 0, worth(terms, team, 0, 0)
    for seat in range(4):
        trial.hands[seat] = fives[seat] | trial.rest[(seat - taker) & 3]
    result = play_contract(knowledge, trial, trial.hands, taker, trumps)
    return settle(terms, trial.extras, taker, 0, 0, result, team)


@inlined
def deal_rest(imagination: Imagination, knowledge: Knowledge, trial: Trial, fives: BySeat) -> None:
    """Draw the three cards that each seat gets after the auction, into `trial.rest`."""
    pack = PACK ^ fives[0] ^ fives[1] ^ fives[2] ^ fives[3] ^ 1 << knowledge.turned
    for step in range(4):
        trial.rest[step] = draw(imagination.dice, pack, 3 - (step == 0))
        pack ^= trial.rest[step]
    trial.rest[0] |= 1 << knowledge.turned


@inlined
def try_bids(imagination: Imagination, knowledge: Knowledge, trial: Trial, race: Race) -> None:
    """Try the bids that are in the race in each of the imagined deals."""
    for number in range(round_size(imagination)):
        fives = imagination.deals[number].dealt
        deal_rest(imagination, knowledge, trial, fives)
        bids, bid = race.running, race.usual
        while bids:
            taker, trumps = finish_auction(knowledge, fives, bid)
            tally(race, bid, try_contract(knowledge, trial, fives, taker, trumps), True)
            bids ^= 1 << bid
            bid = lowest(bids | PAST_THE_PACK)


@entry
def think(
    imagination: Imagination, knowledge: Knowledge, trial: Trial, memory: Numbers, race: Race
) -> None:
    """Run a round. For a card, `imagine_play` comes first."""
    if knowledge.bidding:
        imagine_auction(imagination, knowledge)
        try_bids(imagination, knowledge, trial, race)
    else:
        try_cards(imagination, knowledge, trial, memory, race)
