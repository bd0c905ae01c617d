"""Refusing what would flood a server or the bot. Tables that are in play always go on."""

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.table.state import TableState
from bot.table.terms import Kind

TABLES_A_PERSON = 5
WATCHED_A_PERSON = 2
WATCHED_A_SERVER = 5
WATCHED_OVERALL = 20

# A hand must follow a click within a second, and waiting for a painter is only part of that.
_STRAINED_SECONDS = 0.5


def require_calm(request: Request) -> None:
    """Refuse someone who clicks or types faster than a person reads."""
    club = request.club
    if club.studio.paced and not club.room.rations.requests.take(request.user_id):
        raise Refusal("refuse-too-fast")


def require_space(request: Request, kind: Kind) -> None:
    """Refuse one more table of this kind, if it would pass a limit or slow the others down."""
    club = request.club
    if club.studio.paced and club.studio.painters.delay > _STRAINED_SECONDS:
        raise Refusal("refuse-full-house")
    if kind is Kind.DAILY:
        return
    tables = [table.state for table in club.room.public_tables]
    alike = [state for state in tables if state.kind is kind]
    own = sum(_is_at(state, request.user_id) for state in alike)
    if kind is Kind.WATCH:
        _below(own, WATCHED_A_PERSON, "refuse-own-watched")
        _below(_in_server(alike, request), WATCHED_A_SERVER, "refuse-server-watched")
        _below(len(alike), WATCHED_OVERALL, "refuse-all-watched")
    else:
        _below(own, TABLES_A_PERSON, "refuse-own-tables")
    _below(_in_server(tables, request), club.settings.max_server_tables, "refuse-server-tables")
    _below(len(tables), club.settings.max_tables, "refuse-full-house")


def count_opening(request: Request) -> None:
    """Refuse someone who keeps opening and closing tables, as each is a public message."""
    club = request.club
    if club.studio.paced and not club.room.rations.openings.take(request.user_id):
        raise Refusal("refuse-many-openings")


def _is_at(state: TableState, user_id: int) -> bool:
    if state.kind is Kind.WATCH:
        return state.host == user_id
    return any(one.person.id == user_id and not one.away for one in state.sitters.values())


def _in_server(tables: list[TableState], request: Request) -> int:
    return sum(state.guild_id == request.guild_id for state in tables)


def _below(count: int, most: int, key: str) -> None:
    if count >= most:
        raise Refusal(key, most=most)
