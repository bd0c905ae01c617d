"""The course's deals. The learner sits South and deals, so the other three play before them."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from engine.game.cards import PACK, Card
from engine.game.deal import Deal
from engine.game.moves import Move, parse_move
from engine.game.rules import CLASSIC, COINCHE, Rules
from engine.game.seats import Seat
from engine.game.variants import VARIANTS

LEARNER = Seat.SOUTH


@dataclass(frozen=True)
class Script:
    """Four hands, and how they are bid and played."""

    hands: tuple[str, str, str, str]
    """East, North, West and South, each as it is dealt: a taker's sixth card is the turned one."""
    moves_text: str
    rules: Rules = CLASSIC

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return tuple(map(parse_move, self.moves_text.split()))

    def after(self, count: int) -> Deal:
        """Return the deal after that many moves."""
        return self._dealt.replay(self.moves[:count])

    @cached_property
    def _dealt(self) -> Deal:
        # Dealing a pack that is in order shows which positions in the deck go to each seat.
        bids = tuple(move for move in self.moves if not isinstance(move, Card))
        auction = replace(Deal.start(self.rules, LEARNER, PACK).auction, bids=bids)
        positions = chain(*VARIANTS[self.rules.variant].hands(PACK, auction))
        cards = dict(zip(positions, " ".join(self.hands).split(), strict=True))
        return Deal.start(self.rules, LEARNER, (cards[position] for position in PACK))


TRICKS = Script(
    (
        "AS KS AD 8D AC KC 9C QH",
        "JH 9H AH 7S 9D TH 7C 8S",
        "JS QS TS QD JD QC KH 8H",
        "9S TD KD 7D TC JC 8C 7H",
    ),
    "pass H  AS 7S JS 9S  AD 9D JD 7D  KC 7C QC TC",
)
RUFF = Script(
    (
        "AS KS QS QH 7D KD AC QC",
        "JH 9H AH 7S 8S TH AD 8C",
        "TS JS 9S KH 8H TD JD TC",
        "7H 8D 9D QD 7C 9C JC KC",
    ),
    "pass H  AS 7S TS 7H",
)
TRUMPS_LED = Script(
    (
        "JS AS AH TH AD KS 7C 8C",
        "8S 7H 9H 8D 9D KD JC QC",
        "QS JH QH TD JD AC TC KC",
        "9S TS 7S 8H KH 7D QD 9C",
    ),
    "S  AS 8S QS 9S",
)
OVERTRUMP = Script(
    (
        "7D TD KD QD JD 7S 7C 9C",
        "TS KS AD AH AC 8S 8D 9D",
        "9S QS JH QH TH 8H JC KC",
        "JS AS 7H 9H KH 8C TC QC",
    ),
    "pass S  KD AD 9S JS",
)
PARTNER_WINS = Script(
    (
        "7D KC KS QS TS 7H AC 9C",
        "JH 9H AH AD AS TH 8S 8C",
        "8D 7C 9S JS KH TC QC JC",
        "TD KD QD JD 9D 7S 8H QH",
    ),
    "pass H  7D AD 8D TD",
)
PARTNER_WINS_VOID = Script(
    (
        "TD KD KS QS TS 7H AC 9C",
        "JH 9H AH AD AS TH 8S 8C",
        "7C JC 7S 9S JS KH KC QC",
        "9D QD 7D 8D JD TC 8H QH",
    ),
    "pass H  KS AS 7S TC",
)
CALL = Script(
    (
        "TD KD KS QS TS 7H TC 9C",
        "JH 9H AH AD AS TH 8S 8C",
        "7D JD 7S 9S JS KH KC QC",
        "AC 7C JC QD 9D 8D 8H QH",
    ),
    "pass H  KS AS 7S 7C",
)
FIRST_ROUND = Script(
    (
        "7H QS JS AD 9D 8C KC 7S",
        "AH 8H TS 8S KD QD AC JC",
        "KH 9S TD JD 7D QH TC QC",
        "JH 9H AS 7C 8D TH KS 9C",
    ),
    "pass pass pass H",
)
SECOND_ROUND = Script(
    (
        "7H QH 8S KD 9D 7C JC QS",
        "9H KH AS 7D QD 9C TC 8D",
        "TH KS TD JD QC JH AH AC",
        "JS 9S 7S AD 8C 8H TS KC",
    ),
    "pass pass pass pass  pass pass pass S",
)

