"""The network between one box and the broker, as a relay on loopback that can be cut."""

import asyncio
from contextlib import suppress
from typing import Self

from mqtt_bridge.mqtt.embedded import LOOPBACK


class Cable:
    def __init__(self, broker_port: int) -> None:
        self._broker_port = broker_port
        self._whole = asyncio.Event()
        self._whole.set()
        self._writers: set[asyncio.StreamWriter] = set()
        self._relays: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        self.port: int = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        for relay in self._relays:
            relay.cancel()
        await asyncio.gather(*self._relays, return_exceptions=True)

    def cut(self, silently: bool = False) -> None:
        """Silently, neither end is told, and what they send arrives once it is mended."""
        self._whole.clear()
        for writer in () if silently else self._writers:
            writer.transport.abort()

    def mend(self) -> None:
        self._whole.set()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if not self._whole.is_set():
            return writer.close()
        relay = asyncio.create_task(self._relay(reader, writer))
        self._relays.add(relay)
        return relay.add_done_callback(self._relays.discard)

    async def _relay(self, from_box: asyncio.StreamReader, to_box: asyncio.StreamWriter) -> None:
        writers = {to_box}
        try:
            with suppress(OSError):
                from_broker, to_broker = await asyncio.open_connection(LOOPBACK, self._broker_port)
                writers.add(to_broker)
                self._writers |= writers
                await asyncio.gather(
                    self._copy(from_box, to_broker), self._copy(from_broker, to_box)
                )
        finally:
            self._writers -= writers
            for writer in writers:
                writer.close()

    async def _copy(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await reader.read(65_536):
                await self._whole.wait()
                writer.write(data)
                await writer.drain()
        await self._whole.wait()
        writer.close()
