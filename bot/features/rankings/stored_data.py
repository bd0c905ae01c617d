"""What the rankings keep of people and servers."""

from bot.features.rankings.standings import MEMBERS_ONLY
from bot.features.routes import Routes
from bot.store.personal_data import StoredData

_OWN_PARTNERS = (
    "FROM partners WHERE user_id = :user"
    " AND guild_id IN (SELECT guild_id FROM careers WHERE user_id = :user)"
    " ORDER BY guild_id, partner_id LIMIT :most"
)
_KEY = "guild_id, board, user_id"
_NO_PLACE_KEPT = (
    f"(board IN {MEMBERS_ONLY}"
    " OR guild_id IN (SELECT guild_id FROM absentees WHERE user_id = :user AND removed))"
)

_DATA = StoredData(
    person_batches=(
        f"DELETE FROM standings WHERE ({_KEY}) IN"
        f" (SELECT {_KEY} FROM standings WHERE user_id = :user AND {_NO_PLACE_KEPT} LIMIT :most)",
        # Each board numbers its own forgotten lines, so nothing ties one to another board's.
        # Seasons do so themselves, as they must find the line again after a void.
        "UPDATE standings AS own SET user_id = (SELECT min(min(user_id), 0) - 1 FROM standings"
        f" WHERE guild_id = own.guild_id AND board = own.board) WHERE ({_KEY}) IN"
        f" (SELECT {_KEY} FROM standings WHERE user_id = :user AND NOT {_NO_PLACE_KEPT}"
        " AND board NOT LIKE 'season %' LIMIT :most)",
        # Each pair is stored twice, and the partner's row is found through the person's own.
        "DELETE FROM partners WHERE (guild_id, user_id, partner_id) IN"
        f" (SELECT guild_id, partner_id, user_id {_OWN_PARTNERS})",
        "DELETE FROM partners WHERE (guild_id, user_id, partner_id) IN"
        f" (SELECT guild_id, user_id, partner_id {_OWN_PARTNERS})",
    ),
    person_tables=("absentees", "careers", "inherited_ratings"),
    server_tables=(
        ("standings", "board, user_id"),
        ("partners", "user_id, partner_id"),
        ("careers", "user_id"),
        ("absentees", "user_id"),
        ("inherited_ratings", "user_id"),
        ("rating_resets", "era"),
        ("rating_replays", "guild_id"),
        ("sanctions", "kind, mark"),
    ),
)
routes = Routes(data=[_DATA])
