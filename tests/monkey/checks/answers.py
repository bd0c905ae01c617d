"""Every click and command is answered, and what the answer says of its table is true."""

from tests.monkey.parts import Fault, Part

part = Part()


@part.check
def every_request_is_answered(monkey):
    for request in monkey.requests:
        record = request.record
        messages = monkey.env.backend.messages.get(record.channel_id, {})
        if not record.responded:
            yield Fault("unanswered", f"{request.name} is not acknowledged")
        elif record.loading and record.message_id in messages:
            yield Fault("unanswered", f"{request.name} is left thinking")
        elif record.modal:
            continue
        elif not monkey.answers(request) and not _may_be_silent(monkey, request):
            yield Fault("unanswered", f"{request.name} shows nothing", f"on the {request.frame}")


@part.check
def answers_are_true(monkey):
    # With several at once, the table may have changed since an answer was given.
    if len(monkey.requests) != 1 or not (control := monkey.requests[0].control):
        return
    for frame in monkey.answers(monkey.requests[0]) if control.table else ():
        table = monkey.stored.table(control.table)
        for key, holds in monkey.parts.claims.items():
            if frame.says(key) and not holds(table):
                yield Fault("false answer", f"{control.action} gets {key}", f"{table}: {frame}")


def _may_be_silent(monkey, request):
    """A repeated tap needs no answer, and neither does asking for what is already shown."""
    if request.control is None:
        return False
    if request.name in monkey.parts.repeatable and request.repeated:
        return True
    if request.name in monkey.parts.quiet and (request.repeated or not request.live):
        return True
    # An offer of a thread becomes the hand at its first tap.
    now = (one for one in monkey.servers.frames() if one.id == request.frame.id)
    on_hand = any(one.is_hand for one in (request.frame, *now))
    return on_hand and (request.name == "refresh" or not request.live)
