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
