"""The computers' bidding system, for reading: its basics, then its special cases."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.delivery.request import Request
from bot.features.play.options import clicked_rules
from bot.features.routes import Routes
from bot.messages.ids import rules_argument
from bot.messages.message import Button, Message, lines, message, row, small
from engine.game.moves import HIGH_VALUES
from engine.game.rules import Rules, Scoring, VariantName
from engine.search import auction_system as system
from render.style import Say

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()


@routes.click("bidding-system")
async def show_bidding_system(env: "Env", request: Request, rules: str) -> None:
    await request.tell(system_message(request.say, clicked_rules(rules), cases=False))


@routes.click("bidding-page")
async def turn_page(env: "Env", request: Request, rules: str, cases: bool) -> None:
    await request.show(system_message(request.say, clicked_rules(rules), cases=cases))


def system_message(say: Say, rules: Rules, *, cases: bool) -> Message:
    """Teach one page of the system, as far as some rules have a use for it."""
    title = say("system-cases-title" if cases else "system-title")
    points = (_cases if cases else _basics)(say, rules)
    other = say("button-system-basics" if cases else "button-system-cases")
    return message(
        lines(f"### {title}", *(f"- {point}" for point in points)),
        small(say("system-levels", step=system.STEP, twice=2 * system.STEP)) if cases else None,
        row(Button(other, turn_page.id(rules_argument(rules), not cases))),
    )


def _basics(say: Say, rules: Rules) -> Iterator[str]:
    scored = rules.scoring is not Scoring.MADE
    cards = {"jack": system.JACK, "nine": system.NINE, "ace": system.SIDE_ACE}
    yield say("system-count", base=system.BASE, trump=system.TRUMP, **cards)
    yield say(
        "system-open" if scored else "system-open-low",
        least=system.LEAST_COUNT,
        fewest=system.FEWEST_TRUMPS,
        long=system.LONG_TRUMPS,
        reserve=system.RESERVE,
        opening=system.OPENING,
        strong=system.STRONG_OPENING,
    )
    yield say(
        "system-raise",
        scored="yes" if scored else "no",
        fewest=system.FEWEST_TRUMPS,
        fit=system.FIT,
        **cards,
    )
    if rules.tricks_only:
        yield say("system-tricks-only")
    else:
        yield say(
            "system-belote",
            belote=system.BELOTE,
            declarations="on" if rules.declarations else "off",
            share=system.DECLARED_SHARE,
        )
    yield say("system-compete", step=system.STEP)
    yield say(
        "system-double",
        game=rules.variant,
        tricks=system.TRUMP_TRICKS,
        more=system.TRUMP_TRICKS + 1,
        high=system.HIGH_BID,
        surplus=system.REDOUBLE_SURPLUS,
    )


def _cases(say: Say, rules: Rules) -> Iterator[str]:
    if rules.sans_tout_atout:
        yield say(
            "system-no-suit",
            game=rules.variant,
            base=system.BASE,
            top=system.TOP_CARD,
            second=system.SECOND_CARD,
            fewest=system.FEWEST_TOP_CARDS,
            longest=system.LONG_TRUMPS - 1,
            tricks=system.TOP_TRICKS,
            more=system.TOP_TRICKS + 1,
            high=system.HIGH_BID,
        )
    if rules.variant is VariantName.COINCHE and rules.declarations and not rules.tricks_only:
        yield say(
            "system-declared-tricks",
            points=system.DECLARED_FOR_TRICKS,
            tricks=system.DECLARED_TRICKS,
        )
    if rules.high_bids and not rules.tricks_only:
        yield say("system-high-bids", usual=HIGH_VALUES[0] - system.STEP)
    if rules.scoring is not Scoring.MADE:
        yield say("system-capot", count=system.CAPOT_COUNT, raised=system.RAISE_FOR_A_LOSER)
    yield say("system-score", game=rules.variant)
