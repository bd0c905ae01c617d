"""A season's board equals what its tournaments' placings add up to."""

from collections import Counter

from tests.monkey.parts import Fault, Part

part = Part()


@part.check
def stored_seasons_add_up(monkey):
    query = "SELECT guild_id, board, user_id, score FROM standings WHERE board LIKE 'season %'"
    stored = {tuple(key): score for *key, score in monkey.stored.sql(query)}
    if stored != (points := season_points(monkey)):
        yield Fault("wrong board", "seasons", f"{points}, not {stored}")


def season_points(monkey):
    """Return the points by server, board and person. A forgotten one has a line's number."""
    placings = monkey.stored.sql(
        "SELECT tournament_id, rank, tournaments.guild_id, season, coalesce(line, user_id)"
        " FROM tournament_placings JOIN tournaments ON id = tournament_id"
        " LEFT JOIN season_tournaments USING (tournament_id)"
        " LEFT JOIN tournament_people USING (tournament_id, entrant)"
        " LEFT JOIN former_entrants USING (tournament_id, entrant) WHERE rounds AND NOT away"
        " AND plan ->> 'friendly' IS NOT 1"
    )
    points = Counter()
    for tournament, rank, guild_id, season, user_id in placings:
        behind = sum(other[0] == tournament and other[1] > rank for other in placings)
        points[guild_id, f"season {season}", user_id] += 1 + behind
    # Someone whose every round was voided has no placing, and keeps the point for playing.
    for guild_id, season, user_id in monkey.stored.sql(
        "SELECT whole.guild_id, season, coalesce(line, user_id) FROM tournaments AS whole"
        " JOIN season_tournaments AS counted ON counted.tournament_id = whole.id"
        " JOIN tournament_tables AS one ON one.tournament_id = whole.id"
        " JOIN json_each(one.result, '$.moves') AS made"
        " LEFT JOIN tournament_people AS p ON (p.tournament_id, p.entrant) = (whole.id, 0 + key)"
        " LEFT JOIN former_entrants AS f ON (f.tournament_id, f.entrant) = (whole.id, 0 + key)"
        " WHERE NOT whole.voided AND 0 + key NOT IN (SELECT value FROM json_each(left_out))"
        " GROUP BY whole.id, key"
        " HAVING min(one.voided OR NOT json_array_length(one.result, '$.deals'))"
        " AND sum(json_extract(made.value, '$[0]') - json_extract(made.value, '$[1]')) >= 0"
    ):
        points[guild_id, f"season {season}", user_id] += 1
    return dict(points)
