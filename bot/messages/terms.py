"""Rules in one line, and the hash by which a match's shuffles can be checked."""

from collections.abc import Container, Mapping

from bot.house_rules import differences, in_force, option_key
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.rules import OPTIONS, OptionValue, Rules
from engine.game.seats import Team
from render.style import Say

_LENGTHS = ("target", "deal_limit")


def main_terms(say: Say, rules: Rules) -> list[str]:
    """Give the rule set, the length of the match, and the options that people always ask about."""
    options = in_force(rules)
    names = [name for name in _LENGTHS if options.get(name)]
    names += [name for name in options if OPTIONS[name].always_stated]
    return [say(f"choice-{rules.name}"), *(_term(say, name, options[name]) for name in names)]


def all_terms(say: Say, rules: Rules) -> list[str]:
    """Give the main terms, then whatever else differs from the rule set."""
    return list(dict.fromkeys((*main_terms(say, rules), *_house_terms(say, rules))))


def play_terms(say: Say, rules: Rules) -> list[str]:
    """Give the terms that bear on one deal: all but the length of the match."""
    name, _length, *others = all_terms(say, rules)
    return [name, *others]


def house_line(say: Say, rules: Rules, *, length_stated: bool = False) -> str | None:
    """Say how some rules differ from their rule set, if they do."""
    terms = _house_terms(say, rules, _LENGTHS if length_stated else ())
    return say("house-line", terms=" · ".join(terms)) if terms else None


def unfitting_line(say: Say, rules: Rules, chosen: Mapping[str, OptionValue]) -> str | None:
    """Name the house rules that were chosen, and have no meaning in this rule set."""
    terms = [_term(say, name, value) for name, value in chosen.items() if name not in rules.options]
    return say("panel-unfitting", terms=" · ".join(terms)) if terms else None


def _house_terms(say: Say, rules: Rules, stated: Container[str] = ()) -> list[str]:
    differing = differences(rules).items()
    return [_term(say, name, value) for name, value in differing if name not in stated]


def _term(say: Say, name: str, value: OptionValue) -> str:
    key = option_key(name) if value else "no-" + option_key(name)
    return say(f"terms-{key}", **{name: value or 0})


def terms_line(say: Say, table: TableView) -> str:
    """Say in a line what a table plays."""
    # A lobby gives the house rules a line of their own.
    terms = (main_terms if table.stage is Stage.LOBBY else all_terms)(say, table.rules)
    # The level is that of a team with no person in it: a person's partner has none.
    peopled = {seat.team for seat in table.sitters}
    if levels := [table.levels[team] for team in Team if team not in peopled]:
        named = " / ".join(say(f"choice-{level}") for level in dict.fromkeys(levels))
        terms.append(say("terms-opponents" if peopled else "terms-level", level=named))
    if table.friendly:
        terms.append(say("terms-friendly"))
    elif table.policy.seating.open and table.stage is not Stage.LOBBY:
        terms.append(say("terms-rated" if table.rated else "terms-unrated"))
    return " · ".join(terms)


def fairness(say: Say, table: TableView) -> str:
    """Give the hash of the match's seed, and the seed once it is no secret."""
    facts = [say("fair-hash", hash=table.hash)]
    if table.seed:
        facts.append(say("fair-seed", seed=table.seed))
    return " · ".join(facts)
