"""The rules that a table plays, the options that people may change, and the named rule sets."""

from collections.abc import Collection
from dataclasses import dataclass, field, fields, replace
from enum import Enum, StrEnum, auto
from typing import Annotated, Any, get_args

from engine.game.moves import BID_VALUES, HIGH_VALUES
from engine.game.seats import Seat


class VariantName(StrEnum):
    TURNED_CARD = "turned-card"
    CONTREE = "contree"
    COINCHE = "coinche"


TURNED = (VariantName.TURNED_CARD,)
AUCTIONED = (VariantName.CONTREE, VariantName.COINCHE)


class Scoring(StrEnum):
    """What a deal with an auction scores."""

    BOTH = "both"
    """The points made and the bid: points faits et annoncés."""
    BID = "bid"
    """Points annoncés."""
    MADE = "made"
    """Points faits."""


OptionValue = int | str | None


class Topic(Enum):
    """The part of the game that an option changes."""

    BIDDING = auto()
    PLAY = auto()
    COUNT = auto()
    DECLARATIONS = auto()
    MATCH = auto()
    """When it ends."""


@dataclass(frozen=True, slots=True)
class Option:
    """Marks a field of `Rules` as one that people choose, wherever rules are chosen or shown."""

    letter: str
    """Stands for it where room is short. Old buttons hold it, so it never changes."""
    topic: Topic
    limits: tuple[int, int] | None = None
    """The least and the most of a number."""
    choices: tuple[str, ...] = ()
    """The values of a choice. An option with neither these nor limits is a switch."""
    variants: Collection[VariantName] = tuple(VariantName)
    always_stated: bool = False
    """A summary of the rules names it even when it has its rule set's value."""


