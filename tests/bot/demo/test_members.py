from bot.demo import simulation
from bot.demo.simulation import Members


async def test_the_members_join_a_tournament_and_play_it_to_the_podium(world, monkeypatch):
    monkeypatch.setattr(simulation, "_NAMES", simulation._NAMES[:2])
    others = Members(world.env, world.guild, world.env.bot.app)
    organiser = await world.person("Ada", moderator=True)
    await organiser.slash("tournament create", rounds=1, deals=1)
    for _ in range(2):
        await others.act()
    await organiser.act(world.public()[0], "tournament-start")

    for _ in range(40):
        await others.act()

    assert world.sql("SELECT count(*) FROM moves WHERE author = 'person'")[0][0] >= 14
    assert world.sql("SELECT count(*) FROM tournament_placings") == [(2,)]
