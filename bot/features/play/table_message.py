"""The public message of a table, from its lobby to its end, and the hand shown in a lobby."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.log import open_log
from bot.features.learning.review import open_review
from bot.features.play.joining import join
from bot.features.play.leaving import leave_table, stand_up
from bot.features.play.lobby import deal, sit_as_opponent, sit_as_partner
from bot.features.play.rematch import free_seats, rematch
from bot.features.play.rules_panel import open_rules
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.ids import Action
from bot.messages.message import (
    Button,
    Download,
    Illustration,
    Message,
    Row,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.names import Names, nameplates
from bot.messages.notices import host_seat, invitation_buttons
from bot.messages.status import obstacle_text, over, seating_text, status
from bot.messages.terms import fairness, house_line, terms_line
from bot.messages.text import countdown, timestamp
from bot.messages.text_table import deal_illustration, teams_text
from bot.runtime.table import Table
from bot.table.people import Sitter
from bot.table.policy import Secret
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.deal import Phase
from engine.game.seats import Seat, Team
from engine.game.view import View
from engine.records import write_match
from render import table_picture
from render.style import Say, Style
from render.table.pictures import lobby_picture

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()


def table_message(table: TableView, style: Style) -> Message:
    """Show a table to its channel."""
    say, view = style.say, table.view
    if view is None:
        return lobby_message(table, style)
    names = Names(say, table)
    text = lines(status(names, table, view), seating_text(names, table))
    return public_frame(table, view, style, text, _rows(say, table))


def public_frame(table: TableView, view: View, style: Style, text: str, rows: list[Row]) -> Message:
    """Put a table's picture above some text and buttons, and its terms below."""
    picture = deal_illustration(table_picture, table, view, style)
    return message(picture, text, *rows, small(terms_line(style.say, table)))


def _rows(say: Say, table: TableView) -> list[Row]:
    if over(table):
        return [closing_row(say, table)]
    seating, reading = _seat_buttons(say, table), log_and_review_buttons(say, table)
    # A phone holds three of them to a line.
    return [seating + reading] if len(seating + reading) <= 3 else [seating, reading]


def _seat_buttons(say: Say, table: TableView) -> Row:
    if table.stage is Stage.ASIDE:
        return row(Button(say("button-resume"), ids.HAND.id(table.id), Tone.GO))
    room = table.shared and bool(table.open_seats)
    # Outside a server, friends who haven't installed the app have no `/belote leave`.
    guests = table.venue.tokens_only and table.stage is Stage.PLAYING and len(table.sitters) > 1
    return row(
        Button(say("button-hand"), ids.HAND.id(table.id), Tone.MAIN),
        Button(say("button-join"), join.id(table.id)) if room else None,
        Button(say("button-leave"), leave_table.id(table.id)) if guests else None,
    )


def closing_row(say: Say, table: TableView) -> Row:
    """Make the buttons of a match that is over."""
    people = [one.person for one in table.sitters.values()]
    if people and all(one.forgotten for one in people) and not table.policy.scheduled:
        # The match was erased when its last player was forgotten.
        return ()
    rematch_button = Button(say("button-rematch"), rematch.id(table.id), Tone.GO)
    download = Button(say("button-download"), ids.DOWNLOAD.id(table.id))
    return row(
        rematch_button if table.policy.seating.open else None,
        *log_and_review_buttons(say, table),
        None if table.policy.visibility.sealed else download,
    )


def log_and_review_buttons(say: Say, table: TableView, *, on_hand: bool = False) -> Row:
    """Make the Log button, and Review once there is a deal that the reader may review."""
    counted = table.view is not None and bool(table.view.sheet.counts)
    # A phone holds three of a hand's tools to a line, and the log leads to the review too.
    busy = on_hand and table.view is not None and table.view.phase is Phase.PLAYING
    review = Button(say("button-review"), open_review.id(table.id, on_hand))
    return row(
        Button(say("button-log"), open_log.id(table.id, on_hand)),
        review if counted and table.may_review and not busy else None,
    )


