"""`/belote preferences`, and its pages for the partner and the pace."""

from typing import TYPE_CHECKING, Literal, get_args

from bot.delivery.request import Request
from bot.features.challenges.reminders import open_reminders
from bot.features.play.rules import agreements_text
from bot.features.routes import Routes
from bot.languages import CODES
from bot.messages import ids
from bot.messages.ids import CHOSEN
from bot.messages.message import Button, Menu, MenuOption, Message, Tone, lines, message, row, small
from bot.store.preferences import OwnPace, PlayerSettings
from engine.players import Signal
from render.style import Say

if TYPE_CHECKING:
    from bot.features.settings.env import Env

routes = Routes()


AUTOMATIC = "automatic"
LanguageName = Literal["automatic", "en", "fr"]
SignalName = Literal["direct", "indirect", "none"]
PartnerStyle = Literal["by-the-book", "freely"]


async def _save(
    env: "Env", request: Request, language: str | None = None, **others: bool | str | None
) -> Message:
    """Store the preferences that are not None, and return the page that shows them."""
    changes: dict[str, object] = {name: one for name, one in others.items() if one is not None}
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    if changes:
        player = env.preferences.player(request.user_id).model_copy(update=changes)
        await env.preferences.set_player(request.user_id, player)
        for table in env.tables.loaded:
            env.screens.of(table).redraw_hand(request.user_id)
            if table.state.seat_of(request.user_id) and not table.asleep:
                table.start_timer()
    if changes.keys() & {"call", "by_the_book"}:
        return await _partner_page(env, request)
    page = pace_message if changes.keys() & {"pace", "forced_cards"} else preferences_message
    return page(request.say, env.preferences.player(request.user_id))


async def _partner_page(env: "Env", request: Request) -> Message:
    at_tables = await agreements_text(request, env.tables)
    return partner_message(request.say, env.preferences.player(request.user_id), at_tables)


@routes.command("preferences")
async def preferences(
    env: "Env",
    request: Request,
    language: LanguageName | None = None,
    four_colours: bool | None = None,
    pictures: bool | None = None,
    call: SignalName | None = None,
    partner: PartnerStyle | None = None,
    pace: OwnPace | None = None,
    forced_cards: bool | None = None,
) -> None:
    page = await _save(
        env,
        request,
        language,
        four_colours=four_colours,
        pictures=pictures,
        call=Signal(call) if call else None,
        by_the_book=partner == "by-the-book" if partner else None,
        pace=pace,
        forced_cards=forced_cards,
    )
    await request.tell(page)


@routes.click("preferences")
async def show_preferences(env: "Env", request: Request) -> None:
    await request.show(await _save(env, request))


@routes.answer(ids.AGREEMENT)
async def show_partner_page(env: "Env", request: Request) -> None:
    await request.show(await _partner_page(env, request))


@routes.click("call")
async def choose_signal(env: "Env", request: Request, call: Signal) -> None:
    await request.show(await _save(env, request, call=call))


@routes.click("by-the-book")
async def choose_style(env: "Env", request: Request, by_the_book: bool) -> None:
    await request.show(await _save(env, request, by_the_book=by_the_book))


@routes.click("pace-page")
async def show_pace_page(env: "Env", request: Request) -> None:
    await request.show(pace_message(request.say, env.preferences.player(request.user_id)))


@routes.click("own-pace")
async def choose_pace(env: "Env", request: Request, pace: OwnPace) -> None:
    await request.show(await _save(env, request, pace=pace))


@routes.click("forced-cards")
async def choose_forced(env: "Env", request: Request, forced_cards: bool) -> None:
    await request.show(await _save(env, request, forced_cards=forced_cards))


@routes.click("language")
async def choose_language(env: "Env", request: Request, language: LanguageName) -> None:
    await request.show(await _save(env, request, language))


@routes.click("four-colours")
async def choose_deck(env: "Env", request: Request, four_colours: bool) -> None:
    await request.show(await _save(env, request, four_colours=four_colours))


@routes.click("pictures")
async def choose_pictures(env: "Env", request: Request, pictures: bool) -> None:
    await request.show(await _save(env, request, pictures=pictures))


def preferences_message(say: Say, player: PlayerSettings) -> Message:
    """Show a player's preferences, with the controls that change them."""
    current, four = player.language or AUTOMATIC, player.four_colours
    languages = (
        MenuOption(say(f"choice-{code}"), code, chosen=code == current)
        for code in (AUTOMATIC, *CODES)
    )
    deck = say("preferences-four-colours" if four else "preferences-two-colours")
    other_deck = say("button-two-colours" if four else "button-four-colours")
    switch = say("button-pictures-off" if player.pictures else "button-pictures-on")
    return message(
        lines(
            f"### {say('preferences-title')}",
            say("settings-language", value=say(f"choice-{current}")),
            say("preferences-deck", value=deck),
            say("preferences-pictures-on" if player.pictures else "preferences-pictures-off"),
            say("preferences-call", call=player.call),
            say("preferences-by-the-book" if player.by_the_book else "preferences-freely"),
            *pace_lines(say, player),
            small(say("preferences-where")),
        ),
        Menu(say("option-language-in-preferences"), choose_language.id(CHOSEN), tuple(languages)),
        row(Button(other_deck, choose_deck.id(not four))),
        row(Button(switch, choose_pictures.id(not player.pictures))),
        row(Button(say("button-agreement"), ids.AGREEMENT.id())),
        row(Button(say("button-pace"), show_pace_page.id())),
        row(Button(say("button-reminders-and-duels"), open_reminders.id())),
    )


def partner_message(say: Say, player: PlayerSettings, in_force: str) -> Message:
    """Explain each choice above its button, then say when and where it holds."""

    def button(label: str, custom_id: str, current: bool) -> Button:
        # The tick is for those who can't see the colour.
        return Button(f"✓ {label}", custom_id, Tone.MAIN) if current else Button(label, custom_id)

    signals = (
        button(say(f"choice-{one}"), choose_signal.id(one), one is player.call) for one in Signal
    )
    book = player.by_the_book
    return message(
        lines(f"### {say('partner-title')}", say("partner-calls")),
        row(*signals),
        say("partner-styles"),
        row(
            button(say("choice-by-the-book"), choose_style.id(by_the_book=True), book),
            button(say("choice-freely"), choose_style.id(by_the_book=False), not book),
        ),
        lines(*map(small, say("partner-limits").splitlines())),
        in_force,
        row(Button(say("button-other-preferences"), show_preferences.id())),
    )


def pace_lines(say: Say, player: PlayerSettings) -> tuple[str, str]:
    """Return the lines for a player's pace and for their forced cards."""
    return (
        say("preferences-pace", value=say(f"choice-{player.pace}")),
        say("preferences-forced-on" if player.forced_cards else "preferences-forced-off"),
    )


def pace_message(say: Say, player: PlayerSettings) -> Message:
    """Explain each choice above its control."""
    paces = (
        MenuOption(say(f"choice-{pace}"), pace, chosen=pace == player.pace)
        for pace in get_args(OwnPace)
    )
    pace, forced = pace_lines(say, player)
    switch = say("button-forced-off" if player.forced_cards else "button-forced-on")
    return message(
        lines(f"### {say('pace-title')}", pace, small(say("pace-about"))),
        Menu(say("option-pace-in-preferences"), choose_pace.id(CHOSEN), tuple(paces)),
        lines(forced, small(say("forced-about"))),
        row(Button(switch, choose_forced.id(not player.forced_cards))),
        row(Button(say("button-other-preferences"), show_preferences.id())),
    )
