"""The `/belote` command, built from its handlers and worded by the catalogue."""

import inspect
from collections.abc import Callable, Coroutine
from typing import Any, Literal, get_args, get_origin

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.client.answering import answer
from bot.delivery.pictures import Illustrator
from bot.delivery.request import Request
from bot.delivery.sender import Sender
from bot.delivery.venues import require_server
from bot.features.routes import Route, Router, Suggest
from bot.languages import language
from bot.runtime.services import Services
from bot.store.preferences import Preferences

# Discord's limit.
_MOST_SUGGESTIONS = 25

GetServices = Callable[[], Services]
"""Commands are built before the services are."""


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        say = language(locale.value)
        return say(string.extras["key"]) if say.code != "en" and "key" in string.extras else None


class _Group(app_commands.Group):
    def to_dict(self, tree: app_commands.CommandTree[Any]) -> dict[str, Any]:
        # discord.py always adds this deprecated field, which would contradict `contexts`.
        return {key: one for key, one in super().to_dict(tree).items() if key != "dm_permission"}


def belote_group(router: Router, services: GetServices) -> app_commands.Group:
    """Build `/belote` and its subcommands. A name of two words is a group's, then a command's."""
    group = _Group(name="belote", description=_worded("command-about"))
    parents: dict[str, app_commands.Group] = {"": group}
    for name, command in router.commands.items():
        parent = name.rpartition(" ")[0]
        if parent not in parents:
            parents[parent] = app_commands.Group(
                name=_worded(f"command-{parent}"),
                description=_worded(f"command-{parent}-about"),
                parent=group,
            )
        parents[parent].add_command(_subcommand(command, router, services))
    return group


def offer_everywhere(group: app_commands.Group, application: discord.AppInfo) -> None:
    """Offer a command wherever the portal's settings allow: Discord takes no more than that."""
    by_people = application.user_integration_config is not None
    by_servers = application.guild_integration_config is not None or not by_people
    group.allowed_installs = app_commands.AppInstallationType(guild=by_servers, user=by_people)
    group.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=by_people
    )


def _subcommand(
    command: Route, router: Router, services: GetServices
) -> app_commands.Command[Any, ..., None]:
    name, options = command.name, command.parameters

    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        async def act(request: Request) -> None:
            if command.needs_server:
                require_server(request)
            if not command.acknowledges:
                await request.acknowledge()
            await command.handler(services()[command.env], request, **given)

        await answer(services(), interaction, f"/belote {name}", act)

    # discord.py reads the options from this signature.
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    vars(callback)["__signature__"] = inspect.Signature([first, *options])
    own = name.replace(" ", "-")
    built: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=_worded(f"command-{own}"),
        description=_worded(f"command-{own}-about"),
        callback=callback,
    )
    keys = {option.name: f"option-{option.name.replace('_', '-')}" for option in options}
    # Each of these sets every option at once, and blanks those that it is not given.
    app_commands.describe(**{one: _worded(f"{key}-in-{own}") for one, key in keys.items()})(built)
    app_commands.rename(**{one: _worded(key) for one, key in keys.items()})(built)
    app_commands.choices(
        **{
            option.name: [
                app_commands.Choice(name=_worded(f"choice-{one}"), value=one) for one in values
            ]
            for option in options
            if (values := router.choices(name, option.name) or _literals(option.annotation))
        }
    )(built)
    for option_name, suggest in command.suggestions.items():
        built.autocomplete(option_name)(_completer(suggest, services))
    return built


def _completer(
    suggest: Suggest, services: GetServices
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    async def complete(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        parts = services()
        request = Request(interaction, parts[Sender], parts[Illustrator], parts[Preferences])
        found = list(suggest(request, typed).items())[:_MOST_SUGGESTIONS]
        return [app_commands.Choice(name=label, value=value) for label, value in found]

    return complete


def _literals(annotation: Any) -> tuple[str, ...]:
    """Return the choices of a `Literal[...]`, optional or not."""
    kinds = (annotation, *get_args(annotation))
    return next((get_args(kind) for kind in kinds if get_origin(kind) is Literal), ())


def _worded(key: str) -> locale_str:
    return locale_str(language("en")(key), key=key)
