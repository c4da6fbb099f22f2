"""A small HTTP server on the loopback address, around a function."""

import json
import threading
from collections.abc import Iterable
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Request(NamedTuple):
    path: str
    headers: dict
    body: object


class Raw(NamedTuple):
    """An answer that is not plain JSON. A status of 0 drops the connection."""

    status: int = 200
    chunks: Iterable[bytes] = ()
    headers: tuple = ()


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request := Request(self.path, self.headers, body))
        answer = self.server.answer(request)
        if not isinstance(answer, Raw):
            data = json.dumps(answer).encode()
            answer = Raw(200, [data], [("Content-Length", len(data))])
        self.close_connection = "Content-Length" not in dict(answer.headers)
        with suppress(OSError):
            if answer.status:
                self._send(answer)

    def _send(self, answer):
        self.send_response(answer.status)
        for header in answer.headers:
            self.send_header(*header)
        self.end_headers()
        for chunk in answer.chunks:
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size, block_on_close = 128, False

    def handle_error(self, *_):
        pass  # a client that gave up


@contextmanager
def serving(answer):
    """Yields the server, which has its `url` and the `requests` so far."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.answer, server.requests = answer, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def rasa(factory):
    """Serves a Python bot as Rasa would."""
    bots = {}

    def answer(request):
        if (sender := request.body["sender"]) not in bots:
            bots[sender] = factory()
        reply = bots[sender](request.body["message"])
        if isinstance(reply, str):
            return [{"text": reply}] if reply else []
        return [
            {"image": "pizza.png"},
            {"text": reply.text, "buttons": [{"title": t, "payload": "/x"} for t in reply.buttons]},
        ]

    return answer
