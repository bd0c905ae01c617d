puzzle-today = 🧩 Today’s puzzle
puzzle-title = 🧩 Puzzle { $id }
puzzle-asked = 🧩 { $name } asks: what would you do here?
puzzle-asked-alone = Only you can see my messages here, so nobody else can answer.
puzzle-turned = Turned up: { $card }
puzzle-takes = takes { $suit }
puzzle-passes = passes
puzzle-which-card = 👉 **Which card do you play?**
puzzle-which-take = 👉 **Do you take?**
puzzle-which-bid = 👉 **Which do you choose?**
puzzle-lead = › marks the card that was led.

puzzle-right = ✅ **Well spotted: { $best }.**
puzzle-equal = ✅ **Well spotted: { $move }**, which is as good as { $best }.
puzzle-wrong = ❌ **The best { $kind ->
        [card] card
       *[bid] choice
    } was { $best }.**
puzzle-open =
    ⚖️ **Your answer: { $move }.**
    No move is clearly best of all, so answers here aren’t marked.
puzzle-cost = Your answer, { $move }, gives up about { $points } points of margin.
puzzle-first = Nobody else has answered yet.
puzzle-others = { $count ->
        [one] One other person has answered:
       *[other] { $count } others have answered:
    }
puzzle-share = { $bar } { $percent }% · { $move }
puzzle-tried = At the table: { $move }
puzzle-rating = Your puzzle rating: { $rating } ({ $change })
puzzle-not-counted = You had already answered this one, so this answer is not counted.
button-puzzle-another = Another

retry-title = 🔁 Deal { $deal } again, for practice
retry-better = 📈 **Your margin is { $points ->
        [one] 1 point
       *[other] { $points } points
    } better!**
retry-worse = 📉 **Your margin is { $points ->
        [one] 1 point
       *[other] { $points } points
    } worse.**
retry-same = **Your margin is the same as at the table.**
retry-scores = This time: { $new }. At the table: { $real }.
retry-free = This counts for nothing: the real score stands.
button-retry-again = Start over
button-retry-review = Back to the review

refuse-puzzle-gone = This puzzle has closed. `/belote puzzle` gives you today’s.
refuse-puzzle-none-left = You have seen every puzzle that is ready. More are being made: try again in a few seconds.
refuse-puzzle-secret = These cards are still a secret to some people, so they can’t be posted.
refuse-puzzle-read-only = You can’t write in this channel, so I can’t post here for you.
refuse-puzzle-asked = This position has already been put to this channel.
refuse-puzzle-maybe-asked = I was interrupted while posting this position. If it isn’t in the channel, press **Ask the channel** again.
refuse-puzzle-just-asked = You have just posted a position. Try again in a minute.
refuse-puzzle-many-asked = Several positions have just been posted here. Try again in ten minutes.
refuse-retry-lost = This retry can’t go on from here. Press **Start over** to begin it again.
refuse-retry-long = This auction is too long to retry. Press **Start over** to begin it again.
