"""What a Service does: one address, whose connections go to its pods in turn."""

import asyncio
import itertools
from contextlib import asynccontextmanager, suppress

from tests.deploy.servers import new_address


class Service:
    def __init__(self, manifest):
        [self._port] = manifest["spec"]["ports"]
        self.selector = manifest["spec"]["selector"]
        self.address = new_address()
        self.url = f"http://{self.address}:{self._port['port']}"
        self.pods = []
        self._turns = itertools.count()

    @asynccontextmanager
    async def listening(self):
        server = await asyncio.start_server(self._forward, self.address, self._port["port"])
        try:
            yield self
        finally:
            server.close()

    async def _forward(self, from_caller, to_caller):
        with suppress(OSError):
            pod = self.pods[next(self._turns) % len(self.pods)]
            port = pod.workload.port(self._port["targetPort"])
            from_pod, to_pod = await asyncio.open_connection(pod.address, port)
            await asyncio.gather(_copy(from_caller, to_pod), _copy(from_pod, to_caller))
        to_caller.close()


async def _copy(reader, writer):
    with suppress(OSError):
        while chunk := await reader.read(2**16):
            writer.write(chunk)
            await writer.drain()
    writer.close()
