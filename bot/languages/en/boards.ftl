button-post-board = Post
button-export-board = Export
board-taken = As it stood on { $time } · posted by { $name }
board-export-cut = A file holds the first { $most } lines. This board has { $count }.

refuse-board-muted = You can’t post a board in a channel where you can’t write.
refuse-board-just-posted = This board was posted here less than a minute ago.
refuse-board-many-posts = You have just posted several boards. Try again in two minutes.
refuse-board-many-exports = You have just exported several boards. Try again in half a minute.
refuse-board-attach = I can’t send the file without the **Attach Files** permission in this channel. A server manager can grant it.
refuse-board-upload = Discord refused the file. Try again later.

## Boards

button-my-page = My page

board-choose = Another board
board-you = ← you
board-alt = Leaderboard: { $title }. { $lines }
board-alt-line = Rank { $rank }, { $name }, { $score }.

podium-more = and { $count } more, level with them

## A server's settings

refuse-results-channel = I can’t post in { $channel } without **{ $names }**, so nothing has changed. Grant that there, or choose another channel.

## The daily, the boards and the stats outside a server

worldwide-anonymous = Anonymous

refuse-worldwide-board = Ratings and seasons are kept by each server that has added me. Here, `/belote leaderboard` shows the worldwide daily.
