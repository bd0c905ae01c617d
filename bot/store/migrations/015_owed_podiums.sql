-- A podium is here from the commit that makes its board final until Discord has taken it.
CREATE TABLE owed_podiums (
    guild_id INTEGER NOT NULL,
    -- As in a board's buttons: 'today', 'week' or 'month' with the last day, or 'season' and its number.
    kind TEXT NOT NULL,
    at TEXT NOT NULL,
    -- Null for the server's results channel, whichever that is at the time.
    channel_id INTEGER,
    -- Discord refused it, so it waits for a manager.
    lost INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, kind, at)
);
INSERT INTO owed_podiums (guild_id, kind, at, lost)
    SELECT * FROM (
        SELECT guild_id, 'today', max(day), podium_lost AS lost FROM days
        WHERE settled GROUP BY guild_id
    ) WHERE lost;
INSERT INTO owed_podiums (guild_id, kind, at, lost)
    SELECT * FROM (
        SELECT guild_id, period, max(last_day), lost FROM period_podiums
        WHERE settled GROUP BY guild_id, period
    ) WHERE lost ORDER BY period DESC;
INSERT INTO owed_podiums (guild_id, kind, at, lost)
    SELECT guild_id, 'season', season, 1 FROM seasons WHERE NOT posted;
ALTER TABLE days DROP COLUMN podium_lost;
ALTER TABLE period_podiums DROP COLUMN lost;
ALTER TABLE seasons DROP COLUMN posted;

-- The day on which a server's last outage ended, and how many of its seconds outages have taken.
ALTER TABLE last_served ADD COLUMN day TEXT;
ALTER TABLE last_served ADD COLUMN missed REAL NOT NULL DEFAULT 0;
