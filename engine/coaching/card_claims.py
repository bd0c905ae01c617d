"""All that can be said of a chosen card, and when each is true."""

from collections.abc import Iterable

from engine.coaching.claims import Claims, Grounds
from engine.coaching.counting import plays_in_turn, possible
from engine.coaching.prospects import HIGH_POINTS, Outlook, Prospect, prospects, threats
from engine.coaching.readings import asks_for, promised_ten
from engine.game.cards import Card, Suit, arrange
from engine.game.moves import Offer
from engine.game.seats import Seat
from engine.game.trick import Play
from engine.game.view import View
from engine.players import Choice, Reason, Signal


class CardFacts:
    """Made from the view of the seat to move, before it plays."""

    def __init__(self, view: View, choice: Choice, signal: Signal) -> None:
        assert view.seat and view.contract and isinstance(choice.move, Card)
        self.view, self.choice, self.signal = view, choice, signal
        self.seat, self.card = view.seat, choice.move
        self.taker, self.trumps = view.contract.taker, view.contract.trumps
        self.hands = possible(view)
        self.past = list(plays_in_turn(view))
        self.options = {one.card: one for one in prospects(view, signal, self.hands)}
        self.prospect = self.options[self.card]
        self.outlook = self.prospect.outlook
        self.kept = tuple(card for card in view.hand if card != self.card)
        self.theirs = {card for seat in self.seat.team.other.seats for card in self.hands[seat]}
        """The cards that the opponents may hold."""
        self.points = self.card.points(self.trumps)
        self.taking = self.taker.team is self.seat.team
        self.is_trump = self.card.suit is self.trumps.suit
        self.leads_trump = view.trick is None and self.is_trump
        self.leads_plain = view.trick is None and not self.is_trump
        self.heads = view.trick is not None and self.prospect.trick.winner is self.seat
        """It follows, and goes ahead."""
        self.ruffs = self.heads and self.card.suit is not self.prospect.trick.led
        self.partner_had_it = view.trick is not None and view.trick.winner is self.seat.partner
        self.partner_has_it = self.prospect.trick.winner is self.seat.partner
        self.they_have_it = self.prospect.trick.winner.team is not self.seat.team
        self.only_trumps_beat = self.outlook in (Outlook.UNLESS_TRUMPED, Outlook.UNLESS_OVERTRUMPED)

    def of_suit(self, cards: Iterable[Card], suit: Suit | None) -> tuple[Card, ...]:
        """Pick out one suit, best card first."""
        return arrange((card for card in cards if card.suit is suit), self.trumps)

    def above(self, card: Card) -> tuple[Card, ...]:
        """Return the better cards of its suit that the opponents may hold."""
        strength = card.strength(self.trumps)
        rivals = self.of_suit(self.theirs, card.suit)
        return tuple(one for one in rivals if one.strength(self.trumps) > strength)

    def master_in(self, suit: Suit | None) -> tuple[Card, ...]:
        """Return the best card kept in a suit, if the opponents have none better."""
        return tuple(card for card in self.of_suit(self.kept, suit)[:1] if not self.above(card))

    def may_ruff(self, seat: Seat) -> bool:
        """Tell whether another seat is known to lack the card's suit, and may have a trump."""
        hand = self.hands[seat]
        return not self.of_suit(hand, self.card.suit) and bool(self.of_suit(hand, self.trumps.suit))

    @property
    def their_trumps(self) -> bool:
        return any(card.suit is self.trumps.suit for card in self.theirs)

    @property
    def winners(self) -> list[Prospect]:
        """The legal cards that would go ahead, weakest first. They are all of one suit."""
        ahead = (one for one in self.options.values() if one.trick.winner is self.seat)
        return sorted(ahead, key=lambda one: one.card.strength(self.trumps))

    @property
    def cheaper(self) -> tuple[Card, ...]:
        """The legal cards that are worth fewer points."""
        return tuple(card for card in self.options if card.points(self.trumps) < self.points)

    @property
    def threats_before(self) -> frozenset[Card]:
        """What could beat the card that is winning, if this seat stayed under it."""
        assert self.view.trick
        return threats(self.view, self.hands, self.view.trick)

    @property
    def partner_asked_for(self) -> Suit | None:
        """The suit of partner's latest signal, until this seat has led it."""
        asked = None
        for place, (trick, play) in enumerate(self.past):
            if play.seat is self.seat and not trick and play.card.suit is asked:
                asked = None
            if play.seat is self.seat.partner and trick and play.card.suit is not trick.led:
                before = self.past[:place]
                ten = promised_ten(self.signal, before, trick, play)
                asked = ten.suit if ten else asks_for(self.signal, before, trick, play) or asked
        return asked

    def first_to_lead(self, suit: Suit) -> Seat | None:
        leads: list[Play] = [trick.plays[0] for trick in self.view.tricks]
        return next((seat for seat, card in leads if card.suit is suit), None)

    def bidders(self, suit: Suit) -> list[Seat]:
        """Return the seats of its team that named a suit, in order."""
        return [
            seat
            for seat, bid in self.view.auction.spoken
            if seat.team is self.seat.team
            and (bid.trumps.suit if isinstance(bid, Offer) else bid) is suit
        ]


