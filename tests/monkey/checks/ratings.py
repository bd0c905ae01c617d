"""The rating board equals what openskill makes of the stored results, as docs/ratings.md tells."""

from openskill.models import PlackettLuce

from tests.monkey.features.moderation import STANDING
from tests.monkey.parts import Fault, Part

part = Part()

_MODEL = PlackettLuce()
_NEWCOMER, _COMPUTER = (_MODEL.mu, _MODEL.sigma), (_MODEL.mu, 1.0)
_POINTS_PER_MU = 40


@part.check
def ratings_follow_from_the_results(monkey):
    guilds = (guild.id for guild in monkey.servers.guilds)
    ratings = {key: one for guild_id in guilds for key, one in _replay(monkey, guild_id).items()}
    expected = {(*key, round(mu * _POINTS_PER_MU)) for key, (mu, _) in ratings.items()}
    board = monkey.stored.sql(
        "SELECT guild_id, user_id, score FROM standings WHERE board = 'rating'"
    )
    if expected != set(board):
        yield Fault("wrong board", "ratings", f"expected {sorted(expected)}, found {board}")


def _replay(monkey, guild_id):
    sql, ratings = monkey.stored.sql, {}
    resets = [target for (target,) in sql(f"{STANDING} AND kind = 'reset'", guild_id)]
    for (table_id,) in sql(
        "SELECT table_id FROM rated_matches WHERE guild_id = ? AND era >= ? ORDER BY number",
        *(guild_id, max(resets, default=0)),
    ):
        if not (table := monkey.stored.table(table_id)).voided:
            ratings.update(_after(table, ratings))
    return ratings


def _after(table, ratings):
    original_sitters = {seat: row for seat, row in table.sitters.items() if row["first_deal"] == 1}
    keys = {seat: (table.guild_id, row["user_id"]) for seat, row in original_sitters.items()}
    before = {seat: ratings.get(key, _NEWCOMER) for seat, key in keys.items()}
    # A forgotten person's earlier matches no longer say who played them.
    forgotten = {seat: row for seat, row in original_sitters.items() if row["user_id"] <= 0}
    before |= {seat: (row["mu_before"], row["sigma_before"]) for seat, row in forgotten.items()}
    after = {}
    for seat, row in original_sitters.items():
        if row["user_id"] > 0 and row["won"] is not None:
            sides = (seat, seat.partner), seat.team.other.seats
            teams = [[_MODEL.rating(*before.get(one, _COMPUTER)) for one in side] for side in sides]
            lost = not (row["won"] or row["drawn"])
            new = _MODEL.rate(teams, ranks=[int(lost), int(row["won"])])[0][0]
            (mu, sigma), share = before[seat], row["rating_share"]
            change = min(new.mu - mu, -1 / _POINTS_PER_MU) if lost else new.mu - mu
            after[keys[seat]] = mu + share * change, sigma + share * (new.sigma - sigma)
    return after
