"""Moves the household key from one box to another over the broker, under a code that is typed.

The code seals a request that holds a throw-away public key, and the answer is encrypted to that
key. So a code is worth nothing once it has been used, even to someone who recorded the exchange.
"""

import asyncio
import re
import secrets
from typing import Annotated, TypeVar

from nacl.encoding import HexEncoder
from nacl.exceptions import CryptoError
from nacl.public import PrivateKey, PublicKey, SealedBox
from pydantic import BaseModel, Field

from edged.boxes.channel import SHARED, Note
from edged.boxes.keys import Seal
from edged.runtime.errors import EdgedError
from mqtt_bridge.client import Client, Message

OFFER_MINUTES = 10
ANSWER_S = 10
ASKING, GIVING = f"{SHARED}/_pairing/ask", f"{SHARED}/_pairing/give"

# Crockford's base 32, which lacks the letters that look like digits. Twelve hold 60 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 12
_MISREADINGS = str.maketrans("OIL", "011")

Hex = Annotated[str, Field(pattern="^[0-9a-f]*$")]
T = TypeVar("T", bound=BaseModel)


class Invitation(BaseModel):
    name: str
    key: str


class _Request(Note):
    public_key: Hex


class _Answer(Note):
    household: Hex = ""
    """Encrypted to the request's public key. Empty if the two boxes have one name."""


def new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))


def checked_code(typed: str) -> str:
    code = re.sub(r"[\W_]", "", typed).upper().translate(_MISREADINGS)
    if len(code) != _CODE_LENGTH or not set(code) <= set(_ALPHABET):
        raise EdgedError(
            f"A pairing code is {_CODE_LENGTH} letters and digits. "
            "Run `edged pair` on the other box to get one."
        )
    return code


class Pairing:
    """One exchange, from either end. Call `start`, and then `give` or `take`."""

    def __init__(self, client: Client, box: str, code: str) -> None:
        self._client = client
        self._box = box
        self._seal = Seal(checked_code(code), "edged pairing")
        self._heard: dict[str, asyncio.Future[bytes]] = {}

    async def start(self) -> None:
        for topic in (ASKING, GIVING):
            self._heard[topic] = asyncio.get_running_loop().create_future()
            self._client.subscribe(topic, self._receive)
        await self._client.sync()

    async def give(self, household: Invitation) -> str:
        """To the first box that shows the code. Returns its name."""
        late = f"No box gave the code within {OFFER_MINUTES} minutes. Run `edged pair` again."
        request = await self._wait(ASKING, _Request, OFFER_MINUTES * 60, late)
        theirs = SealedBox(PublicKey(request.public_key.encode(), HexEncoder))
        secret = theirs.encrypt(household.model_dump_json().encode()).hex()
        self._send(GIVING, _Answer(box=self._box, household=secret * (request.box != self._box)))
        await self._client.sync()
        self._check_name(request.box)
        return request.box

    async def take(self) -> tuple[str, Invitation]:
        """Returns the name of the box that gave it, too."""
        ours = PrivateKey.generate()
        self._send(ASKING, _Request(box=self._box, public_key=bytes(ours.public_key).hex()))
        late = (
            "No box answered to that code. Check it, that `edged pair` is still waiting on the "
            "other box, and that both boxes use one broker."
        )
        answer = await self._wait(GIVING, _Answer, ANSWER_S, late)
        self._check_name(answer.box)
        try:
            opened = SealedBox(ours).decrypt(bytes.fromhex(answer.household))
        except CryptoError as error:
            raise EdgedError("Another box used that code first. Get a new one.") from error
        return answer.box, Invitation.model_validate_json(opened)

    def _check_name(self, other: str) -> None:
        if other == self._box:
            raise EdgedError(
                f"Both boxes are called {other!r}. Change box.name on one, and pair them again."
            )

    def _send(self, topic: str, note: Note) -> None:
        self._client.publish(topic, self._seal.close(topic, note.model_dump_json().encode()))

    async def _wait(self, topic: str, shape: type[T], seconds: float, late: str) -> T:
        try:
            return shape.model_validate_json(await asyncio.wait_for(self._heard[topic], seconds))
        except TimeoutError:
            raise EdgedError(late) from None

    def _receive(self, message: Message) -> None:
        heard = self._heard[message.topic]
        if not heard.done() and (opened := self._seal.open(message.topic, message.payload)):
            heard.set_result(opened)
