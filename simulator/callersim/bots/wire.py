"""One JSON request and its answer, within a deadline and a size.

A request is sent again only when it is sure not to have been processed: the connection was never
made, or the answer was 429.
"""

import ipaddress
import logging
import re
import threading
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import quote

import httpx
import msgspec

from callersim.bots.config import Secrets
from callersim.bots.protocol import BotError
from callersim.schema.errors import InputError

MOST_BYTES = 1 << 20

_TRIES_TO_CONNECT = 3
_FIRST_WAIT = 0.1  # seconds; it doubles
_SESSION = re.compile(r"(\{|%7B)session(\}|%7D)")
_GATEWAY = (502, 503, 504)


class Wire:
    def __init__(self, url: str, headers: dict[str, str], secrets: Secrets) -> None:
        try:
            self.url = httpx.URL(secrets.fill(url))
        except httpx.InvalidURL:
            raise InputError(
                "the bot's URL is not valid; write it as http://host:port/path"
            ) from None
        if not self.url.host:
            raise InputError("the bot's URL has no host; write it as http://host:port/path")
        self._headers = {name: secrets.fill(value) for name, value in headers.items()}
        for name, value in self._headers.items():
            if not ((name + value).isascii() and (name + value).isprintable()):
                raise InputError(f"the header {name!r} must be one line of ASCII")
            if any(word in name.lower() for word in ("auth", "key", "token", "secret", "cookie")):
                secrets.keep(value.rpartition(" ")[2])
        for secret in (self.url.password, *(v for v in self.url.params.values() if len(v) >= 8)):
            secrets.keep(secret)
        self.name = secrets.hide(str(self.url.copy_with(userinfo=b"", query=None)))
        self._secrets, self._tls = secrets, httpx.create_ssl_context()
        self._local, self._clients = threading.local(), list[httpx.Client]()
        self.has_had_cookies = False
        logging.getLogger("httpx").addFilter(self._hide)

    def close(self) -> None:
        logging.getLogger("httpx").removeFilter(self._hide)
        for client in self._clients:
            client.close()

    def begin_call(self) -> None:
        self._client().cookies.clear()

    def post(self, url: httpx.URL, body: Any, session: str, deadline: float) -> Any:
        url = httpx.URL(_SESSION.sub(quote(session, safe=""), str(url)))
        named = {
            k: v.replace("{session}", quote(session))
            for k, v in self._headers.items()
            if "{session}" in v
        }
        self._client().headers.update(named)
        wait, refusals = _FIRST_WAIT, 0
        while True:
            try:
                status, asked_wait, data = self._exchange(url, body, deadline)
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                refusals += 1
                fault = BotError("unreachable", "infrastructure", "", f"no connection: {error}")
                asked_wait = None if refusals < _TRIES_TO_CONNECT else float("inf")
            except httpx.TimeoutException:
                raise BotError("timeout", "bot", "", "no reply in time") from None
            except httpx.HTTPError as error:
                message = f"the connection broke, and the turn was not sent again: {error}"
                raise BotError("connection_lost", "infrastructure", "", message) from None
            else:
                if status != 429:
                    return self._decoded(status, data)
                fault = BotError("rate_limited", "infrastructure", "", "HTTP 429; lower --rate")
                asked_wait = float("inf") if b"insufficient_quota" in data else asked_wait
            pause, wait = max(asked_wait or 0, wait), wait * 2
            if time.monotonic() + pause >= deadline:
                raise fault
            time.sleep(pause)

    def _exchange(
        self, url: httpx.URL, body: Any, deadline: float
    ) -> tuple[int, float | None, bytes]:
        timeout, data = max(deadline - time.monotonic(), 0.01), bytearray()
        with self._client().stream("POST", url, json=body, timeout=timeout) as response:
            for chunk in response.iter_raw():
                data += chunk
                if len(data) > MOST_BYTES:
                    raise BotError("bad_reply", "bot", "too large", "the reply is over 1 MB")
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("")
        self.has_had_cookies |= "set-cookie" in response.headers
        return response.status_code, _seconds(response.headers.get("retry-after")), bytes(data)

    def _decoded(self, status: int, data: bytes) -> Any:
        if not 200 <= status < 300:
            subject, is_crash = f"HTTP {status}", status >= 500 and status not in _GATEWAY
            kind, blame = ("crash", "bot") if is_crash else ("refused", "infrastructure")
            raise BotError(kind, blame, subject, f"{subject}: {self._excerpt(data)}")
        try:
            return msgspec.json.decode(data)
        except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
            raise BotError(
                "bad_reply", "bot", "not JSON", f"not JSON: {self._excerpt(data)}"
            ) from None

    def _excerpt(self, data: bytes) -> str:
        return " ".join(self._secrets.hide(data.decode(errors="replace")).split())[:200]

    def _client(self) -> httpx.Client:
        """Each line has its own, so that calls share no cookies and wait for no pool."""
        if not hasattr(self._local, "client"):
            # An uncompressed reply cannot unpack to more than the limit.
            headers = httpx.Headers(self._headers)
            headers["Accept-Encoding"] = "identity"
            self._local.client = httpx.Client(
                headers=headers, verify=self._tls, trust_env=not _is_local(self.url.host)
            )
            self._clients.append(self._local.client)
        return self._local.client

    def _hide(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = self._secrets.hide(record.getMessage()), None
        return True


def _is_local(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _seconds(retry_after: str | None) -> float | None:
    with suppress(ValueError, TypeError):
        return float(int(retry_after or ""))
    with suppress(ValueError, TypeError):
        return parsedate_to_datetime(retry_after or "").timestamp() - time.time()
    return None