CARD_CLAIMS = Claims[CardFacts]()
claim = CARD_CLAIMS.claim


@claim(Reason.ONLY_CARD)
def only_card(it: CardFacts) -> Grounds:
    return len(it.options) == 1


@claim(Reason.WHIM)
def whim(it: CardFacts) -> Grounds:
    return it.choice.reason is Reason.WHIM


@claim(Reason.KEEP_GUARD)
def keep_guard(it: CardFacts) -> Grounds:
    no_trick = all(trick.winner.team is not it.seat.team for trick in it.view.tricks)
    meant = it.choice.reason is Reason.KEEP_GUARD and no_trick and it.outlook is not Outlook.SURE
    return meant and tuple(card for card in it.choice.cards if card in it.kept)


@claim(Reason.KEEP_LAST_TRUMP)
def keep_last_trump(it: CardFacts) -> Grounds:
    return len(it.kept) == 1 and not it.is_trump and it.master_in(it.trumps.suit)


# Leads


@claim(Reason.DRAW_TRUMPS)
def draw_trumps(it: CardFacts) -> Grounds:
    return it.leads_trump and it.taking and it.their_trumps and not it.above(it.card)


@claim(Reason.TRUMPS_FOR_PARTNER)
def return_trumps(it: CardFacts) -> Grounds:
    returned = it.first_to_lead(it.card.suit) is it.seat.partner
    return it.leads_trump and it.taking and it.their_trumps and returned


@claim(Reason.TRUMPS_FOR_PARTNER)
def trumps_for_partner(it: CardFacts) -> Grounds:
    partners = it.bidders(it.card.suit)[:1] == [it.seat.partner]
    return it.leads_trump and it.taking and it.their_trumps and partners


@claim(Reason.ONLY_TRUMPS)
def only_trumps(it: CardFacts) -> Grounds:
    return it.leads_trump and all(card.suit is it.card.suit for card in it.kept)


@claim(Reason.FORCE_OUT_TRUMP)
def force_out_trump(it: CardFacts) -> Grounds:
    return it.leads_trump and it.above(it.card)


@claim()
def master_trump(it: CardFacts) -> Grounds:
    return it.leads_trump


@claim(Reason.ANSWER_CALL)
def answer_call(it: CardFacts) -> Grounds:
    return it.leads_plain and it.partner_asked_for is it.card.suit


@claim(Reason.RUN_MASTER, Reason.LEAD_MASTER, Reason.CASH_MASTER)
def lead_master(it: CardFacts) -> Grounds:
    return it.leads_plain and it.outlook is Outlook.SURE


@claim(Reason.CASH_MASTER)
def cash_master(it: CardFacts) -> Grounds:
    return it.leads_plain and it.outlook is Outlook.UNLESS_TRUMPED and not it.prospect.short


