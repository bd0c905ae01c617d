"""`/belote help`, with what is stored about people and where to report a problem."""

from typing import TYPE_CHECKING

from bot.delivery.request import Request
from bot.delivery.venues import user_install_link
from bot.features.course.screens import learn
from bot.features.privacy.departures import KEPT_FOR
from bot.features.routes import Routes
from bot.messages.message import Button, Message, Tone, lines, message, row, small
from render.style import Say

if TYPE_CHECKING:
    from bot.features.help.env import Env

routes = Routes()


@routes.command("help")
async def show_help(env: "Env", request: Request) -> None:
    application = request.interaction.client.application
    installable = application is not None and application.user_integration_config is not None
    link = user_install_link(request.interaction.application_id) if installable else None
    server, dm = not request.venue.tokens_only, request.interaction.context.dm_channel
    await request.tell(
        help_message(request.say, env.settings.privacy_url, link, server=server, dm=dm)
    )


@routes.click("commands")
async def list_commands(env: "Env", request: Request) -> None:
    await request.tell(message(request.say("help-commands")))


@routes.click("privacy")
async def show_privacy(env: "Env", request: Request) -> None:
    told = privacy_message(
        request.say, KEPT_FOR.days, env.settings.privacy_url, env.settings.contact
    )
    await request.tell(told)


@routes.click("report")
async def show_contact(env: "Env", request: Request) -> None:
    await request.tell(report_message(request.say, env.settings.contact))


def help_message(
    say: Say, privacy_url: str | None, install_link: str | None, *, server: bool, dm: bool
) -> Message:
    """Get a newcomer playing, and name only what works where they are."""
    elsewhere = None if dm else say("help-in-dm")
    pointers = (
        say("help-daily"),
        say("help-apart") if server else None,
        say("help-tournaments") if server else None,
        say("help-hand"),
        say("help-anywhere", link=install_link) if install_link else elsewhere,
        privacy_url and _policy_link(say, privacy_url),
    )
    return message(
        say("help", place="dm" if dm else "shared"),
        lines(*(small(one) for one in pointers if one)),
        row(Button(say("button-learn"), learn.id(), Tone.GO)),
        row(Button(say("button-commands"), list_commands.id())),
        row(
            Button(say("button-privacy"), show_privacy.id()),
            Button(say("button-report"), show_contact.id()),
        ),
    )


def privacy_message(say: Say, days: int, privacy_url: str | None, contact: str | None) -> Message:
    """Say what the program stores, which holds whether or not the host has a policy too."""
    return message(
        say("privacy", days=days),
        lines(privacy_url and _policy_link(say, privacy_url), _contact(say, contact)),
    )


def report_message(say: Say, contact: str | None) -> Message:
    return message(say("report"), _contact(say, contact))


def _policy_link(say: Say, url: str) -> str:
    return f"[{say('privacy-link')}](<{url}>)"


def _contact(say: Say, contact: str | None) -> str:
    if not contact:
        return say("contact-none")
    # A link is left to be tapped. In anything else, an underscore must not turn into italics.
    linked = "https://" in contact or "http://" in contact
    return say("contact", contact=contact if linked else f"`{contact.replace('`', '')}`")
