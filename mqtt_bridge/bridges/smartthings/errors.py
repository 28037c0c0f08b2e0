"""Turns a failed API reply into an error that says what to do and how long to wait."""

import math

from mqtt_bridge.devices import Value
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.payloads import list_at, text_at

LOG_IN = "run `edged bridge smartthings login`"
QUOTA_PAUSE_SECONDS = 3600

# These are spoken as the reason that a command failed, so they are short.
_REASONS = {
    401: f"SmartThings refused the token; {LOG_IN}",
    402: "the SmartThings account has used up its quota",
    403: "SmartThings forbids it; check the account's plan and the token's scopes",
    418: "SmartThings has blocked this client; ask them why, then restart the bridge",
    429: "SmartThings is limiting requests; try again shortly",
}
_PAUSES = {402: QUOTA_PAUSE_SECONDS, 403: 300, 418: math.inf}


class ApiError(BridgeError):
    """`status` is 0 if no reply came."""

    def __init__(self, reason: str, status: int = 0, pause_seconds: float = 0) -> None:
        super().__init__(reason)
        self.status = status
        self.pause_seconds = pause_seconds or _PAUSES.get(status, 0)


def refusal(status: int, body: Value = None, pause_seconds: float = 0) -> ApiError:
    details = [text_at(each, "message") for each in list_at(body, "error", "details")]
    # A detail opens with the path of the offending field, which means nothing to a listener.
    said = next(filter(None, details), text_at(body, "error", "message")).rpartition("]: ")[2]
    plain = f"SmartThings refused: {said[:200]}" if said else f"SmartThings answered {status}"
    return ApiError(_REASONS.get(status, plain), status, pause_seconds)


def unreachable() -> ApiError:
    return ApiError("SmartThings cannot be reached; check the internet connection")