@claim(Reason.CASH_MASTER)
def master_of_short_suit(it: CardFacts) -> Grounds:
    return it.leads_plain and it.outlook is Outlook.UNLESS_TRUMPED and it.prospect.short


@claim(Reason.CASH_MASTER)
def master_into_ruff(it: CardFacts) -> Grounds:
    return it.leads_plain and bool(it.prospect.ruffer) and not it.above(it.card)


@claim(Reason.FORCE_RUFF)
def force_ruff(it: CardFacts) -> Grounds:
    return it.leads_plain and not it.taking and it.points < HIGH_POINTS and it.may_ruff(it.taker)


@claim(Reason.GIVE_RUFF)
def give_ruff(it: CardFacts) -> Grounds:
    return it.leads_plain and it.may_ruff(it.seat.partner)


@claim(Reason.LEAD_SINGLETON)
def lead_singleton(it: CardFacts) -> Grounds:
    alone = it.leads_plain and not it.of_suit(it.kept, it.card.suit)
    # The first round takes up to three of the others' cards, and there must be a second.
    return alone and it.prospect.others > 3 and bool(it.of_suit(it.kept, it.trumps.suit))


@claim(Reason.LEAD_BID_SUIT)
def lead_bid_suit(it: CardFacts) -> Grounds:
    partner = it.seat.partner
    may_have = it.of_suit(it.hands[partner], it.card.suit)
    return it.leads_plain and partner in it.bidders(it.card.suit) and bool(may_have)


@claim(Reason.RETURN_LEAD)
def return_lead(it: CardFacts) -> Grounds:
    return it.leads_plain and it.first_to_lead(it.card.suit) is it.seat.partner


@claim(Reason.ESTABLISH_SUIT)
def establish_suit(it: CardFacts) -> Grounds:
    best = it.of_suit(it.kept, it.card.suit)[:1]
    equals = it.leads_plain and bool(best) and it.above(best[0]) == it.above(it.card)
    return equals and len(it.above(it.card)) <= 2 and it.above(it.card)


@claim()
def lead_low(it: CardFacts) -> Grounds:
    lowest = it.of_suit(it.view.hand, it.card.suit)[-1]
    return it.leads_plain and it.card == lowest and it.points < HIGH_POINTS


@claim()
def lead_under(it: CardFacts) -> Grounds:
    return it.leads_plain and it.above(it.card)


# Cards that go ahead


@claim(Reason.RUFF_LOW, Reason.WIN_CHEAPLY, Reason.TRY_TO_WIN)
def forced_over_partner(it: CardFacts) -> Grounds:
    forced = it.partner_had_it and len(it.winners) == len(it.options)
    return forced and it.card == it.winners[0].card and _winning(it)


@claim(Reason.PROTECT_TRICK)
def protect_trick(it: CardFacts) -> Grounds:
    safer = it.heads and it.partner_had_it and it.prospect.threats < it.threats_before
    return safer and _winning(it)


@claim(Reason.WIN_AND_BANK)
def win_and_bank(it: CardFacts) -> Grounds:
    dearer = it.heads and it.points > it.winners[0].card.points(it.trumps)
    return dearer and it.outlook is Outlook.SURE and it.above(it.card)


@claim()
def take_over(it: CardFacts) -> Grounds:
    return it.heads and it.partner_had_it and _winning(it)


@claim(Reason.RUFF_LOW)
def ruff_low(it: CardFacts) -> Grounds:
    return it.ruffs and len(it.winners) > 1 and it.card == it.winners[0].card


@claim(Reason.RUFF_HIGH)
def ruff_high(it: CardFacts) -> Grounds:
    return it.ruffs and it.prospect.threats < it.winners[0].threats


@claim(Reason.WIN_CHEAPLY)
def win_cheaply(it: CardFacts) -> Grounds:
    sure = [one.card for one in it.winners if one.outlook is Outlook.SURE]
    return it.heads and len(sure) > 1 and it.card == sure[0]


@claim(Reason.WIN_CHEAPLY)
def win_surely(it: CardFacts) -> Grounds:
    return it.heads and it.outlook is Outlook.SURE


