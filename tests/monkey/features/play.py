"""Live tables: lobbies, moves, seat requests and rematches."""

from tests.monkey.features.anything import press_once_seen
from tests.monkey.internals import LANGUAGES
from tests.monkey.parts import Part

part = Part(
    options={"target": [101, 101, 102, 501, 5000], "deals": [1, 1, 2, 4, 24]},
    claims={
        "refuse-ended": lambda table: table is None or table.ended,
        "refuse-not-over": lambda table: table and table.stage not in ("finished", "stopped"),
        "refuse-aside": lambda table: table and table.stage == "aside",
        "refuse-no-such-table": lambda table: table is None,
        "refuse-already-dealt": lambda table: table and table.stage not in ("lobby", "closed"),
    },
    repeatable={"deal"},
    quiet={"pick"},
    last_words={
        "refuse-unknown-button",
        "refuse-ended",
        "refuse-request-gone",
        "refuse-rated-seats",
    },
)

_MOST_TURNS = 600
_RESUME = [say("button-resume") for say in LANGUAGES]
_FINISHED = "SELECT 1 FROM tables WHERE kind = 'live' AND stage = 'finished'"


@part.dead("partner", "opponent", "deal", "stand-up", "free-seats", "table-rules")
def lobby_is_over(table, control, frame):
    return table is None or table.stage != "lobby"


@part.dead("move", "pick")
def position_has_passed(table, control, frame):
    return table is None or table.stage != "playing" or control.arguments[1:3] != table.position


@part.dead("join", "ask-seat", "admit", "decline", "leave", "stop")
def table_is_over(table, control, frame):
    return table is None or table.ended


@part.dead("refresh")
def nothing_more_will_show(table, control, frame):
    return table is None or (table.ended and not table.sealed)


@part.dead("hand")
def nudge_is_over(table, control, frame):
    if frame.pings and any(label in frame.labels for label in _RESUME):
        return table is None or table.stage != "aside"
    is_nudge = frame.pings and "<t:" in frame.text
    return table is None or (is_nudge and table.awaited not in frame.pings)


async def open_lobby(monkey, host, **options):
    """Start a table, in a thread if the channel is taken, and return its id."""
    before = monkey.stored.sql("SELECT coalesce(max(id), 0) FROM tables")[0][0]
    channel = monkey.pick(monkey.servers.channels(host.guild, threads=False))
    await monkey.type(host, "belote start", channel, **options)
    if any(frame.offers("thread") for frame in monkey.servers.changes):
        await monkey.press(host, "thread")
    opened = monkey.stored.tables("id > ? AND host = ?", before, host.id)
    return opened[0].id if opened else None


async def deal(monkey, sides, **options):
    """Deal a table with a guest on each of these sides, and return its id."""
    members = monkey.servers.members(monkey.pick(monkey.servers.guilds).id)
    host, *guests = monkey.chance.sample(members, 1 + len(sides))
    if table_id := await open_lobby(monkey, host, **options):
        for guest, side in zip(guests, sides, strict=True):
            await monkey.press(guest, side, table=table_id)
        await monkey.press(host, "deal", table=table_id)
    return table_id


