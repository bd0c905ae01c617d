"""Why a computer chose a move."""

from enum import IntEnum, auto


class Reason(IntEnum):
    """The rule that fired. "Cards" are the choice's `cards`: the card played, unless said here.

    A master is a card that no opponent can outrank in its suit, as far as the player knows.
    The names are stored with moves. The numbers are for compiled code, and may change.
    """

    ONLY_CARD = auto()
    """No other card was legal."""
    WHIM = auto()
    """Easy played a legal card at random."""

    TAKE_ON_TRUMPS = auto()
    """Easy took on its trumps alone (cards: those trumps, the turned card included)."""
    PASS_FEW_TRUMPS = auto()
    """Easy passed, as no suit it could name gave it good enough trumps (no cards)."""
    TAKE_STRONG_HAND = auto()
    """The hand counts enough to take (cards: its trumps and aces, the turned card included)."""
    TAKE_WITH_DECLARATION = auto()
    """The hand counts enough only thanks to its declarations (cards: those declared)."""
    PASS_WEAK_HAND = auto()
    """The hand counts too little in every suit it could name (no cards)."""
    TAKE_FORCED = auto()
    """The dealer may not pass, so it names its best suit (cards: those trumps, maybe none)."""

    ONLY_PASS = auto()
    """No other bid was legal (no cards)."""
    BID_ON_TOP_CARDS = auto()
    """Easy bid sans atout on its aces alone, or tout atout on its jacks (cards: those)."""
    LEAVE_PARTNERS_BID = auto()
    """Easy passed, as its side holds the bid, doubled or not (no cards)."""
    OPEN_ONE_HONOUR = auto()
    """It opens 80, with the jack or the nine and three trumps or more (cards: those counted)."""
    OPEN_BOTH_HONOURS = auto()
    """It opens 90, with the jack, the nine and three trumps or more (cards: those counted)."""
    OPEN_ON_COUNT = auto()
    """It names its own trumps higher than it must, as it counts far more (cards: those counted)."""
    OPEN_SANS_ATOUT = auto()
    """It opens 80 sans atout, with two aces or more (cards: those counted)."""
    OPEN_TOUT_ATOUT = auto()
    """It opens 80 tout atout, with two jacks or more (cards: those counted)."""
    OVERCALL = auto()
    """It names its own trumps just over the last bid, as it counts that (cards: those counted)."""
    RAISE_PARTNER = auto()
    """It adds its support to what partner bid in those trumps (cards: those counted)."""
    COMPETE = auto()
    """It bids again just over the last bid, with what it hadn't shown (cards: all it counts)."""
    BID_CAPOT = auto()
    """It bids a capot, as its cards are masters, bar one that a raise covers (cards: the hand)."""
    DOUBLE_ON_TRICKS = auto()
    """It doubles, with enough likely tricks in their trumps (cards: those, and their guards)."""
    DOUBLE_FOR_MATCH = auto()
    """It has the last word against a bid that would end the match, so a double costs nothing."""
    REDOUBLE_ON_SURPLUS = auto()
    """It redoubles, as its side counts far more than the bid (cards: those counted)."""
    PASS_NO_OPENING = auto()
    """The hand is too weak to open, and it has no bid of partner's to raise (no cards)."""
    PASS_TOO_HIGH = auto()
    """The opponents' bid is as high as all that its side is known to count (no cards)."""
    PASS_NOTHING_TO_ADD = auto()
    """Partner's bid stands, and it has no raise to make and no better trumps (no cards)."""
    PASS_ENOUGH = auto()
    """Partner's bid stands, and a higher one would score no more, or no more than is needed."""
    PASS_NO_REDOUBLE = auto()
    """Its side was doubled, and hasn't enough to spare for a redouble (no cards)."""

    DRAW_TRUMPS = auto()
    """The takers lead a master trump while the defenders may still hold trumps."""
    TRUMPS_FOR_PARTNER = auto()
    """With no master trump, it leads a trump for, or back to, the partner who named them."""
    FORCE_OUT_TRUMP = auto()
    """The taker leads a low trump to drive out better ones (cards: those that may be against)."""
    ANSWER_CALL = auto()
    """It leads the suit that partner asked for with a discard."""
    CASH_MASTER = auto()
    """It leads a plain master while the opponents may hold trumps, but aren't sure to ruff."""
    RUN_MASTER = auto()
    """It leads a plain master, and the opponents are known to have no trumps."""
    FORCE_RUFF = auto()
    """A defender leads a cheap card of a suit the taker has none of, to cost the taker a trump."""
    GIVE_RUFF = auto()
    """It leads a suit that partner has none of, and may still hold a trump for."""
    LEAD_SINGLETON = auto()
    """It leads its only card of a suit, a cheap one, so as to ruff that suit later."""
    KEEP_LAST_TRUMP = auto()
    """With two cards left, it keeps its master trump for the last trick (cards: that trump)."""
    LEAD_BID_SUIT = auto()
    """It leads a suit that partner named in the auction."""
    RETURN_LEAD = auto()
    """It leads its lowest card of a side suit that partner was the first to lead."""
    LEAD_MASTER = auto()
    """In sans atout or tout atout, it leads a master, which nothing can trump."""
    ESTABLISH_SUIT = auto()
    """With no ruffs, it leads to drive out better cards (cards: those that may be against)."""
    LEAD_LOW = auto()
    """With no better lead, it leads its lowest card of the suit that looks best, never trumps."""
    ONLY_TRUMPS = auto()
    """It leads a trump because it holds nothing else."""

    WIN_CHEAPLY = auto()
    """It heads the trick, at even odds or better, with its weakest card that is about as safe."""
    WIN_AND_BANK = auto()
    """It takes the trick with a card worth more than needed, which might be lost later."""
    TRY_TO_WIN = auto()
    """It heads the trick with its cheapest winner, though an opponent may well beat it."""
    RUFF_LOW = auto()
    """It trumps with its lowest legal trump."""
    RUFF_HIGH = auto()
    """It trumps higher than it must, for fear of an overruff by the next player."""
    PROTECT_TRICK = auto()
    """Partner's card may well be beaten, so it plays a safer one (cards: partner's card)."""
    LOAD_PARTNER = auto()
    """Partner's trick is won or likely to be, so it puts points on it."""
    LEAVE_TO_PARTNER = auto()
    """Partner's trick looks safe, and it has no points to spare, so it plays a worthless card."""
    PARTNER_UNSAFE = auto()
    """Partner is winning but may well be beaten, so it plays the card it can best spare."""
    CALL_SUIT = auto()
    """Its first discard on partner's trick is low, to ask for that suit (cards: its top card)."""
    CALL_OTHER_SUIT = auto()
    """The same, for the other suit of that colour: an indirect signal (cards: its top card)."""
    AVOID_FALSE_CALL = auto()
    """A low discard would be a signal that it doesn't mean, so it throws a higher card."""
    SHOW_TEN = auto()
    """It discards an ace on partner's safe trick, which promises the ten (cards: that ten)."""
    GIVE_NOTHING = auto()
    """It can't beat the opponents' card, so it plays the card it can best spare."""
    HOLD_BACK = auto()
    """It could head the trick, but only by risking a good card (cards: the one it keeps)."""
    KEEP_GUARD = auto()
    """Its team has no trick, so it keeps a stopper guarded against a capot (cards: that suit's)."""

    SEARCH_POINTS = auto()
    """In the deals Hard imagined, this did better than the conventional move, and scored more."""
    SEARCH_MATCH = auto()
    """This did better for the match or the held points, though not for the deal's score."""
    EXPERIENCE = auto()
    """The network likes it better than the conventional move, and the search doesn't object."""


Advice = tuple[int, Reason, int]
"""A card, the rule that chose it, and the set of cards that the rule is about."""
