"""The rules and the partner's conventions, for reading.

Every sentence is chosen by an option, so none can drift from the engine.
"""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from bot.delivery.request import Request
from bot.features.play.bidding_system import show_bidding_system
from bot.features.play.glossary import glossary_button
from bot.features.play.options import clicked_rules
from bot.features.routes import Routes
from bot.house_rules import differences, in_force, option_key
from bot.messages import ids
from bot.messages.agreement import agreements_in_force
from bot.messages.ids import rules_argument
from bot.messages.message import Button, Message, lines, message, row, small
from bot.messages.terms import all_terms
from bot.messages.text_table import card_order_illustration, ranks_with_points
from bot.runtime.registry import Tables
from engine.game.cards import Rank, Suit, Trumps
from engine.game.declarations import (
    FOUR_POINTS,
    NO_TRUMPS_FOUR_POINTS,
    RUN_POINTS,
    AnnouncementKind,
)
from engine.game.open_auction import COINCHE_FLAT, MULTIPLIERS, TRICKS_MAJORITY
from engine.game.rules import AUCTIONED, OPTIONS, Rules, Scoring, Topic
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS, LAST_TRICK_POINTS
from engine.tally import Multiplied, multiplied
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()

WORDED_IN_PLACE = (
    *("clockwise", "forced_take", "high_bids", "trump_partner"),
    *("litige", "scoring", "tricks_only", "declarations"),
)
"""The options that change one of the fixed sentences. Each of the others adds a sentence."""
_MOST_TABLES = 3


@routes.command("rules")
async def show_rules(env: "Env", request: Request) -> None:
    await explain(request, await _rules_in_play(request, env.tables))


@routes.click("read-rules")
async def read_rules(env: "Env", request: Request, rules: str) -> None:
    await explain(request, clicked_rules(rules))


@routes.click("conventions")
async def show_conventions(env: "Env", request: Request, rules: str) -> None:
    chosen = clicked_rules(rules)
    await request.tell(
        conventions_message(request.say, chosen, await agreements_text(request, env.tables))
    )


async def explain(request: Request, rules: Rules) -> None:
    """Send the asker some rules to read."""
    compose = partial(rules_message, rules, request.style, save_button(request, rules))
    await request.tell(await request.draw(compose))


def save_button(request: Request, rules: Rules) -> Button | None:
    """Offer a manager to make these the server's rules, unless they are already."""
    server = request.server
    saved = rules.name == server.rules and differences(rules) == server.house_rules
    if saved or not request.manager:
        return None
    return Button(request.say("button-save-rules"), ids.SAVE_RULES.id(rules_argument(rules)))


async def agreements_text(request: Request, tables: Tables) -> str:
    """Say what has been agreed at the asker's tables: the newest of those in play come first."""
    own = await tables.unfinished(request.scope, request.user_id, request.venue)
    own.sort(key=lambda table: not table.state.stage.open)
    views = (table.view_for(request.user_id) for table in own[:_MOST_TABLES])
    return agreements_in_force(request.say, views)


async def _rules_in_play(request: Request, tables: Tables) -> Rules:
    """Return the rules of the asker's table, else this channel's, else the server's default."""
    unfinished = await tables.unfinished(request.scope, request.user_id, request.venue)
    own = [one for one in unfinished if one.state.stage.open]
    here = tables.shown_in(request.channel_id)
    # A solitary table's rules give way to those of one that the channel can see.
    shared = [one for one in own if one.state.policy.public or one.state.policy.scheduled]
    elsewhere = [one for one in (shared if here else own) if one is not here]
    table = elsewhere[0] if elsewhere and here not in own else here
    return table.state.match.rules if table else request.server.table_rules


def rules_message(rules: Rules, style: Style, save: Button | None = None) -> Message:
    """Explain a rule set."""
    say, auctioned = style.say, rules.variant in AUCTIONED
    sections = {
        say("rules-auction-title" if auctioned else "rules-bidding-title"): _bidding(say, rules),
        say("rules-play-title"): _play(say, rules),
        say("rules-sans-tout-atout-title"): _sans_tout_atout(say, rules),
        say("rules-count-title"): _count(say, rules),
        say("rules-declarations-title"): _declarations(say, rules),
    }
    text = (
        lines(f"**{title}**", *bullets)
        for title, sentences in sections.items()
        if (bullets := [f"- {sentence}" for sentence in sentences])
    )
    system = Button(say("button-bidding-system"), show_bidding_system.id(rules_argument(rules)))
    return message(
        lines(f"### {say('rules-title')}", " · ".join(all_terms(say, rules))),
        "\n\n".join(text),
        # Last, because a phone opens a long message at its end, and this is looked up most.
        card_order_illustration(rules, style),
        row(glossary_button(say)),
        row(Button(say("button-conventions"), show_conventions.id(rules_argument(rules)))),
        row(system if auctioned else None),
        row(save),
    )


def conventions_message(say: Say, rules: Rules, agreements: str) -> Message:
    """List the conventions that some rules have a use for, then what the reader has agreed."""
    points = [
        say("conventions-auction" if rules.variant in AUCTIONED else "conventions-take"),
        say("conventions-attack"),
        say("conventions-defence"),
        say("conventions-honours"),
        say("conventions-points"),
        say("conventions-trumping"),
        say("conventions-calls"),
        say("conventions-ending"),
    ]
    if rules.sans_tout_atout:
        points.append(say("conventions-no-suit"))
    return message(
        lines(f"### {say('conventions-title')}", *(f"- {point}" for point in points)),
        small(say("conventions-exceptions")),
        agreements,
        row(Button(say("button-agreement"), ids.AGREEMENT.id())),
    )


