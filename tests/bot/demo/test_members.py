from bot.demo import simulation
from bot.demo.simulation import Members
from tests.bot.shortcuts import finish


async def test_a_member_who_is_challenged_plays_the_duel(world):
    others = Members(world.env, world.guild, world.env.bot.app)
    ada = await world.person("Ada")
    await ada.slash("challenge", member=others.first, deals=2)
    await finish(ada)
    for _ in range(30):
        await others.act()
    assert "Revenge" in world.public()[0].labels and "Émile" in world.public()[0].alt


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