@routes.answer(ids.DOWNLOAD)
async def download(env: "Env", request: Request, table: Table) -> None:
    state = table.state
    if not state.may_see(request.user_id, Secret.SEED, clock.now()):
        visibility = state.policy.visibility
        if until := visibility.secret_until:
            raise Refusal("refuse-still-secret", countdown=countdown(until))
        raise visibility.refusal or Refusal("refuse-not-over")
    deals = [[entry.move for entry in deal] for deal in await env.table_store.deals(state.id)]
    if not deals:
        raise Refusal("refuse-nothing-played")
    records = write_match(state.match.rules, state.match.seed, deals)
    file = Download(f"belote-{state.id}.jsonl", records.encode())
    await request.tell(message(request.say("download"), file))


@routes.answer(ids.SHOW_TABLE)
async def show_table(env: "Env", request: Request, table: Table) -> None:
    """Do nothing: outside a server, the click itself brings the token that revives the table."""


def lobby_message(table: TableView, style: Style) -> Message:
    """Show the lobby to the channel."""
    say = style.say
    if table.stage is Stage.CLOSED:
        return message(lines(obstacle_text(say, table), say("lobby-closed")))
    plates = nameplates(say, _with_invited_seated(table))
    draw = partial(lobby_picture, table.rules, plates, style, table.awaited_guests, table.avatars)
    words = partial(teams_text, say, _seat_names(say, table))
    title = say("lobby-rematch") if table.rematch_of else say("lobby-title", name=_host(say, table))
    return message(
        lines(
            f"### {title}", terms_line(say, table), house_line(say, table.rules, length_stated=True)
        ),
        Illustration(say, draw, _lobby_alt(say, table), words),
        lines(*_news(say, table), small(fairness(say, table))),
        *_lobby_rows(say, table),
    )


def waiting_hand(table: TableView, say: Say) -> Message:
    """Tell a person who has sat down that their cards will come here."""
    if table.stage is Stage.CLOSED:
        return message(lines(obstacle_text(say, table), say("lobby-closed")))
    if table.let_back:
        return message(say("lobby-let-back"))
    if table.sitter is None:
        return message(say("lobby-removed" if table.removed else "lobby-left"))
    names = Names(say, table)
    seated = ", ".join(names.seat(seat) for seat in table.sitters)
    facts = small(say("lobby-seated", names=seated), table.venue.channel_mention)
    teams = (
        teams_line(say, table)
        if table.gathering.as_drawn or table.sitters.keys() - {table.seat}
        else None
    )
    facts = lines(teams, _awaited_line(say, table), facts)
    if table.reader_is_host:
        told = say("lobby-you-deal" if table.shared else "lobby-you-deal-alone")
        return message(lines(told, facts), row(_deal(say, table), _leave(say, table)))
    if table.gathering.host_quiet and not table.rematch_onlooker:
        text = lines(say("lobby-you-may-deal", name=_host(say, table)), facts)
        return message(text, row(_deal(say, table), _leave(say, table)))
    return message(
        lines(say("lobby-wait", name=_host(say, table)), facts),
        row(_leave(say, table), Button(say("button-refresh"), ids.REFRESH.id(table.id))),
    )


def teams_line(say: Say, table: TableView) -> str:
    """Say who plays with whom, the host's team first."""
    expected = _with_invited_seated(table)
    names, own = Names(say, expected), host_seat(table).team

    def team(one: Team) -> str:
        people = [names.seat(seat) for seat in one.seats if seat in expected.sitters]
        if not people:
            return say("lobby-computers")
        return names.listed([*people, say("lobby-computer")][:2])

    return say("lobby-teams", first=team(own), second=team(own.other))


