"""The shipped Caddy files on loopback, with only their ports, paths and names changed."""

import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.conftest import program
from tests.hosting.programs import listening
from tests.hosting.proxied import Proxy, shipped, write_hosts_files
from tests.hosting.visitor import PATIENCE
from tests.server import free_port

# Caddy signs its own certificate, asks nobody, and leaves nothing outside its folder.
_OPTIONS = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1
    http_port {proxy.plain_port}
    https_port {proxy.port}
}}
"""
_HOSTS_SITE = """127.0.0.1 {{
    root * www
    encode gzip
    {imports}
    handle {{
        header Content-Security-Policy "default-src 'none'"
        try_files {{path}} {{path}}/index.html /index.html
        file_server
    }}
}}
"""


@contextmanager
def caddy(instance_port, port=None, prefix="", with_game=True):
    command = [program("caddy"), "run", "--config", "Caddyfile"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        authority = folder / "caddy/pki/authorities/local/root.crt"
        proxy = Proxy(port or free_port(), free_port(), folder, authority, prefix)
        _configure(proxy, instance_port, with_game)
        own_folders = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], folder)
        with listening(proxy.port, *command, cwd=folder, **own_folders) as output:
            deadline = time.monotonic() + PATIENCE
            while not _has_certificate(proxy):
                assert time.monotonic() < deadline, output()
                time.sleep(0.05)
            yield proxy


def _has_certificate(proxy):
    with suppress(OSError):
        connection = proxy.visitor().connect()
        connection.connect()
        connection.close()
        return True
    return False


def _configure(proxy, instance_port, with_game):
    instance = {"127.0.0.1:8000": f"127.0.0.1:{instance_port}"}
    if proxy.prefix:
        path = {"/games/mahjong": proxy.prefix}
        (proxy.folder / "mahjong").write_text(shipped("Caddyfile.path", instance | path))
        (proxy.folder / "mahjong-moved").write_text(shipped("Caddyfile.moved", path))
        write_hosts_files(proxy.folder / "www")
        site = _HOSTS_SITE.format(imports="import mahjong*" if with_game else "")
    else:
        site = shipped("Caddyfile", instance | {"example.org": "127.0.0.1"})
    (proxy.folder / "Caddyfile").write_text(_OPTIONS.format(proxy=proxy) + site)
