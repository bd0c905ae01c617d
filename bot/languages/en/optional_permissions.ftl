## The server's events and the winners' role, and the permissions that they take

optional-no-events = Without the **Create Events** permission, I can’t list tournaments among the server’s events.
optional-no-roles = Without the **Manage Roles** permission, I can’t give a tournament’s winners a role.
optional-how = That is optional. Someone who manages the server can allow it on my role, or [with this link](<{ $link }>).
optional-all-held = I can also list tournaments among the server’s events, and give their winners a role that is below mine.

event-name = Belote tournament
event-about = A belote tournament: { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } of { $deals ->
        [one] one deal
       *[other] { $deals } deals
    }. To play, sign up in { $channel }: marking yourself as interested here is not enough.

prize-above-bot = I can’t give { $role } until my own role is above it, in **Server Settings → Roles**.
prize-deleted = The winners’ role has been deleted, so they will get none.
refuse-prize-unknown = That role doesn’t exist on this server.
refuse-prize-everyone = Everyone has that role already. Choose another for the winners.
refuse-prize-managed = { $role } is managed by Discord or by an app, so nobody can give it. Choose another.
refuse-prize-not-allowed = Only someone with the Manage Roles permission can choose a role for the winners.
refuse-prize-too-high = You couldn’t give { $role } yourself: it isn’t below your own highest role. Choose another.
refuse-prize-powers = { $role } grants powers or opens channels, and anybody can win, so I won’t give it. Choose a role that is only for show.
