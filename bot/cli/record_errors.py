"""What is wrong with a record, in English."""

import json

from engine.game.moves import Breach, Offer
from engine.game.rules import OPTIONS, RULE_SETS, RULES_VERSION
from engine.records.fields import MAX_BYTES, MAX_DEPTH
from engine.records.record import BadRecord, Fault, IllegalRecord, UnreadableRecord

_QUOTED_CHARACTERS = 24
_CARD = "a rank (7 8 9 T J Q K A) then a suit (S H D C)"

_FAULTS = {
    Fault.TOO_LONG: f"record: the line is too long, over {MAX_BYTES // 1024} kB",
    Fault.TOO_DEEP: f"record: the JSON is nested too deeply, over {MAX_DEPTH} levels",
    Fault.NOT_JSON: "record: not valid JSON {where}; a record is one JSON object on one line",
    Fault.NOT_AN_OBJECT: "record: expected a JSON object, not {quoted}",
    Fault.MISSING: "{field}: missing; expected {expected}",
    Fault.GIVEN_TWICE: "{field}: given twice, with different values",
    Fault.BAD_VALUE: "{field}: expected {expected}, not {quoted}",
    Fault.NOT_AN_OPTION: "{field}: not an option of {value}",
    Fault.UNKNOWN_VERSION: "rules_version: {value} is from a later release; this one knows the "
    f"rules up to version {RULES_VERSION}, so upgrade belote",
    Fault.NOT_A_CARD: "deck: card {place}, {quoted}, is not a card; write " + _CARD,
    Fault.NOT_A_MOVE: "moves: move {place}, {quoted}, is not a move; write pass, a suit, a bid "
    "such as 90H, double, redouble, or " + _CARD,
    Fault.NOT_A_BID: "moves: move {place}, {quoted}, is not a bid; write a value (80 to 160 in "
    "tens, or 250 for a capot) then trumps (S H D C, N for sans atout, A for tout atout)",
    Fault.CARD_TWICE: "deck: {value} is there twice, the second time as card {place}",
    Fault.CARDS_MISSING: "deck: expected 32 cards, not {place}; it lacks {value}",
}
_EXPECTED = {
    "rules": "one of " + ", ".join(RULE_SETS),
    "rules_version": "a whole number from 1",
    **{
        name: "a whole number from {} to {}".format(*one.limits) if one.limits else "true or false"
        for name, one in OPTIONS.items()
    },
    "dealer": "N, E, S or W",
    "deck": "the 32 cards in a string",
    "moves": "bids and cards in a string",
    "deal": "the deal's number in a downloaded match",
    "deals": "the number of deals in the match",
    "seed": "64 hexadecimal digits",
    "hash": "64 hexadecimal digits",
}
_BREACHES = {
    Breach.DEAL_OVER: "the deal is already over",
    Breach.BID_EXPECTED: "{seat} must bid or pass, as nobody has taken yet",
    Breach.CARD_EXPECTED: "{seat} must play a card, as the bidding is over",
    Breach.TURNED_SUIT_ONLY: "in the first round {seat} may take only the turned suit, {turned}",
    Breach.ANOTHER_SUIT_ONLY: "in the second round {seat} may not name the turned suit, {turned}",
    Breach.NOT_IN_HAND: "it is {seat}'s turn, and that card is not in {seat}'s hand",
    Breach.MUST_FOLLOW: "{seat} must follow suit",
    Breach.MUST_RAISE: "trumps were led, so {seat} must overtrump with a higher trump",
    Breach.MUST_TRUMP: "{seat} has none of the suit led, and must trump",
    Breach.MUST_OVERTRUMP: "{seat} has none of the suit led, and must overtrump",
    Breach.MUST_UNDERTRUMP: "{seat} has none of the suit led, and must undertrump",
    Breach.MUST_TAKE: "with forced_take, {seat} is the dealer and must take in the second round",
    Breach.NO_AUCTION: "{rules} has no auction of values or doubles, so {seat} must take or pass",
    Breach.VALUE_EXPECTED: "in {rules} a bid needs a value as well as trumps, as in 80{move}",
    Breach.BID_TOO_LOW: "{seat} must bid a higher value than the last bid, {last_bid}",
    Breach.BID_AFTER_DOUBLE: "{last_bid} has been doubled, and no bid may follow a double",
    Breach.SUITS_ONLY: "sans atout and tout atout may be bid only with sans_tout_atout",
    Breach.NOTHING_TO_DOUBLE: "{seat} may double only the opponents' bid, and only once",
    Breach.NOTHING_TO_REDOUBLE: "{seat} may redouble only when their team's bid has been doubled",
}
_AUCTION_BREACHES = {Breach.BID_EXPECTED: "{seat} must bid or pass, as the auction is not over"}


def describe(error: BadRecord) -> str:
    """Name the field at fault, or the move and the rule that it breaks."""
    return _illegal(error) if isinstance(error, IllegalRecord) else _unreadable(error)


def _illegal(error: IllegalRecord) -> str:
    deal, turned = error.deal, error.deal.auction.turned
    wording = _BREACHES if turned else _BREACHES | _AUCTION_BREACHES
    rule = wording[error.breach].format(
        seat=deal.turn.name.title() if deal.turn else "",
        turned=turned.suit.name.lower() if turned else "",
        rules=deal.rules.name,
        move=error.move,
        last_bid=next((bid for bid in reversed(deal.auction.bids) if isinstance(bid, Offer)), ""),
    )
    legal = f" (legal: {' '.join(sorted(map(str, deal.legal)))})" if deal.legal else ""
    return f"moves: move {len(deal.moves) + 1}, {error.move}, is illegal: {rule}{legal}"


def _unreadable(error: UnreadableRecord) -> str:
    quoted = _quote(error.value)
    return _FAULTS[error.fault].format(
        field=error.field,
        expected=_EXPECTED.get(error.field),
        value=error.value,
        quoted=quoted,
        place=error.place,
        where=f"at character {error.place}, {quoted}" if error.value else "at the end of the line",
    )


def _quote(value: object) -> str:
    if isinstance(value, list | tuple):
        return "a list" if isinstance(value, list) else "an object"
    text = value if isinstance(value, str) else json.dumps(value)
    if len(text) > _QUOTED_CHARACTERS:
        text = text[:_QUOTED_CHARACTERS] + "..."
    # repr escapes control characters, which a terminal would obey.
    return repr(text) if isinstance(value, str) else text
