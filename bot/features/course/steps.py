"""The course's lessons and steps. Buttons carry the steps' names, so none may be renamed."""

from enum import StrEnum
from typing import NamedTuple

from bot.features.course import deals
from bot.features.course.deals import Script
from engine.game.deal import Deal
from engine.game.moves import Move


class Lesson(StrEnum):
    TRICKS = "tricks"
    TRUMPS = "trumps"
    PARTNER = "partner"
    TAKING = "taking"
    COUNT = "count"
    COINCHE = "coinche"
    CONTRACTS = "contracts"
    DECLARATIONS = "declarations"


class Step(StrEnum):
    TABLE = "table"
    FOLLOW = "follow"
    LOSE = "lose"
    WIN = "win"
    RUFF = "ruff"
    GO_HIGHER = "go-higher"
    OVERTRUMP = "overtrump"
    ADD_POINTS = "add-points"
    DISCARD = "discard"
    CALL = "call"
    TAKE = "take"
    DECLINE = "decline"
    SECOND_ROUND = "second-round"
    LAST_TRICK = "last-trick"
    MADE = "made"
    DEDANS = "dedans"
    BONUSES = "bonuses"
    AUCTION = "auction"
    OPEN = "open"
    JUMP = "jump"
    SUPPORT = "support"
    DOUBLE = "doubling"
    KEEP_TRUMPS = "keep-trumps"
    SANS_ATOUT = "sans-atout"
    TOUT_ATOUT = "tout-atout"
    CAPOT = "capot"
    DECLARE = "declare"
    SCORE = "score"


class StepPosition(NamedTuple):
    """A step's position: a script, and how many of its moves have been played."""

    lesson: Lesson
    script: Script
    moves: int
    moves_shown_after: int = 0
    """How many more moves are shown after the right answer, counting it. 0 if none is asked."""
    card_clue: bool = False
    """Whether a wrong but legal card gets the step's own clue, as a wrong bid always does."""

    @property
    def before(self) -> Deal:
        return self.script.after(self.moves)

    @property
    def after(self) -> Deal:
        return self.script.after(self.moves + self.moves_shown_after)

    @property
    def answer(self) -> Move | None:
        return self.script.moves[self.moves] if self.moves_shown_after else None


POSITIONS = {
    Step.TABLE: StepPosition(Lesson.TRICKS, deals.PARTNER_WINS, 6),
    Step.FOLLOW: StepPosition(Lesson.TRICKS, deals.TRICKS, 5, 1),
    Step.LOSE: StepPosition(Lesson.TRICKS, deals.TRICKS, 9, 1),
    Step.WIN: StepPosition(Lesson.TRICKS, deals.TRICKS, 13, 1),
    Step.RUFF: StepPosition(Lesson.TRUMPS, deals.RUFF, 5, 1),
    Step.GO_HIGHER: StepPosition(Lesson.TRUMPS, deals.TRUMPS_LED, 4, 1),
    Step.OVERTRUMP: StepPosition(Lesson.TRUMPS, deals.OVERTRUMP, 5, 1),
    Step.ADD_POINTS: StepPosition(Lesson.PARTNER, deals.PARTNER_WINS, 5, 1),
    Step.DISCARD: StepPosition(Lesson.PARTNER, deals.PARTNER_WINS_VOID, 5, 1),
    Step.CALL: StepPosition(Lesson.PARTNER, deals.CALL, 5, 1, card_clue=True),
    Step.TAKE: StepPosition(Lesson.TAKING, deals.FIRST_ROUND, 3, 1),
    Step.DECLINE: StepPosition(Lesson.TAKING, deals.SECOND_ROUND, 3, 1),
    Step.SECOND_ROUND: StepPosition(Lesson.TAKING, deals.SECOND_ROUND, 7, 1),
    Step.LAST_TRICK: StepPosition(Lesson.COUNT, deals.MADE, 31, 5),
    Step.MADE: StepPosition(Lesson.COUNT, deals.MADE, 36),
    Step.DEDANS: StepPosition(Lesson.COUNT, deals.FAILED, 36),
    Step.BONUSES: StepPosition(Lesson.COUNT, deals.SWEEP, 36),
    Step.AUCTION: StepPosition(Lesson.COINCHE, deals.OPENING, 0),
    Step.OPEN: StepPosition(Lesson.COINCHE, deals.OPENING, 3, 4),
    Step.JUMP: StepPosition(Lesson.COINCHE, deals.JUMP, 3, 4),
    Step.SUPPORT: StepPosition(Lesson.COINCHE, deals.SUPPORT, 3, 4),
    Step.DOUBLE: StepPosition(Lesson.COINCHE, deals.OVERBID, 3, 4),
    Step.KEEP_TRUMPS: StepPosition(Lesson.COINCHE, deals.OUTRUFFED, 9, 1, card_clue=True),
    Step.SANS_ATOUT: StepPosition(Lesson.CONTRACTS, deals.SANS_ATOUT, 10, 1),
    Step.TOUT_ATOUT: StepPosition(Lesson.CONTRACTS, deals.TOUT_ATOUT, 8, 1),
    Step.CAPOT: StepPosition(Lesson.CONTRACTS, deals.CAPOT, 3, 4),
    Step.DECLARE: StepPosition(Lesson.DECLARATIONS, deals.TIERCE, 10, 1),
    Step.SCORE: StepPosition(Lesson.DECLARATIONS, deals.TIERCE, 39),
}
LAST_CLASSIC_STEP = Step.BONUSES
"""The steps after it teach coinche."""


def steps_of(lesson: Lesson) -> list[Step]:
    return [step for step in Step if POSITIONS[step].lesson is lesson]


def neighbours(step: Step) -> tuple[Step | None, Step | None]:
    """Return the steps before and after."""
    padded = [None, *Step, None]
    index = padded.index(step)
    return padded[index - 1], padded[index + 1]
