season-title = Season { $number }
season-played = { $count ->
        [one] 1 tournament
       *[other] { $count } tournaments
    }
season-so-far = { $count ->
        [0] No tournament yet
        [one] After 1 tournament
       *[other] After { $count } tournaments
    }
season-final = { $count ->
        [one] Final, after 1 tournament
       *[other] Final, after { $count } tournaments
    }
season-scale = 1 point per tournament played, plus 1 per player beaten (not computers or no-shows)
season-empty = Nobody is ranked this season yet. Play in a tournament to get on the board!
season-podium = Podium of season { $number }

## Closing

button-close-season = Close the season
button-keep-season = Keep it open
button-season-podium = Post its podium
season-ask = **Close season { $number }?**
season-ask-effects = Its podium will be posted in { $channel } and kept in the hall of fame, and season { $following } will start from zero. This can’t be undone.
season-ask-playing = { $count ->
        [one] ⚠️ A tournament is under way. If it ends after you close, it counts for season { $following }.
       *[other] ⚠️ { $count } tournaments are under way. Those that end after you close count for season { $following }.
    }
season-changed = ⚠️ The season’s results have changed since you were asked, so it is still open.
season-closed = 🏆 Season { $number } is closed, and the next one has begun.
season-posted = Its podium is in { $channel }.
season-posting = Its podium will be in { $channel } as soon as Discord answers.
season-lost = ⚠️ Its podium couldn’t be posted.
season-already-closed = Season { $number } is already closed.
refuse-season-empty = Nobody is ranked in season { $number }, so there is nothing to close.
refuse-season-not-manager = Only someone with the Manage Server permission can close a season.

## The hall of fame

button-hall = Hall of fame
hall-title = 🏆 Hall of fame
hall-empty = No season has been closed yet.
hall-closed = closed on { $date }
hall-choose = A season’s full board