@claim()
def ruff(it: CardFacts) -> Grounds:
    return it.ruffs


@claim(Reason.WIN_CHEAPLY)
def win_unless_trumped(it: CardFacts) -> Grounds:
    return it.heads and it.outlook is Outlook.UNLESS_TRUMPED


@claim(Reason.WIN_CHEAPLY)
def go_high(it: CardFacts) -> Grounds:
    return it.heads and it.prospect.threats < it.winners[0].threats


@claim(Reason.TRY_TO_WIN)
def try_to_win(it: CardFacts) -> Grounds:
    return it.heads and it.outlook is Outlook.AT_RISK and len(it.winners) > 1 and _lowest(it)


@claim()
def go_ahead(it: CardFacts) -> Grounds:
    return it.heads


# Cards that leave partner ahead


@claim(Reason.CALL_SUIT)
def call_suit(it: CardFacts) -> Grounds:
    return it.prospect.asks is it.card.suit and it.master_in(it.prospect.asks)


@claim(Reason.CALL_OTHER_SUIT)
def call_other_suit(it: CardFacts) -> Grounds:
    return it.prospect.asks not in (None, it.card.suit) and it.master_in(it.prospect.asks)


@claim(Reason.SHOW_TEN)
def show_ten(it: CardFacts) -> Grounds:
    return tuple(card for card in it.kept if card == it.prospect.promises)


@claim(Reason.LOAD_PARTNER)
def load_partner(it: CardFacts) -> Grounds:
    return it.partner_has_it and it.points > 0 and it.outlook is Outlook.SURE


@claim(Reason.LOAD_PARTNER)
def load_unless_trumped(it: CardFacts) -> Grounds:
    return it.partner_has_it and it.points > 0 and it.only_trumps_beat and not it.prospect.short


@claim(Reason.AVOID_FALSE_CALL)
def avoid_false_call(it: CardFacts) -> Grounds:
    cheaper = (it.options[card] for card in it.cheaper)
    false = tuple(one.card for one in cheaper if one.asks and one.misleads)
    return it.partner_has_it and not it.prospect.misleads and false


@claim(Reason.PARTNER_UNSAFE)
def partner_unsafe(it: CardFacts) -> Grounds:
    return it.partner_has_it and it.outlook is not Outlook.SURE and not it.cheaper


@claim(Reason.LEAVE_TO_PARTNER)
def leave_to_partner(it: CardFacts) -> Grounds:
    return it.partner_has_it and not it.points


@claim()
def load_at_risk(it: CardFacts) -> Grounds:
    return it.partner_has_it


# Cards that leave the opponents ahead


@claim(Reason.HOLD_BACK)
def hold_back(it: CardFacts) -> Grounds:
    return it.they_have_it and tuple(one.card for one in it.winners if one.threats)


@claim()
def duck(it: CardFacts) -> Grounds:
    return it.they_have_it and tuple(one.card for one in it.winners)


@claim(Reason.GIVE_NOTHING)
def give_nothing(it: CardFacts) -> Grounds:
    return it.they_have_it and not it.winners and not it.cheaper


@claim()
def keep_second_guarded(it: CardFacts) -> Grounds:
    bared = (it.options[card].bares for card in it.cheaper)
    return tuple(dict.fromkeys(card for card in bared if card in it.kept))


@claim()
def shed_suit(it: CardFacts) -> Grounds:
    last = not it.is_trump and not it.of_suit(it.kept, it.card.suit)
    led_again = it.card.suit is not it.prospect.trick.led and it.of_suit(it.theirs, it.card.suit)
    return last and bool(led_again) and bool(it.of_suit(it.kept, it.trumps.suit))


@claim()
def bet_on_partner(it: CardFacts) -> Grounds:
    return it.outlook is Outlook.UP_TO_PARTNER


@claim()
def give_up(it: CardFacts) -> Grounds:
    return it.cheaper


def _winning(it: CardFacts) -> Grounds:
    return (it.view.trick.best.card,) if it.view.trick else ()


def _lowest(it: CardFacts) -> bool:
    return it.card == it.winners[0].card
