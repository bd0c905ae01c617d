"""Discord's error replies."""

ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    20009: (400, "Explicit content cannot be sent to the desired recipient(s)"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40005: (413, "Request entity too large"),
    40058: (400, "Cannot send a message in a forum channel"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50045: (400, "File uploaded exceeds the maximum size"),
    50046: (400, "Invalid file uploaded"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation."),
    160002: (403, "Cannot reply without permission to read message history"),
    160004: (400, "A thread has already been created for this message"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    200000: (400, "Message was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}


class Refusal(Exception):
    """An error reply. A `violation` is one that a correct bot never earns."""

    def __init__(self, code=0, *, status=None, violation=False):
        usual, message = ERRORS.get(code, (400, f"{status or 400}: Error"))
        super().__init__(message)
        self.code = code
        self.status = status or usual
        self.violation = violation
        self.body = {"code": code, "message": message}
        self.headers = {}


class Invalid(Refusal):
    """A bad payload, with the dotted path of the field at fault."""

    def __init__(self, path, reason, *, kind="BASE_TYPE_INVALID", violation=True):
        super().__init__(50035, violation=violation)
        self.args = (f"{path}: {reason}",)
        errors = {"_errors": [{"code": kind, "message": reason}]}
        for key in reversed(path.split(".")):
            errors = {key: errors}
        self.body["errors"] = errors


class TooFast(Refusal):
    def __init__(self, retry_after, *, scope="user", code=0):
        super().__init__(code, status=429)
        if not code:
            self.body["message"] = "You are being rate limited."
        self.args = (f"rate limited ({scope})",)
        self.body |= {"retry_after": round(retry_after + 0.001, 3), "global": scope == "global"}
        self.headers = {"Retry-After": str(int(retry_after) + 1), "X-RateLimit-Scope": scope}
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


def check_length(path, value, least, most, of=str):
    if not isinstance(value, of) or not least <= len(value) <= most:
        reason = f"Must be between {least} and {most} in length."
        raise Invalid(path, reason, kind="BASE_TYPE_BAD_LENGTH")
