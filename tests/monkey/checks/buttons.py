"""A message that the bot can still edit has no button that can no longer do anything."""

from tests.monkey.parts import Fault, Part

part = Part()


@part.screen_check
def no_button_outlives_its_use(monkey):
    rules = monkey.parts.dead_buttons
    for frame in monkey.servers.frames():
        if frame.controls and monkey.servers.in_reach(frame):
            for control in frame.controls:
                if rule := rules.get(control.action):
                    table = monkey.stored.table(control.table)
                    if rule(table, control, frame):
                        yield _dead(frame, control, table or "its table is erased")
                        break


@part.check
def no_live_button_is_refused_for_good(monkey):
    """This needs no rule for the button: the bot's own answer gives it away."""
    if len(monkey.requests) != 1:
        return
    (request,) = monkey.requests
    if request.live and request.in_reach and monkey.servers.is_live(request.frame, request.control):
        for key in sorted(monkey.parts.last_words):
            if any(frame.says(key) for frame in monkey.answers(request)):
                yield _dead(request.frame, request.control, f"it gets {key}")


def _dead(frame, control, why):
    where = "a hand" if frame.is_hand else f"a {'private' if frame.reader else 'public'} message"
    return Fault("dead button", f"{control.action} on {where}", f"{control.id}: {why}: {frame}")
