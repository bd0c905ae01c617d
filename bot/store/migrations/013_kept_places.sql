-- Someone who has left the server now keeps their place on a day's, week's, month's or season's
-- board. Only the two boards that never end leave them out. A removal still hides from all.
INSERT INTO score_counts (guild_id, board, score, people)
    SELECT guild_id, board, score, 1 FROM absentees JOIN standings USING (guild_id, user_id)
    WHERE NOT removed AND board NOT IN ('all', 'rating')
    ON CONFLICT (guild_id, board, score) DO UPDATE SET people = people + 1;

DROP TRIGGER standing_added;
DROP TRIGGER standing_moved;
DROP TRIGGER standing_removed;
DROP TRIGGER member_left;
DROP TRIGGER member_returned;
CREATE TRIGGER standing_added AFTER INSERT ON standings
WHEN NOT EXISTS (SELECT 1 FROM absentees WHERE guild_id = new.guild_id AND user_id = new.user_id
    AND (removed OR new.board IN ('all', 'rating')))
BEGIN
    INSERT INTO score_counts (guild_id, board, score, people)
        VALUES (new.guild_id, new.board, new.score, 1)
        ON CONFLICT (guild_id, board, score) DO UPDATE SET people = people + 1;
END;
CREATE TRIGGER standing_moved AFTER UPDATE OF score ON standings
WHEN NOT EXISTS (SELECT 1 FROM absentees WHERE guild_id = new.guild_id AND user_id = new.user_id
    AND (removed OR new.board IN ('all', 'rating')))
BEGIN
    INSERT INTO score_counts (guild_id, board, score, people)
        VALUES (new.guild_id, new.board, new.score, 1)
        ON CONFLICT (guild_id, board, score) DO UPDATE SET people = people + 1;
    UPDATE score_counts SET people = people - 1
        WHERE guild_id = old.guild_id AND board = old.board AND score = old.score;
END;
CREATE TRIGGER standing_removed AFTER DELETE ON standings
WHEN NOT EXISTS (SELECT 1 FROM absentees WHERE guild_id = old.guild_id AND user_id = old.user_id
    AND (removed OR old.board IN ('all', 'rating')))
BEGIN
    UPDATE score_counts SET people = people - 1
        WHERE guild_id = old.guild_id AND board = old.board AND score = old.score;
END;
-- The unary + steers SQLite to the person's few standings, and away from the server's many.
CREATE TRIGGER absentee_added AFTER INSERT ON absentees BEGIN
    UPDATE score_counts SET people = people - 1
        WHERE guild_id = new.guild_id AND (board, score) IN (
            SELECT board, score FROM standings
            WHERE +guild_id = new.guild_id AND user_id = new.user_id
            AND (new.removed OR board IN ('all', 'rating'))
        );
    INSERT INTO tournament_recounts (tournament_id)
        SELECT id FROM tournament_people CROSS JOIN tournaments ON id = tournament_id
        WHERE new.removed AND user_id = new.user_id AND guild_id = new.guild_id
        AND ended_at IS NOT NULL ON CONFLICT (tournament_id) DO NOTHING;
END;
CREATE TRIGGER absentee_deleted AFTER DELETE ON absentees BEGIN
    INSERT INTO score_counts (guild_id, board, score, people)
        SELECT guild_id, board, score, 1 FROM standings
        WHERE +guild_id = old.guild_id AND user_id = old.user_id
        AND (old.removed OR board IN ('all', 'rating'))
        ON CONFLICT (guild_id, board, score) DO UPDATE SET people = people + 1;
    INSERT INTO tournament_recounts (tournament_id)
        SELECT id FROM tournament_people CROSS JOIN tournaments ON id = tournament_id
        WHERE old.removed AND user_id = old.user_id AND guild_id = old.guild_id
        AND ended_at IS NOT NULL ON CONFLICT (tournament_id) DO NOTHING;
END;
CREATE TRIGGER absentee_changed AFTER UPDATE OF removed ON absentees
WHEN old.removed != new.removed
BEGIN
    INSERT INTO score_counts (guild_id, board, score, people)
        SELECT guild_id, board, score, old.removed - new.removed FROM standings
        WHERE +guild_id = new.guild_id AND user_id = new.user_id
        AND board NOT IN ('all', 'rating')
        ON CONFLICT (guild_id, board, score) DO UPDATE SET people = people + excluded.people;
    INSERT INTO tournament_recounts (tournament_id)
        SELECT id FROM tournament_people CROSS JOIN tournaments ON id = tournament_id
        WHERE user_id = new.user_id AND guild_id = new.guild_id
        AND ended_at IS NOT NULL ON CONFLICT (tournament_id) DO NOTHING;
END;

-- Ended tournaments whose placings and season's points must be worked out again.
CREATE TABLE tournament_recounts (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE
);
CREATE TRIGGER tournament_voided AFTER UPDATE OF voided ON tournaments
WHEN old.voided != new.voided
BEGIN
    INSERT INTO tournament_recounts (tournament_id) VALUES (new.id)
        ON CONFLICT (tournament_id) DO NOTHING;
END;
CREATE TRIGGER tournament_table_voided AFTER UPDATE OF voided ON tournament_tables
WHEN old.voided != new.voided
BEGIN
    INSERT INTO tournament_recounts (tournament_id)
        SELECT id FROM tournaments WHERE id = new.tournament_id AND ended_at IS NOT NULL
        ON CONFLICT (tournament_id) DO NOTHING;
END;
DROP TRIGGER tournament_person_erased;
CREATE TRIGGER tournament_person_erased AFTER DELETE ON tournament_people
WHEN old.user_id IN (SELECT user_id FROM pending_erasures)
BEGIN
    UPDATE tournaments SET stale = 1 WHERE id = old.tournament_id AND ended_at IS NULL;
    INSERT INTO tournament_recounts (tournament_id)
        SELECT id FROM tournaments WHERE id = old.tournament_id AND ended_at IS NOT NULL
        ON CONFLICT (tournament_id) DO NOTHING;
END;

-- A forgotten entrant's line on the season's board: the negative number that is its `user_id`.
CREATE TABLE former_entrants (
    tournament_id INTEGER NOT NULL REFERENCES season_tournaments ON DELETE CASCADE,
    entrant INTEGER NOT NULL,
    line INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, entrant)
) WITHOUT ROWID;

-- Closed seasons get back the lines that forgetting deleted. Nothing says which entries were one
-- person's, so they are taken to be as few people as possible: each tournament's best is the first.
INSERT INTO former_entrants (tournament_id, entrant, line)
    SELECT tournament_id, entrant,
        -row_number() OVER (PARTITION BY tournament_id ORDER BY points DESC, entrant)
    FROM seasons JOIN season_tournaments USING (guild_id, season)
    JOIN tournament_entrants USING (tournament_id)
    LEFT JOIN season_points USING (tournament_id, entrant)
    LEFT JOIN tournament_people USING (tournament_id, entrant) WHERE user_id IS NULL;
INSERT INTO standings (guild_id, board, user_id, score, played, wins)
    SELECT guild_id, 'season ' || season, line, sum(points), count(*), sum(won)
    FROM former_entrants JOIN season_points USING (tournament_id, entrant)
    JOIN season_tournaments USING (tournament_id) GROUP BY guild_id, season, line;
