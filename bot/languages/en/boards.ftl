choice-last-week = Last week
choice-last-month = Last month
board-sum-of-dailies = Daily scores, added up

podium-week = Podium of the week
podium-month = Podium of the month
podium-lost-week = ⚠️ The podium of the week from { $date } couldn’t be posted.
podium-lost-month = ⚠️ The podium of the month ({ $month }) couldn’t be posted.

button-post-board = Post
button-export-board = Export
button-board-daily = Play today’s daily
board-taken = As it stood on { $time } · posted by { $name }
board-export-cut = A file holds the first { $most } lines. This board has { $count }.
column-rank = rank
column-player = player
column-username = username
column-points = points
column-rating = rating
column-played = played
column-wins = wins
column-margin = margin
column-rounds = rounds
column-percentage = percentage
column-partner = partner
column-away = away

refuse-board-muted = You can’t post a board in a channel where you can’t write.
refuse-board-just-posted = This board was posted here less than a minute ago.
refuse-board-many-posts = You have just posted several boards. Try again in two minutes.
refuse-board-many-exports = You have just exported several boards. Try again in half a minute.
refuse-board-attach = I can’t send the file without the **Attach Files** permission in this channel. A server manager can grant it.
refuse-board-upload = Discord refused the file. Try again later.
