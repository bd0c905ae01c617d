"""The club system on one screen, with the numbers that the computers bid by."""

from bot.messages.message import Message, lines, message
from engine.game.rules import Rules
from engine.search import auction_system as system
from render.style import Say


def bidding_system_message(rules: Rules, say: Say) -> Message:
    """Teach Medium's bidding, as far as some rules have a use for it."""
    cards = {"jack": system.JACK, "nine": system.NINE, "ace": system.SIDE_ACE}
    points = [
        say("system-count", base=system.BASE, trump=system.TRUMP, belote=system.BELOTE, **cards),
        say(
            "system-open",
            fewest=system.FEWEST_TRUMPS,
            least=system.LEAST_COUNT,
            opening=system.OPENING,
            strong=system.STRONG_OPENING,
        ),
        say(
            "system-raise",
            fewest=system.FEWEST_TRUMPS,
            fit=system.FIT,
            belote=system.BELOTE,
            **cards,
        ),
        say("system-compete", step=system.STEP),
        say(
            "system-double",
            game=rules.variant,
            least=system.DOUBLE_FROM,
            tricks=system.TRUMP_TRICKS,
            surplus=system.REDOUBLE_SURPLUS,
        ),
    ]
    if rules.sans_tout_atout:
        points.append(
            say(
                "system-no-suit",
                game=rules.variant,
                base=system.BASE,
                top=system.TOP_CARD,
                second=system.SECOND_CARD,
                fewest=system.FEWEST_TOP_CARDS,
                least=system.LEAST_COUNT,
                opening=system.OPENING,
                tricks=system.TOP_TRICKS,
            )
        )
    if rules.declarations:
        points.append(say("system-declarations", share=system.DECLARED_SHARE))
    return message(
        lines(f"### {say('system-title')}", *(f"- {point}" for point in points)),
        f"-# {say('system-levels')}",
    )