def _sentences(say: Say, rules: Rules, *topics: Topic) -> Iterator[str]:
    """Word each option on some topics that is on, or that is stated even when it is off."""
    for name, value in in_force(rules).items():
        option = OPTIONS[name]
        if option.topic in topics and (value or option.always_stated):
            key = option_key(name) if value else "no-" + option_key(name)
            if name == "deal_limit" and rules.duplicate:
                yield say("fixture-rules", deals=value or 0)
            elif name not in WORDED_IN_PLACE:
                yield say(f"rules-{key}", **{name: value or 0})


def _bidding(say: Say, rules: Rules) -> Iterator[str]:
    yield say("rules-pack")
    yield say("rules-clockwise" if rules.clockwise else "rules-anticlockwise")
    if rules.variant in AUCTIONED:
        least, *_, most, capot = rules.bid_values
        yield say("rules-bids", least=least, most=most, capot=capot)
        yield say("rules-double", game=rules.variant)
        yield say("rules-auction-end", game=rules.variant)
    else:
        yield say("rules-first-round")
        yield say("rules-forced-take" if rules.forced_take else "rules-second-round")
        yield say("rules-taker")
    yield from _sentences(say, rules, Topic.BIDDING)


def _play(say: Say, rules: Rules) -> Iterator[str]:
    yield say("rules-trick")
    yield say("rules-follow")
    yield say("rules-trump")
    yield say("rules-trump-partner" if rules.trump_partner else "rules-spare-partner")
    yield from _sentences(say, rules, Topic.PLAY)


def _sans_tout_atout(say: Say, rules: Rules) -> Iterator[str]:
    if rules.sans_tout_atout:
        yield say("rules-nothing-trumps")
        none, every = (
            ranks_with_points(say, trumps.ranking(Suit.SPADES)).replace(" (", "\u00a0(")
            for trumps in (Trumps.NONE, Trumps.ALL)
        )
        yield say("rules-sans-atout", order=none)
        yield say("rules-tout-atout", order=every)


def _count(say: Say, rules: Rules) -> Iterator[str]:
    yield say("rules-points", last=LAST_TRICK_POINTS, total=DEAL_POINTS)
    yield say("rules-belote", points=BELOTE_POINTS)
    yield from (_bid_count if rules.variant in AUCTIONED else _turned_card_count)(say, rules)
    yield from _sentences(say, rules, Topic.COUNT, Topic.MATCH)


def _turned_card_count(say: Say, rules: Rules) -> Iterator[str]:
    if rules.contract_points is None:
        yield say("rules-contract-majority")
    else:
        yield say("rules-contract-points", points=rules.contract_points)
    if rules.litige:
        yield say("rules-litige")
    elif rules.contract_points is None:
        yield say("rules-level-dedans")
    yield say("rules-dedans-safe" if rules.belote_safe else "rules-dedans-lost", points=DEAL_POINTS)
    yield say("rules-capot", points=rules.capot_points)


def _bid_count(say: Say, rules: Rules) -> Iterator[str]:
    game, scoring = rules.variant, rules.scoring
    if rules.tricks_only:
        yield say("rules-bid-made-in-tricks", least=TRICKS_MAJORITY)
    else:
        yield say("rules-bid-made", game=game)
    yield say("rules-made-count", scoring=scoring)
    all_multiplied = multiplied(rules) is Multiplied.ALL
    flat = COINCHE_FLAT if all_multiplied or scoring is Scoring.MADE else DEAL_POINTS
    _, doubled, redoubled = MULTIPLIERS[game]
    usual = "rules-coinche-count" if all_multiplied else "rules-contree-count"
    yield say(
        {Scoring.BID: "rules-bid-count", Scoring.MADE: "rules-points-count"}.get(scoring, usual),
        game=game,
        flat=flat,
        doubled=doubled,
        redoubled=redoubled,
        declarations="on" if rules.declarations else "off",
    )
    if scoring is Scoring.BID:
        yield say("rules-bid-capot-unscored")
    else:
        capot, instead = rules.capot_points, rules.capot_points - DEAL_POINTS + flat
        rounded = "on" if flat == COINCHE_FLAT else "off"
        yield say(
            "rules-bid-capot", points=capot, flat=flat, instead=instead, rounded=rounded, game=game
        )


def _declarations(say: Say, rules: Rules) -> Iterator[str]:
    if not rules.declarations:
        yield say("rules-no-declarations")
        return
    yield say(
        "rules-runs",
        tierce=RUN_POINTS[AnnouncementKind.TIERCE],
        quarte=RUN_POINTS[AnnouncementKind.QUARTE],
        quinte=RUN_POINTS[AnnouncementKind.QUINTE],
    )
    yield say(
        "rules-fours",
        jacks=FOUR_POINTS[Rank.JACK],
        nines=FOUR_POINTS[Rank.NINE],
        others=FOUR_POINTS[Rank.ACE],
    )
    if rules.sans_tout_atout:
        fours = NO_TRUMPS_FOUR_POINTS
        aces, tens, others = fours[Rank.ACE], fours[Rank.TEN], fours[Rank.KING]
        yield say("rules-sans-atout-fours", aces=aces, tens=tens, others=others)
    yield say("rules-strength")
    yield say("rules-everyone-declares" if rules.everyone_declares else "rules-best-team-declares")
    if rules.scoring is not Scoring.BID:
        yield say("rules-capot-takes" if rules.capot_takes_declarations else "rules-capot-leaves")
