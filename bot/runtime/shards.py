"""Which process runs a table: the one that Discord sends its venue's clicks to."""

from dataclasses import dataclass

from bot.settings import Settings


@dataclass
class Shards:
    settings: Settings

    def owns(self, guild_id: int) -> bool:
        ids, count = self.settings.shard_ids, self.settings.shard_count
        return not ids or shard_of(guild_id, count or 1) in ids


def shard_of(guild_id: int, count: int) -> int:
    return (guild_id >> 22) % count
