"""A match: deal after deal from one seed, up to the target."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.game.deal import Deal
from engine.game.moves import Move
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.game.seed import Seed
from engine.game.sheet import Sheet
from engine.game.view import View, view_of


@dataclass(frozen=True)
class Match:
    """A match at one moment. A finished deal stays on the table until `next_deal`."""

    seed: Seed
    earlier: Sheet
    """The deals before the one on the table."""
    deal: Deal

    @classmethod
    def start(cls, rules: Rules, seed: Seed, earlier: Sheet | None = None) -> "Match":
        """Deal the first deal, or the one that follows those on a sheet."""
        sheet = earlier or Sheet()
        played = len(sheet.counts)
        dealer = rules.after(seed.first_dealer, played)
        return cls(seed, sheet, Deal.start(rules, dealer, seed.deck(played + 1)))

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def number(self) -> int:
        """The number of the deal on the table, from 1."""
        return len(self.earlier.counts) + 1

    @cached_property
    def sheet(self) -> Sheet:
        return self.earlier.add(self.deal.count) if self.deal.count else self.earlier

    @property
    def winners(self) -> Team | None:
        return self.sheet.winners(self.rules)

    @property
    def over(self) -> bool:
        """Whether it has ended. One of a fixed number of deals can end with no winners."""
        return self.sheet.ends_match(self.rules)

    def play(self, move: Move | str) -> "Match":
        """Return the match after a move, or raise IllegalMove."""
        return replace(self, deal=self.deal.play(move))

    def next_deal(self) -> "Match":
        """Clear the finished deal away, and deal again."""
        if not self.deal.over or self.over:
            raise ValueError("the next deal needs a finished deal and an unfinished match")
        return Match.start(self.rules, self.seed, self.sheet)

    def view(self, seat: Seat | str | None) -> View:
        """Return what a seat, or a spectator, may know."""
        return view_of(self.deal, None if seat is None else Seat(seat), self.earlier)