_CLOSE_HANDS = (
    "AS AC KS QH 8D AD KD JC",
    "7S 7C JS TH KC 9D TD 8S",
    "QS TC TS KH 9H JD 7D QC",
    "JH AH 8H 9S QD 7H 9C 8C",
)
_CLOSE_LINE = (
    "pass pass pass H  AS 7S QS 9S  AC 7C TC 9C  KS JS TS 8H  JH QH TH KH  AH 8D KC 9H"
    "  JD QD AD 9D  KD TD 7D"
)
MADE = Script(_CLOSE_HANDS, f"{_CLOSE_LINE} 8C  8S QC 7H JC")
FAILED = Script(_CLOSE_HANDS, f"{_CLOSE_LINE} 7H  8C JC 8S QC")
SWEEP = Script(
    (
        "KS QS JS KD QD JD 7H 7C",
        "TS 9S TD 9D AC TC KC 8H",
        "8S 7S 8D 7D QC JC 9C 8C",
        "JH 9H AH KH QH TH AS AD",
    ),
    "pass pass pass H  KS 9S 7S AS  JH 7H 8H 8C  9H 7C KC 9C  KH JS TC JC  QH QS AC QC"
    "  AH JD TS 8S  TH QD TD 7D  AD KD 9D 8D",
)

OPENING = Script(
    (
        "AS 8S KH 9H TD QD 7C 9C",
        "TS KS TH 7H KD 9D 8C KC",
        "QS QH JH AD JD AC TC JC",
        "JS 9S 7S AH 8H 8D 7D QC",
    ),
    "pass pass pass 90S  pass pass pass",
    COINCHE,
)
JUMP = Script(
    (
        "TS KH 9H TD QD 9C JC 7D",
        "8S TH 7H JD 9D 8C KC QH",
        "QS JH 8H KD AD AC TC QC",
        "JS 9S AS KS 7S AH 8D 7C",
    ),
    "pass pass pass 110S  pass pass pass",
    COINCHE,
)
SUPPORT = Script(
    (
        "QH KS QS 9S KD 7D AC 9C",
        "9H AH TH KH AD 7S KC 8C",
        "8H TS JS TD QD JD TC JC",
        "JH 7H AS 8S 9D 8D QC 7C",
    ),
    "pass 80H pass 110H  pass pass pass",
    COINCHE,
)
OVERBID = Script(
    (
        "AD TD KD QD 8D AS AH TH",
        "TS 7S KH 8H 7H TC 9C 8C",
        "QS JS 9S QH JH KC QC JC",
        "JD 9D 7D AC KS 8S 9H 7C",
    ),
    "120D pass pass double  pass pass pass",
    COINCHE,
)
SANS_ATOUT = Script(
    (
        "KD QD KS 8S TH 7H JC 8C",
        "AS AH AC 9S 7D 8H 9C KH",
        "TD 8D QS JS JH 9H KC TC",
        "AD JD 9D 7S TS QH 7C QC",
    ),
    "pass 80N pass 100N  pass pass pass  KD 7D TD AD",
    COINCHE,
)
TOUT_ATOUT = Script(
    (
        "TC JC AS 7S TH 8H KD 8D",
        "JS JH JD AC 8S 7H 7D 8C",
        "7C KC QS 9S AH QH 9D TD",
        "9C QC KS TS KH 9H AD QD",
    ),
    "pass 80A pass pass  pass  TC AC 7C 9C",
    COINCHE,
)
CAPOT = Script(
    (
        "KS 9S 7S TH QD 8D AC 9C",
        "QS 8S QH TD 9D KC JC 7C",
        "JS 8H KD JD 7D TC QC 8C",
        "JH 9H AH KH 7H AS TS AD",
    ),
    "pass pass pass 250H  pass pass pass",
    COINCHE,
)
OUTRUFFED = Script(
    (
        "7D TD KD JD 7S QH 9C 7H",
        "KS AD 8D 9D QD 9H QC 8C",
        "9S JS QS AS JH 8H JC KC",
        "TS 8S AH TH KH AC TC 7C",
    ),
    "pass pass 90S pass  pass pass  7D AD 9S 7C",
    COINCHE,
)
TIERCE = Script(
    (
        "AS KS 9S TD 7D 8H 9C 7C",
        "JH AH TH KH 8S QS KD AC",
        "TS JS 9D QH QD JD TC 8C",
        "7S JC QC KC AD 8D 7H 9H",
    ),
    "pass 90H pass 120H  pass pass pass  AS 8S TS 7S  KS QS JS 9H  7H 8H KH QH  AC 8C KC 7C"
    "  KD 9D AD 7D  8D TD TH JD  AH QD JC 9C  JH TC QC 9S",
    COINCHE,
)
