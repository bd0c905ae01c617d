-- Each rated match that has been counted, in the order in which it was.
CREATE TABLE rated_matches (
    number INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    counted_at REAL NOT NULL
);
CREATE INDEX recent_rated_matches ON rated_matches (guild_id, counted_at);

-- The shown rating after the match, and its change. Null for a seat that was not rated.
ALTER TABLE sitters ADD COLUMN rating INTEGER;
ALTER TABLE sitters ADD COLUMN rating_change INTEGER;
-- How much of the model's change was applied, from 0 to 1, and why if it was not all.
-- With `won` and the order of the matches, the share is all that it takes to rate them again.
ALTER TABLE sitters ADD COLUMN rating_share REAL;
ALTER TABLE sitters ADD COLUMN rating_reason TEXT;

-- The time at which an earlier match was stopped was not kept: its last move stands for it.
INSERT INTO rated_matches (table_id, guild_id, counted_at)
    SELECT id, guild_id, coalesce((SELECT max(at) FROM moves WHERE table_id = id), opened_at) AS at
    FROM tables WHERE rated AND settled ORDER BY at, id;
UPDATE sitters SET rating_share = NOT won OR NOT (
    (SELECT total(author = 'stand-in') > total(author = 'person') FROM moves
        WHERE moves.table_id = sitters.table_id AND moves.seat = sitters.seat)
    OR away AND EXISTS (SELECT 1 FROM tables JOIN sitters AS stopper ON stopper.table_id = id
        WHERE id = sitters.table_id AND walked_out = ''
        AND stopper.user_id = stopped_by AND stopper.first_deal = 1)
) WHERE won IS NOT NULL AND first_deal = 1 AND table_id IN (SELECT table_id FROM rated_matches);

-- People whose erasure has begun. A row goes with the last step, so a restart can finish it.
CREATE TABLE pending_erasures (user_id INTEGER PRIMARY KEY);
-- What `erasures` was when the write-ahead log, which keeps pages as they were, was last emptied.
ALTER TABLE club ADD COLUMN erasures_flushed INTEGER NOT NULL DEFAULT 0;
