-- A server that has had a daily or a tournament keeps the zone that its language gave it.
-- Discord's locale is known from its latest use, or from a tournament that is still to end.
WITH uses (guild_id, locale, unfinished, at) AS (
    SELECT guild_id, locale, 0, opened_at FROM tables WHERE kind = 'daily'
    UNION ALL
    SELECT guild_id, locale, status IN ('sign-up', 'playing'), created_at FROM tournaments
), ordered AS (
    SELECT guild_id, locale,
        row_number() OVER (PARTITION BY guild_id ORDER BY unfinished DESC, at DESC) AS place
    FROM uses WHERE guild_id != 0
)
INSERT OR REPLACE INTO servers
SELECT guild_id, json_set(
    coalesce(settings, '{}'),
    '$.time_zone',
    iif(coalesce(json_extract(settings, '$.language'), locale) = 'fr', 'Europe/Paris', 'UTC')
)
FROM ordered LEFT JOIN servers USING (guild_id)
WHERE place = 1 AND json_extract(settings, '$.time_zone') IS NULL;
