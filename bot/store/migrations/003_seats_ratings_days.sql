-- `guild_id` is a table's scope. This is the server that its messages go to.
ALTER TABLE tables ADD COLUMN venue_guild_id INTEGER NOT NULL DEFAULT 0;
-- Its policy gives it a public message.
ALTER TABLE tables ADD COLUMN public INTEGER NOT NULL DEFAULT 1;
UPDATE tables SET venue_guild_id = guild_id, public = kind != 'daily';
DROP INDEX one_table_a_channel;
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id)
    WHERE stage IN ('lobby', 'playing') AND public;

-- The seats that a rematch's lobby keeps for those who had them in the last match, such as 'SN'.
ALTER TABLE tables ADD COLUMN held TEXT NOT NULL DEFAULT '';
CREATE INDEX rematches ON tables (rematch_of) WHERE rematch_of IS NOT NULL;

-- Each onlooker's latest request for a computer's seat, until the match ends.
CREATE TABLE seat_requests (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    seat TEXT NOT NULL,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    -- Null until the host has answered.
    accepted INTEGER,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX seat_requests_of_person ON seat_requests (user_id);

-- The short posts that stand beside a table, so that they can be taken down after a restart.
CREATE TABLE notices (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    topic TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, topic)
) WITHOUT ROWID;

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

-- Whether a hand is its token's `@original`. NULL for the tokens that were stored without it.
ALTER TABLE hands ADD COLUMN original INTEGER;

-- Its podium could not be posted, and a manager may ask for it again.
ALTER TABLE days ADD COLUMN podium_lost INTEGER NOT NULL DEFAULT 0;

-- Runs of dates that could not be played, and so break no streak. Both ends are included.
CREATE TABLE days_off (
    guild_id INTEGER NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    PRIMARY KEY (guild_id, first_day)
) WITHOUT ROWID;

-- When each server that has days was last known to be within reach.
CREATE TABLE last_served (guild_id INTEGER PRIMARY KEY, at REAL);
INSERT INTO last_served (guild_id) SELECT DISTINCT guild_id FROM days;

-- People who have left a server. They keep their standings, which no rank counts meanwhile.
CREATE TABLE absentees (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    checked_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX absences_of_person ON absentees (user_id);

DROP TRIGGER standing_added;
DROP TRIGGER standing_moved;
DROP TRIGGER standing_removed;
CREATE TRIGGER standing_added AFTER INSERT ON standings
WHEN NOT EXISTS (SELECT 1 FROM absentees WHERE guild_id = new.guild_id AND user_id = new.user_id)
BEGIN
    INSERT INTO score_counts (guild_id, board, score, people)
        VALUES (new.guild_id, new.board, new.score, 1)
        ON CONFLICT (guild_id, board, score) DO UPDATE SET people = people + 1;
END;
CREATE TRIGGER standing_moved AFTER UPDATE OF score ON standings
WHEN NOT EXISTS (SELECT 1 FROM absentees WHERE guild_id = new.guild_id AND user_id = new.user_id)
BEGIN
    INSERT INTO score_counts (guild_id, board, score, people)
        VALUES (new.guild_id, new.board, new.score, 1)
        ON CONFLICT (guild_id, board, score) DO UPDATE SET people = people + 1;
    UPDATE score_counts SET people = people - 1
        WHERE guild_id = old.guild_id AND board = old.board AND score = old.score;
END;
CREATE TRIGGER standing_removed AFTER DELETE ON standings
WHEN NOT EXISTS (SELECT 1 FROM absentees WHERE guild_id = old.guild_id AND user_id = old.user_id)
BEGIN
    UPDATE score_counts SET people = people - 1
        WHERE guild_id = old.guild_id AND board = old.board AND score = old.score;
END;
-- The unary + steers SQLite to the person's few standings, and away from the server's many.
CREATE TRIGGER member_left AFTER INSERT ON absentees BEGIN
    UPDATE score_counts SET people = people - 1
        WHERE guild_id = new.guild_id AND (board, score) IN (
            SELECT board, score FROM standings
            WHERE +guild_id = new.guild_id AND user_id = new.user_id
        );
END;
CREATE TRIGGER member_returned AFTER DELETE ON absentees BEGIN
    INSERT INTO score_counts (guild_id, board, score, people)
        SELECT guild_id, board, score, 1 FROM standings
        WHERE +guild_id = old.guild_id AND user_id = old.user_id
        ON CONFLICT (guild_id, board, score) DO UPDATE SET people = people + 1;
END;
