"""A claim is a sentence about a move, with the test that lets it be said.

A computer's `Reason` is only its motive. It says which claims to try first, and never makes one
true: if none of those holds, any other that does is said instead. A claim's function
is named after its catalogue key, so the name can't change alone.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from engine.game.cards import Card
from engine.players import Reason

Facts = TypeVar("Facts")
Grounds = bool | tuple[Card, ...]
"""Whether a claim holds. One that speaks of cards gives them, and fails if there are none."""
Test = Callable[[Facts], Grounds]


class Claim(NamedTuple):
    name: str
    cards: tuple[Card, ...] = ()


@dataclass
class Claims(Generic[Facts]):
    """What can be said of one kind of move, from the most telling claim to the plainest."""

    _tests: list[tuple[Test[Facts], tuple[Reason, ...]]] = field(default_factory=list)

    def claim(self, *motives: Reason) -> Callable[[Test[Facts]], Test[Facts]]:
        """Add the claim that a function tests and names, to be tried first for these motives.

        One with a motive may be tried first, so it can't count on an earlier one having failed.
        """

        def add(test: Test[Facts]) -> Test[Facts]:
            self._tests.append((test, motives))
            return test

        return add

    @property
    def names(self) -> list[str]:
        return [_name(test) for test, _ in self._tests]

    def first(self, facts: Facts, motive: Reason) -> Claim:
        """Return the claim that best fits a motive. One of the last claims always holds."""
        tests = sorted(self._tests, key=lambda one: motive not in one[1])
        return next(claim for test, _ in tests if (claim := _tried(test, facts)))

    def every(self, facts: Facts) -> list[Claim]:
        """Return all the claims that hold."""
        return [claim for test, _ in self._tests if (claim := _tried(test, facts))]


def _tried(test: Test[Facts], facts: Facts) -> Claim | None:
    if not (grounds := test(facts)):
        return None
    return Claim(_name(test), () if grounds is True else grounds)


def _name(test: Test[Facts]) -> str:
    return test.__name__.replace("_", "-")
