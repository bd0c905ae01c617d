"""Contrée and coinche, and the house rules that a host sets in a lobby."""

from tests.monkey.features.daily import finish_a_daily
from tests.monkey.features.play import deal, open_lobby, play_out, play_turn
from tests.monkey.parts import Part

# The panel shows the rules as they are, which a second tap may leave as they were.
_PANEL = ("rule", "rule-set", "rules-reset", "ask-target")
part = Part(quiet=set(_PANEL))

_GAMES = ["contree", "coinche"]
_TYPED_TARGETS = ["101", "1 500 pts", "7", "mille", "@everyone"]


@part.move(2)
async def set_house_rules(monkey):
    host = monkey.anyone()
    options = monkey.pick([{}, {"rules": monkey.pick(_GAMES)}])
    if table_id := await open_lobby(monkey, host, **options):
        await monkey.press(host, "table-rules", table=table_id)
        for _ in range(monkey.chance.randint(1, 5)):
            pressed = await monkey.press(host, monkey.pick(_PANEL), table=table_id)
            if pressed and (request := monkey.requests[0]).record.modal:
                await monkey.fill_in(request, monkey.pick(_TYPED_TARGETS))
        await monkey.press(host, "deal", table=table_id)
        for _ in range(3):
            await play_turn(monkey, table_id)


@part.move(0.5)
@part.goal(
    "a match of fixed deals ends, in which a person bid a value",
    "SELECT 1 FROM tables JOIN moves ON table_id = tables.id WHERE stage = 'finished'"
    " AND rules ->> 'deal_limit' AND author = 'person' AND move GLOB '[0-9][0-9]*'",
)
async def play_fixed_deals(monkey):
    await play_out(monkey, await deal(monkey, ["opponent"], rules=monkey.pick(_GAMES), deals=1))


@part.move(0.5)
@part.goal(
    "a match ends under another scoring, with tricks alone and high bids",
    "SELECT 1 FROM tables WHERE stage = 'finished' AND rules ->> 'scoring' != 'both'"
    " AND rules ->> 'tricks_only' AND rules ->> 'high_bids'",
)
async def play_by_a_clubs_count(monkey):
    options = {"scoring": monkey.pick(["bid", "made"]), "tricks-only": True, "high-bids": True}
    game = monkey.pick(_GAMES)
    await play_out(monkey, await deal(monkey, ["opponent"], rules=game, deals=1, **options))


@part.move(0.15)
async def play_a_rated_match_of_fixed_deals(monkey):
    await play_out(monkey, await deal(monkey, ["opponent"], rules=monkey.pick(_GAMES), deals=4))


@part.move(0.2)
async def play_a_daily_with_an_auction(monkey):
    manager = monkey.servers.members(monkey.pick(monkey.servers.guilds).id)[0]
    await monkey.type(manager, "belote settings", daily=monkey.pick(_GAMES))
    await monkey.wait(25 * 3600)
    await finish_a_daily(monkey, manager)
