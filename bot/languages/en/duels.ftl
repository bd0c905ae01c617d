button-duel-play = Play
button-duel-decline = Decline
button-revenge = Revenge

duel-title = Duel
duel-revenge = Revenge
duel-invitation = { $rival }, { $name } challenges you! The same cards, each in your own time.
duel-open = Who can do better? The same cards for all, each in your own time.
duel-progress = { $mark } { $name } { $stage ->
        [ended] has played
        [begun] has begun
       *[awaited] has yet to play
    }
duel-more = and { $count } more
duel-sent = You have challenged { $name }. You play first!
duel-sent-to-all = The duel is open to the whole channel. You play first!
duel-already-open = You already have a duel under way with { $name }: here it is.
duel-unseen = ⚠️ This server hides my messages from others, so nobody will see this duel. Start the next in a group DM instead.
duel-you-declined = Declined, and you lose nothing. They can’t challenge you again for { $days } days, unless you challenge them.
duel-so-far = **So far**
duel-wait = I will mention you in this channel when the result is in.
duel-wait-for-click = The result will be on the duel’s message: press its **Refresh** button.

duel-won = 🏆 { $name } wins { $won }–{ $lost }
duel-won-narrowly = 🏆 { $name } wins on the tie-break, { $won }–{ $lost }
duel-won-by-one = 🏆 { $name } wins
duel-drawn = 🤝 A draw, { $points } all
duel-shared = 🏆 A shared win: { $names }
duel-declined = { $name } declined this duel.
duel-no-contest = There was no rival. Nobody loses anything.
duel-voided = A manager has set a result aside, so this duel doesn’t count.
duel-deal = Deal { $number }: { $first } against { $second }
duel-record = { $first } against { $second }, in all: **{ $record }**
duel-tally = { $first } – { $second }{ $draws ->
        [0] {""}
        [one] , and a draw
       *[other] , and { $draws } draws
    }
duel-told =
    { $names } ⚔️ [The duel](<{ $link }>) is over.
    { $verdict }
picture-duel-taker = { $taker ->
        [own] took and
        [partner] partner
       *[other] opponents
    }
picture-duel-outcome = { $outcome ->
        [made] made
        [litige] tied
       *[dedans] failed
    } { $value }
picture-duel-record = Duels won: { $record }
picture-duel-margin = margin { $margin }
picture-duel-unfinished = unfinished
reminder-duel = ⚔️ A duel is waiting for you. It closes { $countdown }: { $place }

refuse-duel-alone = Nobody else would see a duel here. Start it on a server, or in a conversation with your friends.
refuse-duel-self = Choose someone other than yourself, or nobody to challenge the whole channel.
refuse-duel-bot = A bot can’t take up a duel. To play the computers: `/belote start`.
refuse-duel-unseen = { $name } can’t see this channel. Start the duel in one that you share.
refuse-duel-unwanted = { $name } doesn’t take duels.
refuse-duel-declined = { $name } declined your last duel. You can start another { $countdown }.
refuse-own-duels = You already have { $most } open duels. Wait for one to end, or decline one.
refuse-their-duels = { $name } already has { $most } open duels. Try again when one has ended.
refuse-duel-private = This duel is between two other people. Start your own with `/belote challenge`.
refuse-duel-not-invited = Only the person who was challenged can decline this duel.
refuse-duel-begun = You have already begun this duel. **Play** gives you your cards back.
refuse-revenge-stranger = Revenge is for those who played this duel. Start your own with `/belote challenge`.
refuse-revenge-early = This duel isn’t over yet.
refuse-revenge-forgotten = Your opponent has erased their data. Start a new duel with `/belote challenge`.
