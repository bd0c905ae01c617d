-- The match counted for this person as a draw. `won` is then 0.
ALTER TABLE sitters ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE careers ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;
-- Of `taken` and `made`, the contracts that were bid for, at contrée or coinche.
ALTER TABLE careers ADD COLUMN bids INTEGER NOT NULL DEFAULT 0;
ALTER TABLE careers ADD COLUMN bids_made INTEGER NOT NULL DEFAULT 0;
ALTER TABLE careers ADD COLUMN best_bid INTEGER NOT NULL DEFAULT 0;

-- The game of a server's daily, from a date until its next row. Before the first, it is classic.
CREATE TABLE daily_games (
    guild_id INTEGER NOT NULL,
    first_day TEXT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (guild_id, first_day)
) WITHOUT ROWID;

-- As JSON, from the day's first attempt on, so that no later release changes them under way.
ALTER TABLE days ADD COLUMN rules TEXT;
UPDATE days SET rules = '{"name": "classic", "version": 1}' WHERE seed IS NOT NULL;
