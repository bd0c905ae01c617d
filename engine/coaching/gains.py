"""What one move gains that another doesn't, as a player would put it."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.game.cards import Card
from engine.players import Convention


class GainKind(Enum):
    """A way in which the better move beats the other. "We" are the mover's team.

    `often` and `against` are how often something happens: after the better move and after the
    other if it is good for us, and the other way round if it is bad.
    """

    LOADS = auto()
    """It adds more points to a trick that is surely ours."""
    LOADS_IN_TIME = auto()
    """The same, and kept, they are `often` lost."""
    LOADS_LIKELY = auto()
    """It adds more points to a trick that is `often` ours."""
    GIVES = auto()
    """The other gives its points to a trick that is surely lost. Kept, it `often` comes home."""
    GIVES_LIKELY = auto()
    """The other `often` goes to the opponents on this trick, `against` in any trick if kept."""
    EXPOSES = auto()
    """The same, where `card` is what takes the trick."""
    EXPOSES_TO_RUFF = auto()
    TAKES_TRICK = auto()
    """It surely wins a trick of at least `points`, which the other surely loses."""
    WINS_TRICK = auto()
    PARTNER_RUFFS = auto()
    """Partner wins this trick with a ruff."""
    FORCES_RUFF = auto()
    """An opponent spends a trump on this trick."""
    CASHES = auto()
    """The better card itself comes home."""
    SAVES = auto()
    """`card`, of the mover's hand, comes home."""
    GUARDS = auto()
    """The same, where the other move would leave it alone in its suit."""
    KEEPS_WINNER = auto()
    """The other card is not needed for this trick. Kept, it `often` wins a later one."""
    DRAWS_TRUMPS = auto()
    """It leads trumps, and the opponents win a trick by a ruff less often."""
    AVOIDS_RUFF = auto()
    RUFFS_LATER = auto()
    LAST_TRICK = auto()
    MORE_TRICKS = auto()
    """We win at least `points` of the tricks that are left."""
    MORE_POINTS = auto()
    """Our tricks hold `points` more on average."""

    MAKES = auto()
    RISKS_CONTRACT = auto()
    """Our contract `often` falls after the other, and hardly ever after the better move."""
    BEATS = auto()
    MAKES_CAPOT = auto()
    AVOIDS_CAPOT = auto()

    GIVES_CALL = auto()
    AVOIDS_FALSE_CALL = auto()
    ANSWERS_CALL = auto()
    KEEPS_CONVENTION = auto()

    BID_MADE = auto()
    """Of the contracts that we end with after the better bid, the share that is made."""
    BID_SAFER = auto()
    """The same, against the share after the other."""
    BID_SACRIFICE = auto()
    """The share that falls after the better bid, which still costs less than the other."""
    BID_FALLS = auto()
    """The share that falls after the other."""
    BID_COSTS = auto()
    """The same, where that is under half, but a fall loses more than a made contract wins."""
    BID_PAYS_MORE = auto()
    """A made contract's margin is about `points`, and `fewer` after the other."""
    SHUTS_OUT = auto()
    """The opponents get a contract and make it."""
    LETS_THEM_FALL = auto()
    """The opponents get a contract and fall."""
    KEEPS_DEAL = auto()
    """After the other, the deal is `often` thrown in."""
    STILL_OURS = auto()
    """After a pass, we `often` get a contract all the same, and make it."""
    AVOIDS_DOUBLE = auto()
    DOUBLE_WINS = auto()
    """The better move doubles a contract that `often` falls."""
    DOUBLE_LOSES = auto()
    """The other doubles one that is `often` made."""
    REDOUBLE_WINS = auto()
    REDOUBLE_LOSES = auto()

    FOR_THE_MATCH = auto()
    """It scores no more in this deal, but wins the match more often."""

    SAME = auto()
    """The two score alike in every imagined deal."""
    CLOSE = auto()
    CLOSE_BID = auto()
    """Close too. Our contract is `often` made after the one of the two that is a bid."""
    UNLIKELY_BID = auto()
    """A pass gains little, but the other move's contract `often` falls."""
    PLAYABLE = auto()
    """The other does no worse, and the better move is only the usual one."""


NO_GAIN = frozenset(
    (GainKind.SAME, GainKind.CLOSE, GainKind.CLOSE_BID, GainKind.UNLIKELY_BID, GainKind.PLAYABLE)
)
ON_THIS_TRICK = frozenset(
    (
        GainKind.LOADS,
        GainKind.LOADS_IN_TIME,
        GainKind.GIVES,
        GainKind.GIVES_LIKELY,
        GainKind.EXPOSES,
        GainKind.TAKES_TRICK,
        GainKind.KEEPS_WINNER,
    )
)
"""The gains that a player can see on the table, and that count even if the contract is settled."""
RESULTS = frozenset(
    (
        GainKind.MAKES,
        GainKind.RISKS_CONTRACT,
        GainKind.BEATS,
        GainKind.MAKES_CAPOT,
        GainKind.AVOIDS_CAPOT,
    )
)
"""What a card does to the contract or a capot. These matter even if they are rare."""
_CLEAR_DIFFERENCE = 0.15
_SELDOM, _NOW_AND_THEN = 0.03, 0.08


@dataclass(frozen=True, slots=True)
class Gain:
    kind: GainKind
    often: float | None = None
    against: float | None = None
    card: Card | None = None
    points: int = 0
    fewer: int = 0
    convention: Convention | None = None

    @property
    def telling(self) -> bool:
        """Whether a player would notice the difference between its two frequencies."""
        if self.often is None or self.against is None:
            return True
        if self.kind in RESULTS and self.against < _SELDOM:
            return self.often >= _NOW_AND_THEN
        tenths = round(10 * self.often) - round(10 * self.against)
        return tenths >= 2 and self.often - self.against >= _CLEAR_DIFFERENCE
