-- How many of the erasures had been made when the file was last rebuilt.
ALTER TABLE club ADD COLUMN erasures_vacuumed INTEGER NOT NULL DEFAULT 0;
