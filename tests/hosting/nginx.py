"""The shipped nginx.conf on loopback, with only its ports, paths and names changed."""

import os
import shutil
import ssl
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.conftest import program
from tests.hosting.programs import DEPLOY, listening, substituted, succeed
from tests.hosting.visitor import Visitor
from tests.server import free_port

# Stands in for the system's own nginx.conf, which includes ours.
_MAIN = """
daemon off;
{user}
pid nginx.pid;
error_log stderr warn;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include mahjong.conf;
}}
"""


class Proxy(NamedTuple):
    port: int
    plain_port: int
    folder: Path

    def visitor(self, **headers):
        tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return Visitor(self.port, tls, **headers)


@contextmanager
def nginx(first_port, *other_ports):
    path = shutil.which("nginx", path="/usr/sbin") or program("nginx")
    with tempfile.TemporaryDirectory() as name:  # Short, since it holds Unix sockets.
        proxy = Proxy(free_port(), free_port(), Path(name))
        _make_certificate(proxy.folder)
        _configure(proxy, first_port, other_ports)
        with listening(proxy.port, path, "-p", name, "-c", "nginx.conf", "-e", "stderr"):
            yield proxy


def _make_certificate(folder):
    request = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    succeed(program("openssl"), *request.split(), cwd=folder)


def _configure(proxy, first_port, other_ports):
    folder = proxy.folder
    changes = {
        "127.0.0.1:8000": f"127.0.0.1:{first_port}",
        "listen 80;": f"listen 127.0.0.1:{proxy.plain_port};",
        "listen 443 ": f"listen 127.0.0.1:{proxy.port} ",
        # Not every machine has IPv6.
        "[::]:80": f"unix:{folder}/80",
        "[::]:443": f"unix:{folder}/443",
        "/etc/letsencrypt/live/example.org": folder,
        "/etc/nginx": folder,
        "/var/lib/nginx": folder,
        "/var/www/html": folder,
        "example.org": "127.0.0.1",
    }
    (folder / "mahjong.conf").write_text(substituted((DEPLOY / "nginx.conf").read_text(), changes))
    (folder / "nginx.conf").write_text(_MAIN.format(user="" if os.geteuid() else "user root;"))
    if other_ports:
        lines = [f"server 127.0.0.1:{port} fail_timeout=3s;\n" for port in other_ports]
        (folder / "mahjong-instances.conf").write_text("".join(lines))
