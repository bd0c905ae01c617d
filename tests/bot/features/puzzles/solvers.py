"""What the tests of the puzzles read from a message."""

import json


def choices(screen, action="puzzle-answer"):
    """Return the ids of a message's enabled moves, by their move."""
    ids = (one["custom_id"] for one in screen.buttons if not one.get("disabled"))
    own = (one for one in ids if one.startswith(f"belote:{action}:"))
    return {one.removesuffix(".").replace("-", ":").split(":")[-1]: one for one in own}


def puzzle_id(screen):
    return int(next(iter(choices(screen).values())).split(":")[2])


def right_and_wrong(world, screen):
    """Return the id of a right answer, and of a wrong one."""
    [(costs,)] = world.sql("SELECT costs FROM puzzles WHERE id = ?", puzzle_id(screen))
    ranked = sorted(json.loads(costs).items(), key=lambda one: one[1])
    return choices(screen)[ranked[0][0]], choices(screen)[ranked[-1][0]]


async def forget(person):
    await person.slash("forget")
    await person.act(person.last, "erase")
