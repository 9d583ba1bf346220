"""A webhook's receiver, on loopback."""

import asyncio
import threading
from contextlib import asynccontextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = self.server.status
        if status == 204:
            self.server.deliveries.append((self.headers, body))
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass


@asynccontextmanager
async def receiving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.status, server.deliveries, server.url = 204, [], f"http://127.0.0.1:{server.server_port}/hook"
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield server
        await asyncio.to_thread(server.shutdown)
