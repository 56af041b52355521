"""The shipped nginx files on loopback, with only their ports, paths and names changed."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.conftest import program
from tests.hosting.programs import listening, succeed
from tests.hosting.proxied import Proxy, shipped, write_hosts_files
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
    include conf.d/*.conf;
}}
"""
# A host's own site, with habits that would break the game if they reached it.
_HOSTS_SITE = r"""
server {{
    listen 127.0.0.1:{port} ssl http2;
    ssl_certificate {folder}/fullchain.pem;
    ssl_certificate_key {folder}/privkey.pem;
    root www;
    expires 1h;
    add_header Content-Security-Policy "default-src 'none'";
    proxy_cache_valid any 10m;
    proxy_ignore_headers Cache-Control Expires Set-Cookie Vary;
    proxy_intercept_errors on;
    error_page 404 /index.html;
    location ~ \.(css|js|svg)$ {{
        expires 7d;
    }}
    {includes}
}}
"""


@contextmanager
def nginx(first_port, *other_ports, port=None, prefix="", with_game=True):
    path = shutil.which("nginx", path="/usr/sbin") or program("nginx")
    with tempfile.TemporaryDirectory() as name:  # Short, since it holds Unix sockets.
        folder = Path(name)
        proxy = Proxy(port or free_port(), free_port(), folder, folder / "fullchain.pem", prefix)
        _make_certificate(folder)
        _configure(proxy, first_port, other_ports, with_game)
        with listening(proxy.port, path, "-p", name, "-c", "nginx.conf", "-e", "stderr"):
            yield proxy


def _make_certificate(folder):
    request = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    succeed(program("openssl"), *request.split(), cwd=folder)


def _configure(proxy, first_port, other_ports, with_game):
    folder = proxy.folder
    usual = {
        "127.0.0.1:8000": f"127.0.0.1:{first_port}",
        "/etc/nginx": folder,
        "/var/lib/nginx": folder,
    }
    files = _under_a_path(proxy, usual, with_game) if proxy.prefix else _at_the_root(proxy, usual)
    files["nginx.conf"] = _MAIN.format(user="" if os.geteuid() else "user root;")
    if other_ports:
        lines = [f"server 127.0.0.1:{port} fail_timeout=3s;\n" for port in other_ports]
        files["mahjong-instances.conf"] = "".join(lines)
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def _at_the_root(proxy, usual):
    changes = {
        "listen 80;": f"listen 127.0.0.1:{proxy.plain_port};",
        "listen 443 ": f"listen 127.0.0.1:{proxy.port} ",
        # Not every machine has IPv6.
        "[::]:80": f"unix:{proxy.folder}/80",
        "[::]:443": f"unix:{proxy.folder}/443",
        "/etc/letsencrypt/live/example.org": proxy.folder,
        "/var/www/html": proxy.folder,
        "example.org": "127.0.0.1",
    }
    return {"conf.d/mahjong.conf": shipped("nginx.conf", usual | changes)}


def _under_a_path(proxy, usual, with_game):
    write_hosts_files(proxy.folder / "www")
    includes = "include snippets/mahjong*.conf;" if with_game else ""
    site = _HOSTS_SITE.format(port=proxy.port, folder=proxy.folder, includes=includes)
    path = {"/games/mahjong": proxy.prefix}
    game = {
        "conf.d/mahjong.conf": shipped("nginx-path-zones.conf", usual),
        "snippets/mahjong.conf": shipped("nginx-path.conf", path),
        "snippets/mahjong-moved.conf": shipped("nginx-moved.conf", path),
    }
    return {"conf.d/site.conf": site} | (game if with_game else {})
