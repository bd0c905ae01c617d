## Invitations, and a friendly match

option-partner-in-start = Invite someone as your partner: their seat is held
option-opponent = opponent
option-opponent-in-start = Invite someone as an opponent
option-other-opponent = other-opponent
option-other-opponent-in-start = Invite a second opponent
option-friendly = friendly
option-friendly-in-start = A friendly match, which changes nobody’s rating

terms-friendly = friendly (unrated)
thread-offer-guests = I’ll invite { $names } there.
notice-invitation = { $names }, { $host } has invited you to this belote table! Unless you decline, { $count ->
        [one] your seat is
       *[other] your seats are
    } held until the deal.
notice-invitation-lapsed = This invitation has lapsed: the table is no longer holding seats.
invitation-declined = You have declined, and your seat is free for someone else.
lobby-declined = { $names } can’t come.

refuse-invite-self = You already have a seat at your own table. Invite someone else, or nobody.
refuse-invite-bot = { $name } is a bot, and can’t be invited. Leave the seat empty, and a computer takes it.
refuse-invite-twice = You invited { $name } twice, and nobody has two seats.
refuse-invite-outsider = { $name } isn’t on this server, so can’t be invited.
refuse-invite-unseen = { $name } can’t see this channel. Open the table in one that you share.
refuse-invite-busy = { $name } is in the middle of a match with other people. Invite them when it ends, or start without them.
refuse-invite-in-dm = Nobody else can see this conversation. To invite { $name }, open the table in one that you share.
refuse-not-invited = No seat is held for you here. If one is free, press “Partner” or “Opponent” on the table.
refuse-decline-seated = You already have your seat. “Leave” gives it up.
refuse-invitation-dealt = The cards were dealt without you. Press “Take a seat” on the table to come in at the next deal.
refuse-seat-invited = That seat is held for someone who was invited. The host, { $host }, can free it.

## The host’s tools

button-host = Host…
button-draw = 🎲 Draw the teams
button-make-friendly = Make it friendly
button-make-rated = Let it be rated
button-wait = ⏳ Wait an hour
button-stop-waiting = Stop waiting
button-call-players = 📣 Call for players

host-title = Your table
host-friendly = Friendly: this match won’t be rated.
host-may-be-rated = With a person on each side, this match may be rated.
host-waits = The table waits for players, and closes { $countdown }.
host-closes = The table closes if nothing happens for ten minutes.
host-called = Players have been called.
host-remove = Remove someone…
host-let-back = Let someone back…
host-note = After two minutes without a click from you, anyone seated can deal.
host-tools-over = This table is no longer yours to set up.

lobby-teams = 🎲 { $first } against { $second }.
lobby-computer = a computer
lobby-computers = two computers
lobby-drawn = 🎲 The teams were drawn by lot{ $count ->
        [one] .
       *[other] , { $count } times.
    }
lobby-anyone-deals = 💤 { $name } has gone quiet: **anyone seated can deal.**
lobby-waits = This table waits until { $time }.
lobby-calls-back = Its players are called back when it fills.
lobby-you-may-deal = **You have your seat.** { $name } has gone quiet, so you can deal. Your cards will appear here.
lobby-removed = The host has removed you from this table. `/belote start` opens your own.

refuse-host-tools = These tools are for the host, { $host }.
refuse-removed = The host has removed you from this table. `/belote start` opens your own.
refuse-not-in-lobby = That person is no longer at the table.
refuse-draw-alone = You are alone at the table, so there is nothing to draw.

## Calls

option-call-role = call-role
option-call-role-in-settings = The role that a table can call for players
settings-call-role = Role called for players: { $value }
settings-no-role = **none**
call-role-name = Belote players
button-create-call-role = 🔔 Create a role for calls
button-no-call-role = Stop calls for players
button-player-calls = 🔔 Notifications
button-calls-on = 🔔 Call me for a game
button-calls-off = 🔕 Stop calling me
button-here = I’m here

notice-call = { $role }, this belote table is looking for players!
notice-call-over = This table is no longer looking for players. `/belote tables` lists the open seats.
notice-full = { $names }, the table is full! { $count ->
        [one] Come back for your cards.
       *[other] Come back for your cards, everyone.
    }
calls-on = 🔔 You have the role { $role }: you are mentioned when a table calls for players.
calls-off = 🔕 You aren’t mentioned when a table calls for players. The role { $role } is for that.

refuse-call-no-room = Every seat is taken or held, so there is nobody to call for.
refuse-call-too-soon = This server’s players were called a short while ago. They can be called again { $countdown }.
refuse-call-private-thread = I don’t call for players in a private thread, as that would let them all in.
refuse-no-call-role = This server has no role to call for players. A manager can create one in `/belote settings`.
refuse-call-role-deleted = The role that was called for players has been deleted. A manager can choose another with `/belote settings`.
refuse-call-role-everyone = Calls are only for those who ask for them. Choose a role that members can opt into.
refuse-call-role-managed = { $role } is managed by Discord or by an app, so nobody can take it. Choose another.
refuse-call-role-not-allowed = Choosing or creating this role takes the Manage Roles permission.
refuse-call-role-too-high = You couldn’t give { $role } yourself: it isn’t below your own highest role. Choose another.
refuse-call-role-powers = { $role } grants permissions or opens channels, so I don’t hand it out. A manager can give it by hand, or have me create a role for calls in `/belote settings`.
refuse-call-role-unproven = { $role } might open a channel that I can’t see, so I don’t hand it out. A manager can give it by hand, or have me create a role for calls in `/belote settings`.
refuse-call-role-unmentionable = I can’t mention { $role }. In **Server Settings → Roles**, a manager can turn on **Allow anyone to @mention this role**.
refuse-call-role-permission = Without the **Manage Roles** permission, I can’t give { $role } or take it back. A manager can do it by hand, or allow me [with this link](<{ $link }>).
refuse-call-role-above-bot = I can’t give { $role } or take it back until my own role is above it, in **Server Settings → Roles**.
refuse-call-role-create = I need the **Manage Roles** permission to create a role. Allow it [with this link](<{ $link }>).
refuse-call-role-too-many = This server has as many roles as Discord allows. Delete one first.
refuse-call-role-two-factor = This server requires two-factor authentication to manage roles, and the Discord account that owns me doesn’t have it. Until my host turns it on, a manager has to handle the role by hand.

## The open seats

command-tables = tables
command-tables-about = Find a free seat on this server
tables-title = Open seats
tables-none = No table has a seat for you just now. `/belote start` opens one.
tables-lobby = { $channel } · **{ $count ->
        [one] one free seat
       *[other] { $count } free seats
    }**
tables-playing = { $channel } · in play, { $count ->
        [one] one seat
       *[other] { $count } seats
    } to ask for
tables-more = And { $count ->
        [one] one more table.
       *[other] { $count } more tables.
    }
