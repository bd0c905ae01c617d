CREATE TABLE challenges (
    -- Never reused: old buttons name their challenge by it.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    venue_guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    locale TEXT NOT NULL,
    rules TEXT NOT NULL,
    seed BLOB NOT NULL UNIQUE,
    opened_at REAL NOT NULL,
    closes_at REAL NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,
    -- When the bot last noted that it could be played.
    served_at REAL NOT NULL DEFAULT 0,
    -- Only those whom it names may play, and it closes once they all have.
    by_invitation INTEGER NOT NULL DEFAULT 0,
    -- The duel that it avenges, or the league's week before.
    previous_id INTEGER,
    -- A computer's margin in each deal, as JSON.
    par TEXT NOT NULL DEFAULT '[]',
    -- Its public message is up to date when `shown` has caught up with `revision`.
    message_id INTEGER,
    revision INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    -- Its result has been announced to whoever was waiting for it.
    told INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX challenges_of_server ON challenges (guild_id, kind, id);
CREATE INDEX open_challenges ON challenges (kind) WHERE NOT closed;
CREATE INDEX unshown_challenges ON challenges (id) WHERE shown != revision AND guild_id != 0;

CREATE TABLE contenders (
    id INTEGER PRIMARY KEY,
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    -- Negative once they are forgotten.
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    table_id INTEGER UNIQUE REFERENCES tables ON DELETE SET NULL,
    -- The deals that they finished, as JSON, once an attempt at duplicate deals has ended.
    deals TEXT,
    declined INTEGER NOT NULL DEFAULT 0,
    division INTEGER NOT NULL DEFAULT 1,
    -- The league's weeks that they had missed in a row before this one.
    missed INTEGER NOT NULL DEFAULT 0,
    -- Set at the close of a league's week: 0 is the bench.
    next_division INTEGER,
    UNIQUE (challenge_id, user_id)
);
CREATE INDEX contenders_by_division ON contenders (challenge_id, division);
CREATE INDEX challenges_of_person ON contenders (user_id, challenge_id);
CREATE INDEX contenders_of_server ON contenders (guild_id);

-- Every day that was begun is a challenge. Its public message is not posted after the fact.
INSERT OR IGNORE INTO challenges (
    kind, guild_id, venue_guild_id, channel_id, locale, rules, seed, opened_at, closes_at, closed,
    shown
)
SELECT iif(guild_id = 0, 'worldwide', 'daily'), guild_id, guild_id, 0, '', coalesce(rules, '{}'),
    seed, ends_at - 86400, ends_at + 3600, settled, 1
FROM days WHERE seed IS NOT NULL ORDER BY ends_at;
INSERT OR IGNORE INTO contenders (challenge_id, guild_id, user_id, name, username, table_id)
SELECT challenges.id, days.guild_id, user_id, name, username, table_id
FROM attempts JOIN days USING (guild_id, day) JOIN sitters USING (table_id, user_id)
JOIN challenges ON challenges.seed = days.seed ORDER BY table_id;

CREATE TABLE spent (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    mark BLOB NOT NULL,
    PRIMARY KEY (challenge_id, mark)
) WITHOUT ROWID;
INSERT OR IGNORE INTO spent
SELECT id, mark FROM spent_attempts JOIN days USING (guild_id, day)
JOIN challenges ON challenges.seed = days.seed;
DROP TABLE spent_attempts;
ALTER TABLE spent RENAME TO spent_attempts;

CREATE TRIGGER contender_added AFTER INSERT ON contenders BEGIN
    UPDATE challenges SET revision = revision + 1 WHERE id = new.challenge_id;
END;
CREATE TRIGGER contender_changed AFTER UPDATE OF user_id, table_id, deals, declined ON contenders
BEGIN
    UPDATE challenges SET revision = revision + 1 WHERE id = new.challenge_id AND NOT closed;
END;
CREATE TRIGGER contender_deleted AFTER DELETE ON contenders BEGIN
    UPDATE challenges SET revision = revision + 1 WHERE id = old.challenge_id AND NOT closed;
END;

-- A keyed hash of a challenger and the person who declined them.
CREATE TABLE declines (mark BLOB PRIMARY KEY, ends_at REAL NOT NULL) WITHOUT ROWID;

CREATE TABLE reminders (
    user_id INTEGER NOT NULL,
    topic TEXT NOT NULL,
    -- 0 from just before it is sent until Discord has taken it.
    sent INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (user_id, topic)
) WITHOUT ROWID;

CREATE TABLE measured_attempts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    -- Each deal's margin over par, and the cost of each kind of mistake in it, as JSON.
    deals TEXT NOT NULL
);

UPDATE servers SET settings = json_set(settings, '$.results_chosen', json('true'))
WHERE json_extract(settings, '$.results_channel') IS NOT NULL;
