"""Tournaments: signing up, playing a round, and what must hold of them at every moment."""

from collections import Counter
from fractions import Fraction

from engine import Seat
from tests.monkey.features.play import play_turn
from tests.monkey.parts import Fault, Part

part = Part(
    options={
        "name": ["Vendredi", "**Cup** <@1>"],
        "when": ["in 1 minute", "in 11 minutes", "21h", "vendredi 20h30", "tomorrow 9pm"],
        "rounds": [1, 2, 3],
    },
    last_words={"refuse-tournament-cancelled", "refuse-tournament-finished"},
)

_MOST_TURNS = 200
_CHANGES = ("ask", "length", "no-time", "keep-time")
_RULES = ("rule-set", "rule", "rules-reset")
_OF_A_SIGN_UP = {
    f"tournament-{one}"
    for one in (
        *("start", "invite", "accept", "decline", "alone", "again", "announce", "change", "rules"),
        *_CHANGES,
        *_RULES,
    )
}
_UNTIL_THE_END = _OF_A_SIGN_UP | {
    f"tournament-{one}"
    for one in (
        "join",
        "leave",
        "table",
        "watch",
        "organise",
        "cancel",
        "pause",
        "ask-pair",
        "pair",
    )
}
_TYPED = ["in 3 minutes", "vendredi 20h30", "samedi 2h", "21h\ntomorrow 9pm", "**Cup** <@1>", " "]
# The five minutes' wait for anybody after a break, and a margin.
_LONGEST_BREAK = 6 * 60
_IN_PLAY = (
    "NOT stage IN ('closed', 'finished', 'stopped')"
    " AND id IN (SELECT table_id FROM tournament_tables WHERE tournament_id = ?)"
)


async def press(monkey, person, action, key):
    """Press a newest button in sight for this action of this tournament, and fill in any form."""
    for frame in reversed(monkey.servers.sees(person)):
        offered = frame.offers(f"tournament-{action}")
        if control := monkey.pick(one for one in offered if one.arguments[0] == str(key)):
            await monkey.click(person, frame, control)
            if action == "ask" and (request := monkey.requests[0]).record.modal:
                await monkey.fill_in(request, monkey.pick(_TYPED))
            return


async def begin(monkey, count, planning=(), **options):
    """Create a tournament, have so many join and come to their tables, and return its id."""
    guild = monkey.pick(monkey.servers.guilds)
    manager, *_ = members = monkey.servers.members(guild.id)
    [(before,)] = monkey.stored.sql("SELECT coalesce(max(id), 0) FROM tournaments")
    channel = monkey.pick(monkey.servers.channels(guild, threads=False))
    drawn = {"format": monkey.pick(["concours", "melee"]), "duplicate": monkey.pick([True, False])}
    await monkey.type(manager, "belote tournament create", channel, deals=1, **drawn | options)
    [(key,)] = monkey.stored.sql("SELECT max(id) FROM tournaments WHERE id > ?", before)
    if key is None:
        await _make_room(monkey, manager)
        return None
    people = monkey.chance.sample(members, count)
    for person in people:
        await press(monkey, person, "join", key)
    for action in planning:
        await press(monkey, manager, action, key)
    await press(monkey, manager, "start", key)
    if "when" in options:
        # It asks before starting ahead of time.
        await press(monkey, manager, "start", key)
    for person in people:
        await press(monkey, person, "table", key)
    return key


async def _make_room(monkey, manager):
    query = "SELECT id FROM tournaments WHERE guild_id = ? AND ended_at IS NULL"
    for (key,) in monkey.stored.sql(query, manager.guild.id):
        for action in ("organise", "ask-cancel", "cancel"):
            await press(monkey, manager, action, key)


async def play(monkey, key, turns=_MOST_TURNS):
    """Take turns at a tournament's tables, for as long as any is in play."""
    for _ in range(turns):
        if not (table := monkey.pick(monkey.stored.tables(_IN_PLAY, key))):
            return
        if not await play_turn(monkey, table.id):
            await monkey.wait(121)


