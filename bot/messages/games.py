"""The name of a game, where there is no room for its options."""

from render.style import Say


def game_name(say: Say, rule_set: str, deal_limit: int | None) -> str:
    """`Classic`, `Coinche in 4 deals`."""
    name = say(f"choice-{rule_set}")
    return say("game-of-deals", game=name, deals=deal_limit) if deal_limit else name
