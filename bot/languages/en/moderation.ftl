refuse-mod-not-manager = Only someone with the Manage Server permission can moderate results.
refuse-mod-no-ratings = Nobody has a rating on this server, so there is nothing to start afresh.
refuse-mod-result-gone = That is no longer among this member’s results: they have had their data erased. Nothing has changed.
refuse-mod-long-reason = A reason holds { $most } characters at most. Nothing has changed.

mod-title = Moderation
mod-how = To void a result, or to remove or bar someone, name the **member** in `/belote moderate`.
mod-log-empty = The log is empty.
mod-no-results = No results to show.
mod-is-bar = Barred from ranked play
mod-is-removal = Removed from the boards
mod-choose-result = Void a result…
mod-choose-undo = Undo…
mod-whole-tournament = 🏆 The whole tournament
mod-tournament-of = Ended on { $date }
mod-button-log = Log
mod-button-member = Member’s record
mod-button-reset = Start the ratings afresh
mod-button-impose-bar = Bar from ranked play
mod-button-impose-removal = Remove from boards
mod-button-lift-bar = Lift the bar
mod-button-lift-removal = Put back on boards
mod-button-confirm = Confirm
mod-button-reason = With a reason…
mod-button-back = Back
mod-reason-title = Confirm with a reason
mod-reason-label = Reason (only managers read it)
mod-reason-example = Played with a second account

mod-the-match = the match of { $names }, { $date }
mod-the-table = { $tournament }, { $table }: { $score }
mod-the-daily = the daily of { $names }, { $date }
mod-the-tournament = the tournament of { $date }
mod-the-named-tournament = “{ $name }”, { $date }
mod-someone-forgotten = someone since forgotten
mod-erased = a result since erased

mod-entry = { $title }: { $target }
mod-by = by { $name }
mod-undoes = undoes no. { $number }
mod-undone-by = ↩ undone by no. { $number }
mod-done-result = Result voided
mod-done-tournament = Tournament voided
mod-done-removal = Removed from the boards
mod-done-bar = Barred from ranked play
mod-done-reset = Ratings started afresh
mod-undone-result = Voiding undone
mod-undone-tournament = Tournament restored
mod-undone-removal = Put back on the boards
mod-undone-bar = Bar lifted
mod-undone-reset = Fresh start undone
mod-entrant-removed = Removed from a tournament
mod-entrant-paired = Paired by an organiser
mod-entrant-parted = Parted from their partner by an organiser
mod-prize-given = Winners’ role given
mod-prize-taken = Winners’ role taken back
mod-prize-withheld = Winners’ role withheld
mod-acted = ✅ Done, and recorded in the log.
mod-overtaken = This has already been dealt with, as below. That click changed nothing.

mod-ask-result = Void this result?
mod-ask-tournament = Void this whole tournament?
mod-ask-removal = Remove from the boards?
mod-ask-bar = Bar from ranked play?
mod-ask-reset = Start the ratings afresh?
mod-ask-undo-result = Restore this result?
mod-ask-undo-tournament = Restore this tournament?
mod-ask-undo-removal = Put back on the boards?
mod-ask-undo-bar = Lift the bar?
mod-ask-undo-reset = Undo the fresh start?
mod-ask-recorded = It goes in the log under your name, and can be undone from there.
mod-ask-posted = Boards already posted stay as they are, and so do the podiums of dailies and seasons.
mod-ask-recorded-undo = It goes in the log under your name.

mod-stats-out = - It leaves { $count ->
        [one] its player’s stats
       *[other] the stats of its { $count } players
    }, and shows as voided in the history.
mod-stats-back = - It counts again in { $count ->
        [one] its player’s stats.
       *[other] the stats of its { $count } players.
    }
mod-daily-out = - Its points leave every daily board, and it no longer counts for the streak or the deals’ averages. The day can’t be played again.
mod-daily-back = - Its points return to the daily boards, and it counts for the streak and the deals’ averages.
mod-table-out =
    - The tournament’s standings and its season are worked out without it.
    - Its players get their average in their other rounds, unless this whole round is void.
    - Anyone with no other round is listed with no rank, and keeps the season’s point for playing.
mod-table-back = - The tournament’s standings and its season count it again.
mod-result-erased = - It has been erased with its players since, so no stats and no rating change.
mod-result-with-tournament = - Its whole tournament is void, so it counts for nothing either way until that is undone.
mod-tournament-out =
    - Its placings leave the season and the hall of fame.
    - { $count ->
        [one] One table leaves its players’ stats.
       *[other] { $count } tables leave their players’ stats.
    }
mod-role-out = - If its winners hold a role for it, that goes back to the winners before.
mod-tournament-back =
    - Its placings return to the season and the hall of fame.
    - { $count ->
        [one] One table counts
       *[other] { $count } tables count
    } again in the stats. Any that was voided by itself stays void.
mod-role-back = - Its winners get their role back, unless a later tournament has passed it on.
mod-removal-out =
    - They leave every board: dailies, rating, tournaments, seasons, podiums and exports. Those below move up, and beating them no longer earns a season’s point.
    - They can still play, except in duels and the league, and their results are kept. They are told when they open a board.
    - It holds even if they erase their data.
mod-removal-back = - They return to every board, with all the results that they still have, those earned meanwhile included.
mod-bar-out =
    - They can’t begin the daily, a duel or a league week, or join a tournament, and are told why if they try.
    - Any table that they sit at is dealt unrated. The others aren’t told why.
    - A match or a daily that they have begun still counts. In a tournament, they finish their table and are then out.
    - It holds even if they erase their data.
mod-bar-back = - They can play the daily, duels, the league, rated matches and tournaments again. Matches dealt meanwhile stay unrated.
mod-reset-out =
    - The rating board is emptied, and everyone’s next rated match starts from 1000.
    - Stats, histories, dailies and seasons stay.
mod-reset-back = - The ratings are worked out again, as if they had not been started afresh that time.
mod-ratings-cleared = - { $count ->
        [one] One member loses their rating.
       *[other] { $count } members lose their rating.
    }
mod-ratings-moved = - { $count ->
        [one] One rating changes
       *[other] { $count } ratings change
    }, as things stand:
mod-rating-move = { $name }: { $old } → **{ $new }**
mod-ratings-more = and { $count } more
mod-ratings-kept = - No rating changes.
mod-unrated = unrated
