"""The rating board equals what openskill makes of the stored results, as docs/ratings.md tells."""

from openskill.models import PlackettLuce

from tests.monkey.parts import Fault, Part

part = Part()

_MODEL = PlackettLuce()
_NEWCOMER, _COMPUTER = (_MODEL.mu, _MODEL.sigma), (_MODEL.mu, 1.0)
_POINTS_PER_MU = 40


@part.check
def ratings_follow_from_the_results(monkey):
    # Kept as the run goes, since the rating that a forgotten opponent had is stored nowhere.
    ratings, counted = monkey.notes.setdefault("ratings", ({}, set()))
    rated = monkey.stored.sql(
        "SELECT guild_id, user_id FROM sitters JOIN rated_matches USING (table_id)"
        " WHERE won IS NOT NULL"
    )
    for forgotten in ratings.keys() - set(rated):
        del ratings[forgotten]
    for (table_id,) in monkey.stored.sql("SELECT table_id FROM rated_matches ORDER BY number"):
        if table_id not in counted:
            counted.add(table_id)
            ratings.update(_after(monkey.stored.table(table_id), ratings))
    expected = {(*key, round(mu * _POINTS_PER_MU)) for key, (mu, _) in ratings.items()}
    board = monkey.stored.sql(
        "SELECT guild_id, user_id, score FROM standings WHERE board = 'rating'"
    )
    if expected != set(board):
        yield Fault("wrong board", "ratings", f"expected {sorted(expected)}, found {board}")


def _after(table, ratings):
    founders = {seat: row for seat, row in table.sitters.items() if row["first_deal"] == 1}
    keys = {seat: (table.guild_id, row["user_id"]) for seat, row in founders.items()}
    before = {seat: ratings.get(key, _NEWCOMER) for seat, key in keys.items()}
    after = {}
    for seat, row in founders.items():
        if row["user_id"] > 0 and row["won"] is not None:
            sides = (seat, seat.partner), seat.team.other.seats
            teams = [[_MODEL.rating(*before.get(one, _COMPUTER)) for one in side] for side in sides]
            lost = not (row["won"] or row["drawn"])
            new = _MODEL.rate(teams, ranks=[int(lost), int(row["won"])])[0][0]
            (mu, sigma), share = before[seat], row["rating_share"]
            change = min(new.mu - mu, -1 / _POINTS_PER_MU) if lost else new.mu - mu
            after[keys[seat]] = mu + share * change, sigma + share * (new.sigma - sigma)
    return after
