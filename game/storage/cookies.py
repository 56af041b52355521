"""Signed cookies beside the session, for what must be written apart from the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

from game.storage.fields import DAMAGE

Value = TypeVar("Value")


@dataclass(frozen=True)
class SignedCookie(Generic[Value]):
    name: str
    empty: Value
    """What a missing, forged or damaged cookie reads as."""
    decode: Callable[[Any], Value]
    encode: Callable[[Value], Any]
    key: str | None = None
    """In place of the site's own."""

    def load(self, request: HttpRequest) -> Value:
        return self.read(request.COOKIES.get(self.name, ""))

    def read(self, signed: str) -> Value:
        try:
            return self.open(signed) if signed else self.empty
        except (signing.BadSignature, *DAMAGE):
            return self.empty

    def open(self, signed: str) -> Value:
        """Raises BadSignature, or one of DAMAGE."""
        return self.decode(signing.loads(signed, key=self.key, salt=self.name))

    def is_unreadable(self, request: HttpRequest) -> bool:
        return bool(request.COOKIES.get(self.name)) and self.load(request) is self.empty

    def signed(self, value: Value) -> str:
        return signing.dumps(self.encode(value), key=self.key, salt=self.name, compress=True)

    def save(self, response: HttpResponse, value: Value) -> None:
        response.set_cookie(
            self.name,
            self.signed(value),
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