@part.move(1)
async def hold_a_tournament(monkey):
    await begin(monkey, monkey.chance.randint(2, 4), rounds=monkey.pick([1, 2, 3]))


@part.move(3)
async def take_part(monkey):
    """Someone comes, late or again, and the tables move on."""
    query = "SELECT id, guild_id FROM tournaments WHERE ended_at IS NULL"
    if found := monkey.pick(monkey.stored.sql(query)):
        key, guild_id = found
        person = monkey.pick(monkey.servers.members(guild_id))
        for action in ("join", "table"):
            await press(monkey, person, action, key)
        await play(monkey, key, monkey.pick([2, 8, 40]))


@part.move(3)
async def organise(monkey):
    """An organiser uses their panel, before the start or during the rounds."""
    found = monkey.pick(
        monkey.stored.sql(
            "SELECT id, guild_id, user_id FROM tournaments JOIN tournament_people"
            " ON tournament_id = id AND entrant = 0 WHERE ended_at IS NULL"
        )
    )
    if found is None:
        await monkey.type(monkey.anyone(), "belote tournament create", when="21h", deals=1)
        return
    key, guild_id, user_id = found
    ways = [
        ("change", *monkey.chance.choices(_CHANGES, [4, 2, 1, 1], k=3)),
        ("change", "rules", *monkey.chance.choices(_RULES, [2, 4, 1], k=3)),
        ("ask-pair", "pair-first", "pair"),
        ("announce",),
        ("pause",),
    ]
    for person in monkey.servers.members(guild_id):
        for action in ("organise", *monkey.pick(ways)) if person.id == user_id else ():
            await press(monkey, person, action, key)


@part.move(0.5)
@part.goal(
    "an edited tournament is played by its house rules",
    "SELECT 1 FROM tournaments JOIN tournament_tables ON tournament_id = id"
    " WHERE last_edit NOT NULL AND plan ->> 'house_rules' != '{}' AND result NOT NULL",
)
async def plan_an_evening(monkey):
    ways = ("change", "ask", "ask", "change", "rules", "rule-set", "rule", "rule")
    await play(
        monkey, await begin(monkey, 2, ("organise", "announce", *ways), rounds=1, when="21h")
    )


@part.move(0.5)
@part.goal(
    "a weekly's pair signs up again with one tap",
    "SELECT 1 FROM tournaments JOIN tournament_entrants ON tournament_id = id"
    " WHERE series_id AND partner GROUP BY id HAVING sum(reassigned) = 1",
)
async def keep_a_pair(monkey):
    """A pair is made by hand, the evening is paused and called off, and the pair comes back."""
    if key := await begin(monkey, 4, rounds=2, format="concours", weekly=True):
        [(guild_id,)] = monkey.stored.sql("SELECT guild_id FROM tournaments WHERE id = ?", key)
        manager, *_ = members = monkey.servers.members(guild_id)
        for action in ("organise", "ask-pair", "pair-first", "pair", "pause"):
            await press(monkey, manager, action, key)
        await play(monkey, key, monkey.pick([0, 0, 60]))
        await press(monkey, manager, "organise", key)
        await press(monkey, manager, "ask-cancel", key)
        await press(monkey, manager, "cancel", key)
        for (following,) in monkey.stored.sql(
            "SELECT id FROM tournaments WHERE previous_id = ?", key
        ):
            for person in members:
                await press(monkey, person, "again", following)


@part.goal("a tournament is played to its podium", "SELECT 1 FROM tournament_placings")
async def play_a_tournament(monkey):
    await play(monkey, await begin(monkey, 2, rounds=1))


