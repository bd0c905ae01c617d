-- Whether a hand is its token's `@original`. NULL for the tokens that were stored without it.
ALTER TABLE hands ADD COLUMN original INTEGER;