def _news(say: Say, table: TableView) -> list[str | None]:
    """Say what the lobby is waiting for, then in small print what its host has done."""
    gathering, host, names = table.gathering, _host(say, table), Names(say, table)
    full, quiet = len(table.sitters) == len(Seat), gathering.host_quiet
    needless = (full and quiet) or not table.shared
    invitation = None if needless else say("lobby-full" if full else "lobby-invitation")
    facts = []
    if table.rematch_of and not quiet:
        facts.append(say("lobby-host", name=host))
    if table.declined:
        who = names.listed([names.person(one) for one in table.declined])
        facts.append(say("lobby-declined", names=who))
    if table.rateable:
        facts.append(say("lobby-may-be-rated"))
    if gathering.as_drawn:
        facts.append(say("lobby-drawn", count=gathering.draws))
    if (until := gathering.waits_until) and until > table.now and not full:
        waits = say("lobby-waits", time=timestamp(until, "t"))
        facts.append(f"{waits} {say('lobby-calls-back')}" if table.venue.can_post else waits)
    return [
        _awaited_line(say, table) or invitation,
        say("lobby-anyone-deals", name=host) if quiet else None,
        *map(small, facts),
    ]


def _host(say: Say, table: TableView) -> str:
    return Names(say, _with_invited_seated(table)).seat(host_seat(table))


def _with_invited_seated(table: TableView) -> TableView:
    """Seat those whose seats are held too, so that they can be named."""
    missing = {seat: Sitter(person) for seat, person in table.awaited_guests.items()}
    return replace(table, sitters={**missing, **table.sitters})


def _awaited_line(say: Say, table: TableView) -> str | None:
    names = Names(say, _with_invited_seated(table))
    who = list(map(names.seat, table.awaited_guests))
    return say("lobby-missing", names=names.listed(who), count=len(who)) if who else None


def _seat_names(say: Say, table: TableView, plain: bool = False) -> dict[Seat, str]:
    names = Names(say, _with_invited_seated(table), plain=plain)
    held = {seat: say("lobby-held", name=names.seat(seat)) for seat in table.awaited_guests}
    return {seat: names.seat(seat) for seat in table.sitters} | held


def _lobby_alt(say: Say, table: TableView) -> str:
    who = _seat_names(say, table, plain=True)
    seats = (f"{say(f'seat-{seat}')} ({who.get(seat, say('lobby-free'))})" for seat in Seat)
    return say("lobby-alt", seats=", ".join(seats))


def _lobby_rows(say: Say, table: TableView) -> list[Row]:
    rules = Button(say("button-table-rules"), open_rules.id(table.id))
    if not table.shared:
        return [row(_leave(say, table), rules, _deal(say, table))]
    # A phone holds three to a line.
    return [
        _held_buttons(say, table),
        row(*_side_buttons(say, table), _leave(say, table)),
        row(rules, Button(say("button-host"), ids.HOST.id(table.id)), _deal(say, table)),
    ]


def _held_buttons(say: Say, table: TableView) -> Row:
    if not table.awaited_guests:
        return ()
    if not table.rematch_of:
        # In a server, these buttons are on the notice that pings the invited.
        return () if table.venue.can_post else invitation_buttons(say, table)
    return row(
        Button(say("button-my-seat"), rematch.id(table.rematch_of), Tone.MAIN),
        Button(say("button-free-seats"), free_seats.id(table.id)),
    )


def _side_buttons(say: Say, table: TableView) -> Row:
    """Make Partner and Opponent, each disabled once its seats are taken."""
    host = host_seat(table)
    # Those for whom a seat is held need no side's button, if they have their own above it.
    taken = {*table.sitters, *(table.awaited_guests if _held_buttons(say, table) else ())}

    def side(label: str, action: Action[[int]], seats: tuple[Seat, ...]) -> Button:
        full = taken.issuperset(seats)
        return Button(label, action.id(table.id), Tone.MAIN, disabled=full)

    return row(
        side(say("button-partner"), sit_as_partner, (host.partner,)),
        side(say("button-opponent"), sit_as_opponent, host.team.other.seats),
    )


def _deal(say: Say, table: TableView) -> Button:
    return Button(say("button-deal"), deal.id(table.id), Tone.GO)


def _leave(say: Say, table: TableView) -> Button:
    return Button(say("button-leave"), stand_up.id(table.id))