@part.check
def placings_add_up_from_the_moves(monkey):
    sql = monkey.stored.sql
    for key, user_id, *placed in sql(
        "SELECT tournament_id, user_id, points, margin FROM tournament_placings"
        " JOIN tournament_people USING (tournament_id, entrant)"
    ):
        points = margin = voided = 0
        counted = sql(
            "SELECT DISTINCT round FROM tournament_tables WHERE tournament_id = ? AND NOT voided",
            key,
        )
        for table_id, seat, number, void in sql(
            "SELECT table_id, seat, round, voided FROM tournament_tables"
            " JOIN sitters USING (table_id) WHERE tournament_id = ? AND user_id = ?",
            *(key, user_id),
        ):
            if void:
                voided += (number,) in counted
                continue
            total, team = monkey.stored.table(table_id).match.sheet.total, Seat(seat).team
            points, margin = points + total[team], margin + total[team] - total[team.other]
        # A voided round counts as their average in the others.
        weight = Fraction(len(counted), len(counted) - voided)
        points, margin = round(points * weight), round(margin * weight)
        if placed != [points, margin]:
            yield Fault("wrong board", "placings", f"{key}: {placed}, not {[points, margin]}")


@part.check
def rounds_are_fair(monkey):
    for what, query in {
        "someone has two seats in a round": (
            "SELECT tournament_id, round FROM tournament_tables JOIN sitters USING (table_id)"
            " WHERE user_id > 0 GROUP BY 1, 2, user_id HAVING count(*) > 1"
        ),
        "a table plays other rules than its tournament's": (
            "SELECT table_id FROM tournaments"
            " JOIN tournament_tables ON tournament_id = tournaments.id"
            " JOIN tables ON tables.id = table_id, json_each(plan, '$.rules') AS rule"
            " WHERE rules ->> 'deal_limit' != plan ->> 'deals' OR rules ->> rule.key != rule.value"
            " AND rule.key NOT IN ('deal_limit', 'duplicate', 'litige')"
        ),
        "a friendly one has a prize or a season": (
            "SELECT id FROM tournaments WHERE plan ->> 'friendly'"
            " AND (plan ->> 'role_id' OR id IN (SELECT tournament_id FROM season_tournaments))"
        ),
        "a round is due in a pause": "SELECT id FROM tournaments WHERE paused AND next_round_at",
        "a duplicate table has other cards": (
            "SELECT tournament_id, round FROM tournament_tables JOIN tables ON id = table_id"
            " JOIN tournament_rounds one USING (tournament_id, round)"
            " WHERE kind = 'duplicate' AND tables.seed != one.seed"
        ),
    }.items():
        if found := monkey.stored.sql(query):
            yield Fault("wrong round", what, str(found))


@part.screen_check
def a_round_follows_the_last(monkey):
    now = monkey.env.now().timestamp()
    # When each was last seen paused.
    paused_at = monkey.notes.setdefault("paused", {})
    for key, ended_at, paused in monkey.stored.sql(
        "SELECT id, one.ended_at, paused FROM tournaments"
        " JOIN tournament_rounds one ON id = tournament_id"
        " WHERE status = 'playing' GROUP BY id HAVING round = max(round)"
    ):
        if paused:
            paused_at[key] = now
        if ended_at is None:
            if not monkey.stored.tables(_IN_PLAY, key):
                yield Fault("stuck table", "a round has no table in play", f"tournament {key}")
        elif (
            now - max(ended_at, paused_at.get(key, 0), monkey.started_at.timestamp())
            > _LONGEST_BREAK
        ):
            yield Fault("stuck table", "a break never ends", f"tournament {key}")


@part.screen_check
def its_messages_are_current(monkey):
    statuses, posted = dict(monkey.stored.sql("SELECT id, status FROM tournaments")), Counter()
    for frame in monkey.servers.frames():
        controls = [one for one in frame.controls if one.action.startswith("tournament-")]
        if not (controls and monkey.servers.in_reach(frame)):
            continue
        for control in controls:
            status = statuses.get(int(control.arguments[0])) if control.arguments else "sign-up"
            if control.action in {"sign-up": (), "playing": _OF_A_SIGN_UP}.get(
                status, _UNTIL_THE_END
            ):
                yield Fault("dead button", f"{control.action} once {status}", str(frame))
        if not frame.reader and frame.offers("tournament-organise", "tournament-export"):
            posted[controls[0].arguments[0]] += 1
    if twice := [key for key, count in posted.items() if count > 1]:
        yield Fault("wrong round", "a tournament has two messages", str(twice))
