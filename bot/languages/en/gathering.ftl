## Invitations, and a friendly match

terms-friendly = friendly (unrated)

## The host’s tools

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

## Calls

call-role-name = Belote players
button-create-call-role = 🔔 Create a role for calls
button-no-call-role = Stop calls for players
button-calls-on = 🔔 Call me for a game
button-calls-off = 🔕 Stop calling me
calls-on = 🔔 You have the role { $role }: you are mentioned when a table calls for players.
calls-off = 🔕 You aren’t mentioned when a table calls for players. The role { $role } is for that.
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
