## The line between a hand's picture and its buttons. It fits a phone without wrapping.

cue-clock = ⏱️ { $countdown }
cue-passed = Nobody takes.
cue-only-you = The others are ready.
cue-when-ready = Go on when you are ready.
cue-reading = Waiting for { $count ->
        [one] { $name }
       *[other] { $count } players
    }…
cue-call = 👉 **{ $question ->
       *[opening] Do you bid? Pick trumps.
        [overcall] Do you bid over { $bid }?
        [raise] Do you raise partner’s { $bid }?
        [double] Do you double { $bid }?
        [redouble] Doubled! Do you redouble?
        [partner-doubled] You can only pass.
        [partner-capot] You can only pass.
    }**

## Alt text

alt-last-deal = Last deal: { $outcome }
