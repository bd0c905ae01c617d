-- Private questions about tables, while their tokens last, so that a restart doesn't leave them up.
CREATE TABLE open_questions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    token TEXT NOT NULL,
    issued_at REAL NOT NULL,
    locale TEXT NOT NULL,
    original INTEGER NOT NULL,
    PRIMARY KEY (table_id, message_id)
) WITHOUT ROWID;
CREATE INDEX questions_of_person ON open_questions (user_id);
