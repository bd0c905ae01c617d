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
        "SELECT tournament_id, rank, guild_id, season, coalesce(line, user_id)"
        " FROM tournament_placings LEFT JOIN season_tournaments USING (tournament_id)"
        " LEFT JOIN tournament_people USING (tournament_id, entrant)"
        " LEFT JOIN former_entrants USING (tournament_id, entrant) WHERE rounds AND NOT away"
    )
    points = Counter()
    for tournament, rank, guild_id, season, user_id in placings:
        behind = sum(other[0] == tournament and other[1] > rank for other in placings)
        points[guild_id, f"season {season}", user_id] += 1 + behind
    return dict(points)
