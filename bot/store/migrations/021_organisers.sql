ALTER TABLE tournaments ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
-- What its entrants are being told of, and its last mention of the call role. Both are JSON.
ALTER TABLE tournaments ADD COLUMN last_edit TEXT;
ALTER TABLE tournaments ADD COLUMN announcement TEXT;
-- Someone else has given them a partner, or taken theirs away.
ALTER TABLE tournament_entrants ADD COLUMN reassigned INTEGER NOT NULL DEFAULT 0;

-- The first tournament of its series. Null for that one itself.
ALTER TABLE tournaments ADD COLUMN series_id INTEGER;
CREATE INDEX tournaments_of_series ON tournaments (series_id) WHERE series_id IS NOT NULL;
WITH RECURSIVE chain (id, first) AS (
    SELECT id, previous_id FROM tournaments
    WHERE previous_id IN (SELECT id FROM tournaments WHERE previous_id IS NULL)
    UNION ALL SELECT later.id, first FROM chain JOIN tournaments AS later ON previous_id = chain.id
)
UPDATE tournaments SET series_id = first FROM chain WHERE chain.id = tournaments.id;

-- `usual_start` was in the series' first week. It is now in the tournament's own.
UPDATE tournaments SET usual_start = strftime('%Y-%m-%dT%H:%M:%S', usual_start,
    (7 * round((julianday(starts_at, 'unixepoch') - julianday(usual_start)) / 7)) || ' days')
WHERE usual_start IS NOT NULL AND starts_at IS NOT NULL AND ended_at IS NULL;

-- A sign-up names the pairs of its series' earlier tournaments.
CREATE TRIGGER series_person_erased AFTER DELETE ON tournament_people
WHEN old.user_id IN (SELECT user_id FROM pending_erasures)
BEGIN
    UPDATE tournaments SET stale = 1 WHERE ended_at IS NULL AND coalesce(series_id, id) =
        (SELECT coalesce(series_id, id) FROM tournaments WHERE id = old.tournament_id);
END;
