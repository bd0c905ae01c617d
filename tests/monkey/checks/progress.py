"""No table is stuck: each moves, or times out, and whoever it waits for can play."""

from datetime import timedelta

from tests.monkey.features.accidents import DAY
from tests.monkey.features.play import open_lobby
from tests.monkey.parts import Fault, Part

part = Part()

# The longest that docs/playing.md and docs/organising.md allow, with a margin.
_COMPUTER = timedelta(seconds=60)
_TURN = timedelta(seconds=310)
_IDLE = timedelta(minutes=11)
_SWEEP = timedelta(minutes=61)
_OPEN = "stage IN ('lobby', 'playing')"


@part.check
def open_tables_move(monkey):
    now, before, after = monkey.env.now(), monkey.notes.get("progress", {}), {}
    clicked = {request.control.table for request in monkey.requests if request.control}
    for table in monkey.stored.tables(_OPEN):
        mark = (table.stage, table.channel_id, table.position, table.present)
        old_mark, since = before.get(table.id, (None, now))
        # A click may rightly wind a clock up, but never holds a computer back.
        wound = table.id in clicked and (
            table.awaited or table.lone_reader or not table.present or table.stage == "lobby"
        )
        since = now if mark != old_mark or wound else max(since, monkey.started_at)
        after[table.id] = mark, since
        patience, what = _patience(table, since)
        if now - since > patience:
            yield Fault("stuck table", what, f"{table}, since {since}")
    monkey.notes["progress"] = after


@part.screen_check
def the_awaited_hand_offers_the_legal_moves(monkey):
    now = monkey.env.now().timestamp()
    in_reach = [
        one for one in monkey.servers.frames() if one.is_hand and monkey.servers.in_reach(one)
    ]
    for table in monkey.stored.tables("stage = 'playing' AND coalesce(closes_at > ?, 1)", now):
        if not (person := monkey.servers.member(table.guild_id, table.awaited)):
            continue
        hands = [one for one in in_reach if (one.table, one.reader) == (table.id, person.id)]
        if hands and not any(_offers_the_legal_moves(hand, table) for hand in hands):
            detail = f"{table} at {table.position}: {person.name} has the {hands[-1]}"
            yield Fault("stuck table", "a hand doesn't offer its moves", detail)


@part.screen_check
def a_count_that_waits_offers_the_next_deal(monkey):
    now = monkey.env.now().timestamp()
    for table in monkey.stored.tables("stage = 'playing' AND coalesce(closes_at > ?, 1)", now):
        hands = [
            one
            for one in monkey.servers.frames()
            if one.is_hand and one.table == table.id and one.reader == table.lone_reader
            if monkey.servers.in_reach(one)
        ]
        if hands and not any(hand.offers("next-deal") for hand in hands):
            yield Fault("stuck table", "a count offers no next deal", f"{table}: {hands[-1]}")


@part.ending
async def left_alone_every_table_ends(monkey):
    await monkey.wait(2 * 3600)
    await monkey.restart(down=3 * DAY)
    await monkey.wait(2 * 3600)
    # Duels and weeks are given back the time that the bot was down.
    if ends := [one.deadline for one in monkey.stored.tables(f"{_OPEN} AND closes_at > 1e99")]:
        await monkey.wait(max(0, max(ends) - monkey.env.now().timestamp()) + 60)
    for table in monkey.stored.tables(f"{_OPEN} OR stage = 'aside' AND rated"):
        monkey.fail(Fault("stuck table", "it outlasts three days of silence", str(table)))
    for guild in monkey.servers.guilds:
        if not await open_lobby(monkey, monkey.servers.members(guild.id)[0]):
            monkey.fail(Fault("stuck table", "no new table can be opened", guild.name))


def _offers_the_legal_moves(hand, table):
    """A bid takes two taps: a hand has all the trumps, and may have a page of the values of one."""
    controls, legal = hand.offers("move", "pick"), set(map(str, table.match.deal.legal))
    moves, picks = (
        {"".join(one.arguments[3:]) for one in hand.offers(action)} for action in ("move", "pick")
    )
    if any(one.arguments[1:3] != table.position for one in controls):
        return False
    bids = {one for one in legal if one[:-1].isdigit() and len(one) > 2}
    by_trumps = {bid[-1]: {one for one in bids if one[-1] == bid[-1]} for bid in bids}
    calls, all_trumps = legal - bids, set(by_trumps)
    screens = [(calls, all_trumps)]
    for trumps, values in by_trumps.items():
        low = {one for one in values if int(one[:-1]) < 160}
        high = {one for one in values if 160 < int(one[:-1]) < 250}
        pages = [(high, {f"{trumps}1"}), (low, {f"{trumps}0"})] if low and high else [(set(), ())]
        screens += [(calls | values - hidden, {*all_trumps, "", *turn}) for hidden, turn in pages]
    return (moves, picks) in screens


def _patience(table, since):
    if table.stage == "lobby" and "waits_until" in (table.gathering or ""):
        return _SWEEP, "a lobby outlasts its hour"
    if table.stage == "lobby":
        return _IDLE, "a lobby never closes"
    if table.kind == "watch":
        return _IDLE, "a watched game neither moves nor ends"
    awaited = table.awaited or table.lone_reader
    if table.closes_at and (awaited or table.deadline <= since.timestamp()):
        left = timedelta(seconds=max(0, table.deadline - since.timestamp()))
        return left + _SWEEP, "an attempt outlasts its challenge"
    if awaited is None:
        return _COMPUTER, "the computers don't play"
    if len(table.present) > 1:
        late = "late" in (table.gathering or "") and table.deal == 1
        return _TURN + timedelta(minutes=3 * late), "a turn never times out"
    return _IDLE, "an idle table is never put aside"
