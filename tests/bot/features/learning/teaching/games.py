"""Deals played by a mix of players under all kinds of rules, and the moments in them."""

from dataclasses import replace
from functools import cache, partial

from bot.table.people import Person, Sitter
from bot.table.view import view_for
from engine.game.cards import PACK, Rank
from engine.game.deal import Deal, Phase
from engine.game.moves import PASS, Offer
from engine.game.rules import OPTIONS
from engine.game.seats import Seat, Team
from engine.game.trick import Play, obligation
from engine.game.view import open_view, view_of
from engine.players import Agreement, Level, Signal, choose
from tests.bot.features.learning.teaching.scenes import Scene
from tests.bot.shortcuts import NOON, live_table

KEY = bytes(32)
ODD = None
"""A person who makes any legal move."""
PLAYERS = {ODD: 300, Level.EASY: 60, Level.MEDIUM: 636, Level.HARD: 1, Level.PARTNER: 3}
"""Of 1,000 seats. The search is dear, so its players have few."""
THOUGHT_OUT = 0.35
"""The share of deals in which the computers play their cards too, and not only bid."""
_BELOTE = (Rank.KING, Rank.QUEEN)


def with_house_rules(rules, random):
    switches = [name for name in rules.options if isinstance(rules.options[name], bool)]
    changed = [name for name in switches if random.random() < 0.2]
    if "scoring" in rules.options:
        # A low target brings the end of the match into the auction.
        rules = rules.with_options(target=random.choice([rules.target, 201]))
        rules = rules.with_options(scoring=random.choice(OPTIONS["scoring"].choices))
    return rules.with_options(**{name: not rules.options[name] for name in changed})


class Game:
    """One deal. `deals[i]` is the truth before `moves[i]`, and a person has no `choices[i]`."""

    def __init__(self, rules, random):
        self.calls = {team: random.choice(list(Signal)) for team in Team}
        self.agreements = {seat: Agreement(self.calls[seat.team]) for seat in Seat}
        self.levels = dict(
            zip(Seat, random.choices([*PLAYERS], PLAYERS.values(), k=4), strict=True)
        )
        self.deals = [Deal.start(rules, random.choice(list(Seat)), random.sample(PACK, len(PACK)))]
        self.moves, self.choices = [], []
        while (deal := self.deals[-1]).phase is Phase.BIDDING:
            move = self._move(deal.legal, random, partial(view_of, deal))
            self.deals.append(deal.play(move))
        if deal.contract:
            self._play_cards(deal, random)

    def _play_cards(self, deal, random):
        """Carry the hands and the announcements along, as a `Deal` works them out anew."""
        hands, start = dict(deal.dealt), view_of(deal, None)
        said, shown, thinking = (), start.shown, random.random() < THOUGHT_OUT

        def view_for_seat(seat):
            left = {one: len(hand) for one, hand in hands.items()}
            known = {"tricks": deal.tricks, "trick": deal.trick, "announcements": said}
            own = {"seat": seat, "turn": seat, "hand": hands[seat]}
            return replace(start, cards_left=left, shown=shown, **known, **own)

        for number in range(1, 33):
            seat = deal.turn
            legal = obligation(deal.rules, seat, hands[seat], deal.trick).cards
            card = self._move(legal, random, thinking and view_for_seat)
            hands[seat] = tuple(one for one in hands[seat] if one != card)
            trick = deal.trick_with(Play(seat, card))
            tricks, trick = (
                ((*deal.tricks, trick), None) if trick.complete else (deal.tricks, trick)
            )
            self.deals.append(deal := replace(deal, tricks=tricks, trick=trick))
            if not thinking:
                continue
            if number == 4:
                shown = deal.shown
            if number == 4 or (card.rank in _BELOTE and card.suit in deal.contract.trumps.suits):
                said = deal.announcements

    def _move(self, legal, random, view_for_seat):
        seat, choice = self.deals[-1].turn, None
        if view_for_seat and self.levels[seat] is not ODD and len(legal) > 1:
            choice = choose(self.levels[seat], view_for_seat(seat), KEY, self.agreements[seat])
        self.choices.append(choice)
        self.moves.append(choice.move if choice else _odd_move(legal, random))
        return self.moves[-1]

    def view(self, seat, index, *, face_up=False):
        return (open_view if face_up else view_of)(self.deals[index], seat)

    def table(self, seat, index, **changes):
        """Return the table as a reader sees it. Each player is named after their seat."""
        changes = {"counted": self.deals[index].over, "agreements": self.agreements} | changes
        view = changes.pop("view", None) or self.view(seat, index)
        return replace(_table(), seat=seat, view=view, rules=view.rules, **changes)

    def scene(self, index, **changes):
        """Return a moment, as its mover's unless `reader` says otherwise."""
        deal, made = self.deals[index], index < len(self.moves)
        told = {"move": self.moves[index], "choice": self.choices[index]} if made else {}
        told |= {"seat": deal.turn, "reader": deal.turn}
        return Scene(game=self, index=index, deal=deal, **told | changes)


def _odd_move(legal, random):
    # Bids drawn evenly would end every auction at a capot.
    if PASS in legal and random.random() < 0.65:
        return PASS
    if isinstance(legal[0], Offer) and random.random() < 0.8:
        return random.choice([*legal[:8], *legal[-2:]])
    return random.choice(legal)


@cache
def _table():
    sitters = {seat: Sitter(Person(1, seat.name, seat.name), tutor=True) for seat in Seat}
    return view_for(live_table(rated=False, sitters=sitters), None, NOON, None)
