"""What `mahjong` prints once it listens: an address that really opens the site."""

import io
import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import segno
from django.conf import settings

from game.presenter.links import is_for_this_machine

_IN_CONTAINER = ("/.dockerenv", "/run/.containerenv")
_DOCUMENTATION_ADDRESS = "203.0.113.1"


def greeting(asked_host: str, bound_host: str, port: int) -> str:
    site, on_all = settings.SITE, ip_address(bound_host).is_unspecified
    host = (_address_for_phones() or "127.0.0.1") if on_all else asked_host or bound_host
    address = f"http://{host}:{port}{site.path}"
    public = site.origin + site.path if site.origin else address
    lines = [f"Mahjong Solitaire is at {address} (Ctrl+C stops it)"]
    if public != address:
        lines.append(f"Players open it at {public}")
    if ip_address(bound_host).is_loopback:
        return "\n".join(lines)
    if site.origin:
        lines.append(_qr_code(public))
    elif settings.NAMED_HOSTS or settings.HTTPS:
        lines.append("Other devices reach it by the host name that you have set up.")
    elif is_for_this_machine(address):
        lines.append("Other devices cannot reach it yet: this machine seems to have no network.")
    else:
        lines += [
            "Other devices on this network open that address, or scan this:",
            _qr_code(public),
            _advice(port),
        ]
    return "\n".join(lines)


def _address_for_phones() -> str:
    """The one that this machine would send from. Connecting a UDP socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect((_DOCUMENTATION_ADDRESS, 9))
        return str(probe.getsockname()[0])
    return ""


def _advice(port: int) -> str:
    if any(Path(sign).exists() for sign in _IN_CONTAINER):
        return "In a container that may be an inner address. If so, set MAHJONG_URL to the outer."
    name = socket.gethostname().partition(".")[0].lower()
    return (
        f"If http://{name}.local:{port}/ opens too, use that: games are kept for each address, "
        "and the router may change the number."
    )


def _qr_code(address: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, border=2, compact=True)
    return drawn.getvalue().rstrip("\n")
