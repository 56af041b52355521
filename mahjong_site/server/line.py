"""A client's socket that never makes anybody wait."""

import re
import socket
from contextlib import suppress
from typing import Any

from django.conf import settings

_MAX_HEAD = 64 * 1024
_CONTENT_LENGTH = re.compile(rb"\r\ncontent-length:[ \t]*0*([0-9]{1,9})[ \t]*\r\n")
_EXPECTS_CONTINUE = re.compile(rb"(?is)[^\r]* HTTP/1\.1\r.*\nexpect:[ \t]*100-continue")


class Line(socket.socket):
    """Each step does what can be done now, and says whether the wait for it is over."""

    def __init__(self, accepted: socket.socket) -> None:
        super().__init__(fileno=accepted.detach())
        self.received, self.unsent = bytearray(), bytearray()
        self.has_ended = False
        # The kernel would otherwise take megabytes for each client that never reads.
        with suppress(AttributeError, OSError):
            self.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, 64 * 1024)

    def send(self, data: Any, flags: int = 0) -> int:
        """gunicorn's threads write here, and `deliver` passes it on."""
        self.unsent += data
        return len(data)

    def sendall(self, data: Any, flags: int = 0) -> None:
        self.send(data)

    def deliver(self) -> bool:
        """The wait is over when the client has taken any of it."""
        before = len(self.unsent)
        try:
            while self.unsent:
                del self.unsent[: super().send(self.unsent, socket.MSG_DONTWAIT)]
        except BlockingIOError:
            return len(self.unsent) < before
        except OSError:
            self.has_ended = True
        return True

    def hear(self) -> bool:
        """Until the first byte of a request."""
        if not self.received:
            self.received += self._receive()
        return bool(self.received) or self.has_ended

    def gather(self) -> bool:
        """Until its last."""
        if not self.has_request:
            self.received += self._receive()
        if self.has_request or self.has_ended:
            return True
        if self.received.endswith(b"\r\n\r\n") and _EXPECTS_CONTINUE.match(self.received):
            self.send(b"HTTP/1.1 100 Continue\r\n\r\n")
            self.deliver()
        return False

    def see_off(self) -> bool:
        """Until the client hangs up. Closing with a body unread might lose the answer."""
        with suppress(OSError):
            self.shutdown(socket.SHUT_WR)
        self._receive()
        return self.has_ended

    @property
    def has_request(self) -> bool:
        return len(self.received) >= self._needed()

    @property
    def asks_ahead(self) -> bool:
        """Whether the head of a further request has come too."""
        return b"\r\n\r\n" in self.received[self._needed() :]

    def _needed(self) -> int:
        """The length of the first request, or of enough of it to refuse it."""
        end = self.received.find(b"\r\n\r\n")
        if end < 0:
            return _MAX_HEAD
        head = self.received[: end + 4].lower()
        length = int(found[1]) if (found := _CONTENT_LENGTH.search(head)) else 0
        return len(head) + (0 if is_too_large(length) else length)

    def _receive(self) -> bytes:
        try:
            more = self.recv(65536, socket.MSG_DONTWAIT)
        except BlockingIOError:
            return b""
        except OSError:
            more = b""
        self.has_ended = not more
        return more


def is_too_large(length: float) -> bool:
    return bool(length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
