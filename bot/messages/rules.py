"""The rules in words. Every sentence is chosen by an option, so none can drift from the engine."""

from collections.abc import Iterator, Mapping
from functools import partial

from bot.messages.message import Illustration, Message, lines, message
from bot.messages.text_table import card_order_text
from bot.rule_parameters import idle_options
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.cards import PLAIN_POINTS, TRUMP_POINTS, Rank
from engine.game.declarations import FOUR_POINTS, RUN_POINTS, Call
from engine.game.options import Topic, VariantName
from engine.game.rules import OPTIONS, RULE_SETS, Rules
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS, LAST_TRICK_POINTS
from engine.game.seats import Team
from render.rules import rules_picture
from render.style import Say, Style


def terms_line(say: Say, table: TableView) -> str:
    """Say in a line what a table plays."""
    terms = [_options(say, table.rules)]
    # The level is that of a team with no person in it: a person's partner always plays Hard.
    peopled = {seat.team for seat in table.sitters}
    if levels := [table.levels[team] for team in Team if team not in peopled]:
        named = " / ".join(say(f"choice-{level}") for level in dict.fromkeys(levels))
        terms.append(say("terms-level", level=named))
    if table.policy.open_seating and table.stage is not Stage.LOBBY:
        terms.append(say("terms-rated" if table.rated else "terms-unrated"))
    return " · ".join(terms)


def fairness(say: Say, table: TableView) -> str:
    """Give the hash of the match's seed, and the seed once it is no secret."""
    facts = [say("fair-hash", hash=table.hash)]
    if table.seed:
        facts.append(say("fair-seed", seed=table.seed))
    return " · ".join(facts)


def rules_message(rules: Rules, style: Style) -> Message:
    """Explain a rule set."""
    say = style.say
    alt = say("rules-alt", trumps=_order(say, TRUMP_POINTS), plain=_order(say, PLAIN_POINTS))
    sections = {
        "rules-bidding-title": _bidding(say, rules),
        "rules-play-title": _play(say, rules),
        "rules-count-title": _count(say, rules),
        "rules-declarations-title": _declarations(say, rules),
    }
    text = (
        lines(f"**{say(title)}**", *(f"- {sentence}" for sentence in sentences))
        for title, sentences in sections.items()
    )
    return message(
        lines(f"### {say('rules-title')}", _options(say, rules)),
        "\n\n".join(text),
        # Last, because a phone opens a long message at its end, and this is looked up most.
        Illustration(say, partial(rules_picture, rules, style), alt, partial(card_order_text, say)),
    )


def _options(say: Say, rules: Rules) -> str:
    terms = (say(f"terms-{key}", **value) for key, value in _stated(rules, *Topic))
    return " · ".join((say(f"choice-{rules.name}"), *terms))


def _sentences(say: Say, rules: Rules, *topics: Topic) -> Iterator[str]:
    return (say(f"rules-{key}", **value) for key, value in _stated(rules, *topics))


def _stated(rules: Rules, *topics: Topic) -> Iterator[tuple[str, dict[str, int]]]:
    """Yield the key and value of each option on some topics, unless it is off and usually so."""
    usual = RULE_SETS.get(rules.name, rules).options
    for name, value in rules.options.items():
        option, key = OPTIONS[name], name.replace("_", "-")
        if name in idle_options(rules):
            continue
        if option.topic in topics and (value or usual.get(name) or option.always_stated):
            yield key if value else "no-" + key, {name: value or 0}


def _order(say: Say, points: Mapping[Rank, int]) -> str:
    ranks = reversed(list(points))
    return ", ".join(f"{say(f'index-{rank.letter}')} ({points[rank]})" for rank in ranks)


def _bidding(say: Say, rules: Rules) -> Iterator[str]:
    yield say("rules-clockwise" if rules.clockwise else "rules-anticlockwise")
    if rules.variant is VariantName.TURNED_CARD:
        yield from (say("rules-first-round"), say("rules-second-round"), say("rules-taker"))
    yield from _sentences(say, rules, Topic.BIDDING)


def _play(say: Say, rules: Rules) -> Iterator[str]:
    yield say("rules-trick")
    yield say("rules-follow")
    yield say("rules-trump")
    yield say("rules-trump-partner" if rules.trump_partner else "rules-spare-partner")
    yield from _sentences(say, rules, Topic.PLAY)


def _count(say: Say, rules: Rules) -> Iterator[str]:
    yield say("rules-points", last=LAST_TRICK_POINTS, total=DEAL_POINTS)
    yield say("rules-belote", points=BELOTE_POINTS)
    if rules.contract_points is None:
        yield say("rules-contract-majority")
        yield say("rules-litige" if rules.litige else "rules-level-dedans")
    else:
        yield say("rules-contract-points", points=rules.contract_points)
    yield say("rules-dedans-safe" if rules.belote_safe else "rules-dedans-lost", points=DEAL_POINTS)
    yield say("rules-capot", points=rules.capot_points)
    yield from _sentences(say, rules, Topic.COUNT, Topic.MATCH)


def _declarations(say: Say, rules: Rules) -> Iterator[str]:
    if not rules.declarations:
        yield from _sentences(say, rules, Topic.DECLARATIONS)
        return
    yield say(
        "rules-runs",
        tierce=RUN_POINTS[Call.TIERCE],
        quarte=RUN_POINTS[Call.QUARTE],
        quinte=RUN_POINTS[Call.QUINTE],
    )
    yield say(
        "rules-fours",
        jacks=FOUR_POINTS[Rank.JACK],
        nines=FOUR_POINTS[Rank.NINE],
        others=FOUR_POINTS[Rank.ACE],
    )
    yield say("rules-strength")
    yield say("rules-everyone-declares" if rules.everyone_declares else "rules-best-team-declares")
    yield say("rules-capot-takes" if rules.capot_takes_declarations else "rules-capot-leaves")
