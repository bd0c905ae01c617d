-- Release 1.0.0 didn't store how a token names its message. Such a token lasts only 15 minutes.
DELETE FROM hands WHERE original IS NULL;

-- Release 1.0.0 stored a forgotten person as having left, but not that their team had walked out.
-- A team has walked out of a rated match when only the other has a founder who has not left.
UPDATE tables SET walked_out = (
    SELECT group_concat(seat, '') FROM (
        SELECT seat FROM sitters WHERE table_id = id AND has_left AND first_deal <= deal
        ORDER BY seat
    )
)
WHERE stage IN ('playing', 'aside') AND rated AND walked_out = ''
AND EXISTS (
    SELECT 1 FROM sitters
    WHERE table_id = id AND user_id < 0 AND has_left AND away AND first_deal <= deal
)
AND 1 = (
    SELECT count(DISTINCT seat IN ('N', 'S')) FROM sitters
    WHERE table_id = id AND first_deal = 1 AND NOT has_left
);
