"""Puzzles, and the review's Retry and Ask the channel."""

import json

from tests.monkey.parts import Fault, Part

part = Part(quiet={"puzzle-answer", "retry", "retry-move"}, repeatable={"puzzle-answer"})


@part.move(1.5)
@part.goal("a puzzle is answered", "SELECT 1 FROM puzzle_answers WHERE move IS NOT NULL")
async def solve(monkey):
    person = monkey.anyone()
    await monkey.type(person, "belote puzzle")
    for _ in range(monkey.chance.randint(1, 4)):
        await monkey.press(person, "puzzle-answer", "puzzle-another")


@part.move(1)
async def go_back_to_a_position(monkey):
    person = monkey.anyone()
    await monkey.type(person, "belote history")
    for action in ("history-open", "review-deal", "ask-channel", "retry"):
        await monkey.press(person, action)
    for _ in range(monkey.chance.randint(1, 9)):
        await monkey.press(person, "retry-move")
    await monkey.press(monkey.anyone(), "puzzle-answer")


@part.setup
def remember_answers(monkey):
    monkey.puzzle_answers = {}


@part.check
def an_answer_is_one_of_the_choices_and_never_changes(monkey):
    rows = monkey.stored.rows(
        "SELECT puzzle_answers.user_id AS person, id, move, costs FROM puzzle_answers"
        " JOIN puzzles ON id = puzzle_id WHERE move IS NOT NULL"
    )
    for row in rows:
        first = monkey.puzzle_answers.get((row["person"], row["id"]), row["move"])
        if row["move"] != first or first not in json.loads(row["costs"]):
            yield Fault("wrong board", "a puzzle's answer changed or was no choice", str(row["id"]))
    monkey.puzzle_answers = {(row["person"], row["id"]): row["move"] for row in rows}


@part.check
def a_rating_is_the_sum_of_its_changes(monkey):
    for row in monkey.stored.rows(
        "SELECT user_id FROM puzzle_ratings AS own WHERE rating != 1000 +"
        " (SELECT total(rating_change) FROM puzzle_answers WHERE user_id = own.user_id)"
        " AND user_id NOT IN (SELECT user_id FROM pending_erasures)"
    ):
        yield Fault("wrong board", "a puzzle rating differs from its answers", str(row["user_id"]))
