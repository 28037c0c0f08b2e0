"""A device's side of ESPHome's framing, plain or encrypted with Noise."""

import asyncio
import base64
import struct

from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from cryptography.exceptions import InvalidTag
from google.protobuf.message import Message
from noise.connection import NoiseConnection

_NUMBERS = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}
_PLAIN, _ENCRYPTED = b"\0", b"\1"


class Frames:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.writer = writer
        self._reader = reader
        self._noise: NoiseConnection | None = None

    async def shake_hands(self, key: str) -> None:
        await self._read_encrypted()
        self._write_encrypted(b"\1peer\0")
        noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
        noise.set_as_responder()
        noise.set_psks(base64.b64decode(key))
        noise.set_prologue(b"NoiseAPIInit\0\0")
        noise.start_handshake()
        try:
            noise.read_message((await self._read_encrypted())[1:])
        except InvalidTag:
            self._write_encrypted(b"\1Handshake MAC failure")
            raise ConnectionError from None
        self._write_encrypted(b"\0" + noise.write_message())
        self._noise = noise

    async def read(self) -> Message:
        if self._noise:
            plain = self._noise.decrypt(await self._read_encrypted())
            number, body = int.from_bytes(plain[:2]), plain[4:]
        else:
            if await self._reader.readexactly(1) != _PLAIN:
                self.writer.write(b"\0Bad indicator byte")
                raise ConnectionError
            length, number = await self._read_varint(), await self._read_varint()
            body = await self._reader.readexactly(length)
        message: Message = MESSAGE_TYPE_TO_PROTO[number].FromString(body)
        return message

    def write(self, message: Message) -> None:
        number, body = _NUMBERS[type(message)], message.SerializeToString()
        if self._noise:
            self._write_encrypted(self._noise.encrypt(struct.pack(">HH", number, len(body)) + body))
        else:
            self.writer.write(_PLAIN + _varint(len(body)) + _varint(number) + body)

    async def _read_encrypted(self) -> bytes:
        header = await self._reader.readexactly(3)
        if header[:1] != _ENCRYPTED:
            self._write_encrypted(b"\1Bad indicator byte")
            raise ConnectionError
        return await self._reader.readexactly(int.from_bytes(header[1:]))

    def _write_encrypted(self, frame: bytes) -> None:
        self.writer.write(_ENCRYPTED + len(frame).to_bytes(2) + frame)

    async def _read_varint(self) -> int:
        [byte] = await self._reader.readexactly(1)
        return byte if byte < 128 else byte - 128 + (await self._read_varint() << 7)


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _varint(number >> 7)
