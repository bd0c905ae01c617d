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
