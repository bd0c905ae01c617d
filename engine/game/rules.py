"""Rule sets, as values of one set of options."""

from dataclasses import dataclass, field, replace

from engine.game.seats import Seat

MIN_TARGET = 101
MAX_TARGET = 5000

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
    target: int = 501
    clockwise: bool = False
    trump_partner: bool = False
    """A void player must trump even when partner is winning."""
    undertrump: bool = True
    """A void player whose trumps are all too low to win must still play one."""
    contract_points: int | None = None
    """The total that takers need; None if they need only more than the defenders."""
    litige: bool = False
    """Level totals hold the takers' points over, instead of putting them dedans."""
    belote_safe: bool = True
    """Takers who fail keep their belote."""
    capot_points: int = 252
    capot_takes_declarations: bool = True
    """The takers' capot also wins the defenders' declarations."""
    declarations: bool = False
    everyone_declares: bool = False
    """Each player counts their single best at once, instead of the best team counting all."""

    def __post_init__(self) -> None:
        if not MIN_TARGET <= self.target <= MAX_TARGET:
            raise ValueError(f"target must be {MIN_TARGET} to {MAX_TARGET}, not {self.target}")
        for option in ("declarations", "undertrump"):
            # "false" would count as true.
            if isinstance(value := getattr(self, option), str):
                raise TypeError(f"{option} must be True or False, not {value!r}")

    @property
    def known(self) -> bool:
        """Whether this release can play by them. A later one may have stored or written them."""
        return FIRST_VERSION <= self.version <= RULES_VERSION

    def corrected(self) -> "Rules":
        """Return the same options with every correction, for a new match."""
        return replace(self, version=RULES_VERSION)

    def after(self, seat: Seat | str, steps: int = 1) -> Seat:
        """Return the seat that plays that many turns later."""
        return Seat(seat).clockwise(steps if self.clockwise else -steps)

    def round_from(self, first: Seat) -> tuple[Seat, ...]:
        """Return the four seats in playing order."""
        return tuple(self.after(first, steps) for steps in range(4))

    def with_options(
        self,
        *,
        target: int | None = None,
        declarations: bool | None = None,
        undertrump: bool | None = None,
    ) -> "Rules":
        """Return these rules with the options that were given."""
        return replace(
            self,
            target=self.target if target is None else target,
            declarations=self.declarations if declarations is None else declarations,
            undertrump=self.undertrump if undertrump is None else undertrump,
        )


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
RULE_SETS = {rules.name: rules for rules in (CLASSIC, FEDERATION, CASUAL)}
