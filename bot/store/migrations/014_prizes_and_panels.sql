-- Why a tournament's winners' role can't be passed on, for as long as that is so.
CREATE TABLE withheld_prizes (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    why TEXT NOT NULL
);

-- A tournament's private panels, while their tokens last, so that they stay current after a restart.
CREATE TABLE tournament_panels (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    -- The page or the round that it shows, or whether it has an organiser's controls.
    number INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    token TEXT NOT NULL,
    issued_at REAL NOT NULL,
    locale TEXT NOT NULL,
    original INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id, kind)
) WITHOUT ROWID;

-- Work out again the placings that had only absentees, or that a void table lowered.
INSERT OR IGNORE INTO tournament_recounts SELECT id FROM tournaments WHERE status = 'finished' AND (
    id NOT IN (SELECT tournament_id FROM tournament_placings WHERE NOT away)
    OR id IN (SELECT tournament_id FROM tournament_tables WHERE voided OR cut_short)
);
