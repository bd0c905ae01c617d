# Short, as a phone shows the end of a long message and not its start.
help =
    ### Belote
    Two teams of two. One player **takes** and so names trumps; their team must then win more points in tricks than the other.
    1. Type `/belote start`.{ $place ->
        [dm] {""}
       *[shared] {" "}Friends press **Partner** or **Opponent**.
    }
    2. Press **Deal** (or first **Rules**, for coinche). Computers fill the empty seats.
    3. Your cards appear here, privately: play with the buttons under the picture. Against computers, **Tutor** helps you.
help-daily = **Every day** `/belote daily` `/belote puzzle`
help-apart = **In your own time** `/belote challenge` `/belote league`
help-tournaments = **Tournaments** `/belote tournament create`
help-hand = **Lost your cards?** `/belote hand`
help-commands =
    ### Commands
    { "**" }Play**
    -# `/belote start` a table, at any level
    -# `/belote tables` finds a free seat
    -# `/belote hand` brings your cards back
    -# `/belote leave` lets a computer keep your seat
    -# `/belote stop` ends a table for good
    { "**" }Compete**
    -# `/belote daily` the same deals for all
    -# `/belote challenge` a duel on the same cards
    -# `/belote league` weekly divisions
    -# `/belote leaderboard` the boards
    -# `/belote stats` your results
    -# `/belote tournament list` joins one
    -# `/belote tournament create` runs one
    { "**" }Learn**
    -# `/belote learn` a short course
    -# `/belote puzzle` today’s position
    -# `/belote rules` and what the words mean
    -# `/belote watch` computers at play
    -# `/belote history` reviews your matches
    { "**" }You**
    -# `/belote preferences` language, pace, partner
    -# `/belote forget` erases your data
    { "**" }Managers**
    -# `/belote settings` for the server
    -# `/belote check` tries this channel
    -# `/belote moderate` results and bars
button-commands = All commands

button-learn = 🎓 Learn to play
button-privacy = Privacy
button-report = Report a problem

# A summary of docs/privacy.md: change both together.
privacy =
    ### Privacy
    { "**" }What I keep**
    - Your Discord id, display name and username.
    - Your matches move by move, with their server and channel; your results, stats, rating and preferences.
    - The tournaments that you enter or organise, and your points in each season. Your duels, league weeks and puzzles, and the reminders that you asked for.
    - What a manager decides about you, or you as one, with the reason given.
    - For a short while, the token that lets me update your hand, and your avatar.

    It serves only to run the game. It stays on the machine of whoever hosts me, and I send it nowhere but Discord. On a server that has added me, anyone can see your stats, and see and export its boards. Elsewhere your stats are private, and the worldwide daily shows nobody’s name. I can’t read what you write.

    { "**" }Erasing it**
    - `/belote forget` erases you on every server and outside them. Matches with other people stay, without your name or id.
    - A scrambled mark of an attempt at open deals stays until they close, and one of a puzzle answered or a duel declined for a week. So does one of a bar or a removal from the boards, as long as the server’s data.
    - A server’s data goes { $days } days after I am removed from it.
    - What is erased stays for up to a week in my own backups. Erasing reaches neither the host’s other copies nor messages already on Discord.
privacy-link = The host’s privacy policy

report =
    ### Report a problem
    If your cards are stuck or gone, `/belote hand` brings them back. If tables don’t show properly, someone who manages this server can find out why with `/belote check`.
    For anything else, say what you pressed, what you expected, and when. A screenshot helps.
contact = To reach whoever hosts me: { $contact }
contact-none = Whoever hosts me has given no address. Ask someone who manages this server to pass your message on.

## Tables in direct messages, in groups, and on servers that haven't added the bot

help-in-dm = **On your own?** I also play in my direct messages.
help-anywhere = **Anywhere** [Add me to your account](<{ $link }>) to play in any conversation or server.