async def play_turn(monkey, table_id):
    """Make the move that a table is waiting for, or wait for it. Tell whether it is in play."""
    table = monkey.stored.table(table_id)
    if table is None or table.stage != "playing":
        return False
    if table.awaited is None:
        reader = monkey.servers.member(table.guild_id, table.lone_reader)
        if not (reader and await monkey.press(reader, "next-deal", table=table_id)):
            await monkey.wait(6)
        return True
    person = monkey.servers.member(table.guild_id, table.awaited)
    for frame in reversed(monkey.servers.sees(person)):
        moves = [one for one in frame.offers("move", "pick") if one.table == table_id]
        if moves and moves[0].arguments[1:3] == table.position:
            # Taking at random loses so heavily that matches would all look alike.
            passes = [one for one in moves if one.id.endswith(":pass")]
            await monkey.click(person, frame, monkey.pick(moves + passes * max(2, len(moves) // 2)))
            return True
    if not await monkey.press(person, "refresh", "hand", table=table_id):
        await monkey.type(person, "belote hand")
    return True


async def play_out(monkey, table_id):
    """Play a match to its end, with now and then a stray click."""
    for _ in range(_MOST_TURNS):
        if not await play_turn(monkey, table_id):
            break
        if monkey.chance.random() < 0.02:
            await press_once_seen(monkey)
    await monkey.wait(10)


@part.move(4)
async def gather(monkey):
    sides = monkey.chance.sample(["opponent", "opponent", "partner"], monkey.chance.randint(0, 3))
    await deal(monkey, sides, target=monkey.pick([101, 101, 501]))


@part.move(7)
async def play_a_little(monkey):
    if table := monkey.pick(monkey.stored.tables("stage = 'playing' AND kind != 'watch'")):
        for _ in range(monkey.pick([1, 2, 4, 12])):
            await play_turn(monkey, table.id)


@part.move(0.7)
async def finish_a_short_match(monkey):
    tables = monkey.stored.tables("stage = 'playing' AND kind = 'live'")
    if table := monkey.pick(one for one in tables if one.match.rules.target < 501):
        await play_out(monkey, table.id)


@part.move(3)
async def ask_for_a_seat(monkey, table_id=None, answers=("admit", "decline", None)):
    tables = monkey.stored.tables("stage = 'playing' AND kind = 'live'")
    if table := monkey.pick(one for one in tables if table_id in (None, one.id)):
        members = monkey.servers.members(table.guild_id)
        person = monkey.pick(one for one in members if not table.seat_of(one.id))
        if person and await monkey.press(person, "join", table=table.id):
            if any(frame.offers("ask-seat") for frame in monkey.servers.changes):
                await monkey.press(person, "ask-seat", table=table.id)
            host, answer = monkey.servers.member(table.guild_id, table.host), monkey.pick(answers)
            if host and answer:
                await monkey.press(host, answer, table=table.id)


@part.move(2)
async def ask_for_a_rematch(monkey, table_id=None):
    """Have the old players, and perhaps an onlooker, press Rematch in any order, then deal."""
    tables = monkey.stored.tables("stage IN ('finished', 'stopped') AND kind = 'live'")
    if not (table := monkey.pick([one for one in tables if table_id in (None, one.id)][-3:])):
        return
    members = monkey.servers.members(table.guild_id)
    keen = [one for one in members if table.seat_of(one.id) or monkey.chance.random() < 0.2]
    for person in monkey.chance.sample(keen, len(keen)):
        await monkey.press(person, "rematch", table=table.id)
        if any(one.action.endswith("thread") for f in monkey.servers.changes for one in f.controls):
            await monkey.press(person, "thread", "rematch-thread")
    for lobby in monkey.stored.tables("rematch_of = ? AND stage = 'lobby'", table.id):
        if host := monkey.servers.member(lobby.guild_id, lobby.host):
            await monkey.press(host, "deal", table=lobby.id)


@part.goal("a rated match is played to its end", f"{_FINISHED} AND rated")
async def play_a_rated_match(monkey):
    await play_out(monkey, await deal(monkey, ["opponent"], rules="classic", target=501))


@part.goal(
    "a finished match has its rematch dealt",
    f"{_FINISHED} AND id IN (SELECT rematch_of FROM tables WHERE stage = 'playing')",
)
async def play_a_rematch(monkey):
    table_id = await deal(monkey, [monkey.pick(["partner", "opponent"])], target=101)
    await play_out(monkey, table_id)
    await ask_for_a_rematch(monkey, table_id)


@part.goal(
    "an onlooker is given a seat, and plays from it",
    "SELECT 1 FROM sitters JOIN moves USING (table_id, seat)"
    " WHERE first_deal > 1 AND author = 'person'",
)
async def bring_in_an_onlooker(monkey):
    table_id = await deal(monkey, [], target=501)
    await ask_for_a_seat(monkey, table_id, answers=["admit"])
    for _ in range(14):
        await play_turn(monkey, table_id)
