import discord

from bot.store.preferences import Preferences, ServerSettings


async def test_only_those_who_manage_the_server_can_change_its_settings(world):
    ada = await world.person("Ada")
    await ada.slash("settings", language="fr")
    assert "Manage Server" in ada.last.text
    assert "Manage Server" in await ada.refusal(ada.last, "belote:no-podium.")
    assert world.sql("SELECT * FROM servers") == []


async def test_settings_outlive_a_restart_and_shape_new_tables(world):
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings")
    assert "Time zone: **UTC**" in ada.last.text
    chosen = {"language": "fr", "rules": "federation", "level": "easy", "pace": "slow"}
    await ada.slash("settings", **chosen, **{"turn-clock": 30, "results-channel": world.channel})
    assert "Europe/Paris" in ada.last.text and f"<#{world.channel.id}>" in ada.last.text
    await ada.press(ada.last, "Stop posting podiums")
    await world.restart()

    stored = world.env.bot.app.services[Preferences].server(world.guild.id)
    assert stored == ServerSettings(**chosen | {"pace": 2.0}, clock=30, results_chosen=True)
    await ada.slash("start")
    assert "Fédération" in world.table.text and "Facile" in world.table.text
    await ada.slash("settings", language="automatic")
    assert "Time zone: **Europe/Paris" in ada.last.text


async def test_a_zone_is_completed_and_a_bad_value_is_refused_with_the_choices(world):
    ada = await world.person("Ada", moderator=True)
    offered = await ada.actor.autocomplete(world.channel, "belote settings", "time-zone", "réun")
    assert [choice["value"] for choice in offered] == ["Indian/Reunion"]

    await ada.slash("settings", level="easy", **{"time-zone": "Europe/Pariss"})
    assert "“Europe/Pariss”, so nothing has changed" in ada.last.text
    assert "`Europe/Paris`" in ada.last.text
    mute = {world.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    closed = world.guild.create_text_channel("announcements", overwrites=mute)
    await world.env.settle()
    await ada.slash("settings", **{"results-channel": closed})
    assert "without **Send Messages" in ada.last.text
    assert world.sql("SELECT * FROM servers") == []

    await ada.slash("settings", **{"time-zone": "new york"})
    assert "America/New York (UTC−5)" in ada.last.text
