refuse-check = Only someone with the Manage Server permission can check a channel.

## While it runs

check-heading =
    ### Channel check
    I try here each thing that a match needs. A test table shows in the channel for a few seconds.
check-restarted = I have restarted since this check began, so it starts again below.
check-starting = This is a sample hand.
check-press = **Press any suit** to go on. Without a click, I go on after { $seconds } seconds.
check-running = Checking… { $done }/{ $total }
check-if-stuck = If this stays stuck, press a suit.
check-alt = A sample deal, for the check.
check-public = A manager is checking this channel. This table isn’t a real one.
button-check-remove = Remove
thread-name-check = Belote · check
check-in-thread = This thread was opened by `/belote check`, and can be deleted.

## The report. A time is that of the step's slowest call.

check-step-private = Private message with a picture
check-step-emojis = Buttons with suit emojis
check-step-click = Edit after a click
check-step-burst = Edits at the game’s pace
check-step-post = Public post
check-step-edit = Edits of the public post
check-step-thread = Thread

check-summary-passed = Everything that a match needs works here.
check-summary-impaired = Matches can be played here, but see the lines marked ⚠️.
check-summary-untried = The check is incomplete. Run `/belote check` again to finish it.
check-summary-failed = Matches won’t work here until the lines marked ❌ are put right. Then run `/belote check` again.

## What to do

check-same-cause = The same cause as above.
check-no-attach-files = Give me the **Attach Files** permission in this channel. Until then, matches are played in text.
check-uploads-limited = Discord has limited uploads on this server, which only its support can lift. Until then, matches are played in text.
check-upload-filtered = Discord’s content filter blocked the picture, so matches would go on in text. If it happens again, look at the server’s Safety Setup.
check-upload-rejected = Discord rejected the picture, so matches would go on in text. If it happens again, the host’s log says why.
check-emojis-missing = My suit emojis aren’t uploaded, so buttons show plain signs. If that lasts, the host’s log says why.
check-emojis-rejected = Discord rejected a suit emoji, so its button showed a plain sign. If it happens again, tell whoever hosts me.
check-no-click = No click reached me in { $seconds } seconds. If you did press, ask whoever hosts me to read the log and to run `belote doctor`.
check-slow = That is slow, and the game will lag. If it stays so, whoever hosts me should look at the machine’s load and connection.
check-no-access = I have no access here. Give me **View Channel**, and **Connect** in a voice channel. In a private thread, mention me to add me.
check-no-permission = Discord says that I lack a permission. Give me **Send Messages** and **Send Messages in Threads** here, and see that I’m not timed out.
check-automod = AutoMod blocked my message. Exempt my role from its rules.
check-post-deleted = The post was deleted before I had finished. If a moderation bot did that, exempt me from it.
check-no-answer = Discord didn’t answer. If it happens again, whoever hosts me should look at the machine’s connection.
check-discord-down = Discord is busy or failing (status { $status }). Try again in a few minutes.
check-unexpected = Discord refused, with error { $code }. No setting of this server mends that: tell whoever hosts me.
check-no-threads = I can’t open threads in this kind of channel, so it holds one table at a time.
check-thread-matters = Only a second table in the channel needs a thread.
check-thread-left = I couldn’t archive { $thread } afterwards. You can delete it.

## The server's events and the winners' role, and the permissions that they take

optional-all-held = I can also list tournaments among the server’s events, and give their winners a role that is below mine.
