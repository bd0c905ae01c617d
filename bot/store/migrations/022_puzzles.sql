-- The stock, which every server shares, and the positions that people have put to a channel.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    signal TEXT NOT NULL,
    dealer TEXT NOT NULL,
    deck TEXT NOT NULL,
    moves TEXT NOT NULL,
    -- JSON: what each move that is offered gives up.
    costs TEXT NOT NULL,
    -- On the scale of people's ratings.
    difficulty REAL NOT NULL,
    -- It has been shown to somebody.
    seen INTEGER NOT NULL DEFAULT 0,
    -- The rest is null in the stock: who asked and where, and the move that was really played.
    user_id INTEGER,
    guild_id INTEGER,
    channel_id INTEGER,
    message_id INTEGER,
    tried TEXT,
    closes_at REAL
);
CREATE UNIQUE INDEX puzzles_in_stock ON puzzles (game, deck) WHERE guild_id IS NULL;
CREATE INDEX puzzles_unseen ON puzzles (game, difficulty) WHERE guild_id IS NULL AND NOT seen;
CREATE UNIQUE INDEX puzzles_asked ON puzzles (guild_id, channel_id, deck, moves)
    WHERE guild_id IS NOT NULL;
CREATE INDEX puzzles_by_asker ON puzzles (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX puzzles_closing ON puzzles (closes_at) WHERE closes_at IS NOT NULL;

CREATE TABLE puzzle_days (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    puzzle_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
CREATE INDEX puzzle_days_by_puzzle ON puzzle_days (puzzle_id);

-- The move is null from when a person is shown a puzzle until they answer.
CREATE TABLE puzzle_answers (
    user_id INTEGER NOT NULL,
    puzzle_id INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    move TEXT,
    rating_change INTEGER,
    PRIMARY KEY (user_id, puzzle_id)
) WITHOUT ROWID;
CREATE INDEX puzzle_answers_by_puzzle ON puzzle_answers (puzzle_id, move);

CREATE TABLE puzzle_ratings (user_id INTEGER PRIMARY KEY, rating REAL NOT NULL);

-- A keyed hash of who has answered a day's or a channel's puzzle. It names nobody, and keeps a
-- forgotten person from being counted again.
CREATE TABLE puzzle_marks (
    puzzle_id INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    mark BLOB NOT NULL,
    closes_at REAL NOT NULL,
    PRIMARY KEY (puzzle_id, mark)
) WITHOUT ROWID;
