"""Logs in to SmartThings by OAuth's code flow, on a box that has no browser."""

import os
import secrets
import uuid
from pathlib import Path
from typing import Any

from yarl import URL

from mqtt_bridge.bridges.smartthings.api import new_session
from mqtt_bridge.bridges.smartthings.errors import ApiError
from mqtt_bridge.bridges.smartthings.tokens import Grant, request_tokens, save_grant
from mqtt_bridge.errors import BridgeError

SCOPES = ("r:devices:*", "x:devices:*", "r:locations:*", "r:scenes:*", "x:scenes:*")
EVENTS_SCOPE = "sse"
REDIRECT_URI = "https://localhost/edged"
"""Nothing needs to listen there: the user copies the address from the browser."""


def describe_app(redirect_uri: str, events: bool) -> dict[str, Any]:
    """The input file for `smartthings smartapps:create`, whose own questions do not offer `sse`."""
    return {
        "appName": f"edged-{uuid.uuid4()}",  # No two apps in the world may share one.
        "displayName": "edged",
        "description": "A local voice assistant",
        "appType": "API_ONLY",
        "classifications": ["CONNECTED_SERVICE"],
        "singleInstance": True,
        "principalType": "LOCATION",
        "apiOnly": {},
        "oauth": {"clientName": "edged", "scope": _scopes(events), "redirectUris": [redirect_uri]},
    }


def _scopes(events: bool) -> list[str]:
    return [*SCOPES, EVENTS_SCOPE] if events else [*SCOPES]


class Login:
    def __init__(self, api_url: str, app: Grant, redirect_uri: str, events: bool) -> None:
        self._api_url = api_url
        self._app = app
        self._redirect_uri = redirect_uri
        self._state = secrets.token_urlsafe(16)
        authorize = URL(api_url).with_path("/oauth/authorize")
        self.address = authorize.with_query(
            client_id=app.client_id,
            response_type="code",
            redirect_uri=redirect_uri,
            scope=" ".join(_scopes(events)),
            state=self._state,
        )

    async def finish(self, arrived_at: str, file: Path) -> None:
        """Trade the code in the address that the browser was sent to for tokens, and save them."""
        form = {
            "grant_type": "authorization_code",
            "code": self._code_in(arrived_at),
            "redirect_uri": self._redirect_uri,
        }
        async with new_session() as session:
            try:
                grant = await request_tokens(session, self._api_url, self._app, form)
            except ApiError as error:
                wrong = "the code has expired, or the client ID or secret is wrong"
                reason = wrong if error.status == 401 else error
                raise BridgeError(f"Could not log in: {reason}.") from error
        save_grant(file, grant)

    def _code_in(self, arrived_at: str) -> str:
        try:
            query = URL(arrived_at.strip().strip("\"'<>")).query
        except ValueError:
            query = URL().query
        if query.get("error") == "invalid_scope":
            raise BridgeError(
                "SmartThings refused a scope. Create the app from the file shown above, "
                f"or if it cannot have {EVENTS_SCOPE}, log in with --no-events."
            )
        if "error" in query:
            raise BridgeError(f"SmartThings answered {query['error']!r}. Log in again, and allow.")
        if "code" not in query or query.get("state") != self._state:
            raise BridgeError(
                "That is not the address from this login. Start again, and paste the whole "
                "address that the browser ends up at, with its code= and state=."
            )
        return query["code"]


def check_writable(file: Path) -> None:
    """Better found before the user has been to the browser."""
    folder = next(each for each in file.absolute().parents if os.path.exists(each))
    if not os.access(folder, os.W_OK):
        raise BridgeError(f"Cannot write to {folder}. Log in as the user that runs the bridge.")
