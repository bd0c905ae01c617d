-- Its seat had more than one legal move. Of the moves already stored, only the last trick's and
-- those that played themselves are known to have had none.
ALTER TABLE moves ADD COLUMN had_choice INTEGER NOT NULL DEFAULT 1;
UPDATE moves SET had_choice = 0
WHERE table_id IN (SELECT id FROM tables WHERE NOT settled)
AND (author IN ('last-card', 'forced') OR number + 4 > (
    SELECT max(number) FROM moves AS later JOIN counts USING (table_id, deal)
    WHERE later.table_id = moves.table_id AND later.deal = moves.deal
    AND json_extract(count, '$.contract') IS NOT NULL
));

-- How many rated matches its person had really played before, up to the number that is enough.
-- Null where the match was rated without regard to it.
ALTER TABLE sitters ADD COLUMN record INTEGER;

-- The seat that was offered to someone who declined. It wasn't kept: this is the one they'd have got.
UPDATE lobby_people SET seat = 'E' WHERE status = 'declined';