class BadOption(ValueError):
    """An option that is out of its range, or has no meaning in a rule set."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name} {problem}")
        self.name = name


# A correction that changes a legal move, a count or a winner raises this, and applies only from
# that `Rules.version` on: stored matches and downloads keep the rules that they were played by.
RULES_VERSION = 1
FIRST_VERSION = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """What a table plays. The defaults are the classic rules."""

    name: str = field(default="classic", compare=False)
    """The rule set these options started from. It is a label: no rule depends on it."""
    version: int = RULES_VERSION
    """Which corrections apply."""
    variant: VariantName = VariantName.TURNED_CARD
    target: Annotated[int, Option("t", Topic.MATCH, limits=(101, 5000))] = 501
    declarations: Annotated[bool, Option("d", Topic.DECLARATIONS, always_stated=True)] = False
    undertrump: Annotated[bool, Option("u", Topic.PLAY, always_stated=True)] = True
    """A void player whose trumps are all too low to win must still play one."""
    deal_limit: Annotated[int | None, Option("n", Topic.MATCH, limits=(1, 24))] = None
    """The match ends after that many played deals, and neither the target nor a capot matters."""
    sans_tout_atout: Annotated[bool, Option("s", Topic.BIDDING, variants=AUCTIONED)] = False
    forced_take: Annotated[bool, Option("f", Topic.BIDDING, variants=TURNED)] = False
    """The dealer may not pass in the second round."""
    high_bids: Annotated[bool, Option("h", Topic.BIDDING, variants=AUCTIONED)] = False
    """170 to 240 may be bid too."""
    scoring: Annotated[
        Scoring, Option("o", Topic.COUNT, choices=tuple(Scoring), variants=AUCTIONED)
    ] = Scoring.BOTH
    tricks_only: Annotated[bool, Option("k", Topic.COUNT, variants=AUCTIONED)] = False
    """The takers' cards and last trick alone must reach the bid, and 82."""
    rounding: Annotated[bool, Option("r", Topic.COUNT)] = False
    trick_to_win: Annotated[bool, Option("w", Topic.MATCH)] = False
    """A team that took no trick in a deal can't win the match on it."""
    clockwise: Annotated[bool, Option("c", Topic.BIDDING)] = False
    trump_partner: Annotated[bool, Option("p", Topic.PLAY)] = False
    """A void player must trump even when partner is winning."""
    contract_points: int | None = None
    """The total that takers need; None if they need only more than the defenders."""
    litige: Annotated[bool, Option("l", Topic.COUNT, variants=TURNED)] = False
    """Level totals hold the takers' points over, instead of putting them dedans."""
    belote_safe: bool = True
    """Takers who fail keep their belote."""
    capot_points: int = 252
    capot_takes_declarations: bool = True
    """The takers' capot also wins the defenders' declarations."""
    everyone_declares: bool = False
    """Each player counts their single best at once, instead of the best team counting all."""
    duplicate: bool = False
    """Each deal stands alone, to be compared with other tables'. Set it with `for_duplicate`."""

    def __post_init__(self) -> None:
        for name, value in self.options.items():
            limits, choices = OPTIONS[name].limits, OPTIONS[name].choices
            if choices:
                if value not in choices:
                    raise BadOption(name, f"must be one of {', '.join(choices)}, not {value!r}")
                # Choices are compared by identity, which a plain "bid" would fail.
                object.__setattr__(self, name, choices[choices.index(value)])
            elif isinstance(value, str):
                # "false" would count as true.
                raise TypeError(f"{name} must be a number, True or False, not {value!r}")
            elif limits and value is not None and not limits[0] <= value <= limits[1]:
                raise BadOption(name, f"must be {limits[0]} to {limits[1]}, not {value}")
        if self.duplicate and not self.deal_limit:
            raise BadOption("deal_limit", "is needed in duplicate")
        if self.duplicate and self.litige:
            raise BadOption("litige", "has no place in duplicate, where nothing is held over")

    @property
    def options(self) -> dict[str, OptionValue]:
        """The value of each option that fits the variant."""
        fitting = (name for name, option in OPTIONS.items() if self.variant in option.variants)
        return {name: getattr(self, name) for name in fitting}

    @property
    def bid_values(self) -> tuple[int, ...]:
        """What may be bid in an auction, from 80 up to the capot."""
        return tuple(one for one in BID_VALUES if self.high_bids or one not in HIGH_VALUES)

    @property
    def deal_worth(self) -> float:
        """About what a deal scores, as a share of what it does under the usual scoring."""
        return {Scoring.BOTH: 1.0, Scoring.BID: 1 / 3, Scoring.MADE: 2 / 3}[self.scoring]

    @property
    def tricks_before_showing(self) -> int:
        """When declarations are laid on the table. Until then, only their kinds are announced."""
        return 0 if self.everyone_declares else 1

    @property
    def known(self) -> bool:
        """Whether this release can play by them. A later one may have stored or written them."""
        return FIRST_VERSION <= self.version <= RULES_VERSION

    def corrected(self) -> "Rules":
        """Return the same options with every correction, for a new match."""
        return replace(self, version=RULES_VERSION)

    def for_duplicate(self, deals: int) -> "Rules":
        """Return these rules for so many deals, passed ones included, with nothing held over."""
        return replace(self, duplicate=True, deal_limit=deals, litige=False)

    def after(self, seat: Seat | str, steps: int = 1) -> Seat:
        """Return the seat that plays that many turns later."""
        return Seat(seat).clockwise(steps if self.clockwise else -steps)

    def playing_order_from(self, first: Seat) -> tuple[Seat, ...]:
        """Return the four seats in playing order."""
        return tuple(self.after(first, steps) for steps in range(4))

    def with_options(self, **options: OptionValue) -> "Rules":
        """Return these rules with some options set. One given as None keeps its value."""
        if unknown := options.keys() - OPTIONS.keys():
            raise TypeError(f"no such option: {', '.join(sorted(unknown))}")
        given: dict[str, Any] = {name: one for name, one in options.items() if one is not None}
        if misfits := given.keys() - self.options.keys():
            raise BadOption(min(misfits), f"is not an option of {self.name}")
        return replace(self, **given)


OPTIONS: dict[str, Option] = {
    one.name: mark for one in fields(Rules) for mark in get_args(one.type) if type(mark) is Option
}

CLASSIC = Rules()
FEDERATION = Rules(name="federation", target=1000, litige=True)
CASUAL = Rules(
    name="casual",
    target=1000,
    clockwise=True,
    trump_partner=True,
    undertrump=False,
    contract_points=82,
    belote_safe=False,
    capot_points=250,
    capot_takes_declarations=False,
    everyone_declares=True,
)
CONTREE = Rules(name="contree", variant=VariantName.CONTREE, target=1000, undertrump=False)
COINCHE = Rules(
    name="coinche",
    variant=VariantName.COINCHE,
    target=1000,
    undertrump=False,
    declarations=True,
    sans_tout_atout=True,
    rounding=True,
    trick_to_win=True,
)
RULE_SETS = {rules.name: rules for rules in (CLASSIC, FEDERATION, CASUAL, CONTREE, COINCHE)}
