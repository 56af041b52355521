"""What the tests of nginx and of Caddy share."""

import ssl
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from django.conf import settings
from playwright.sync_api import expect

from game.urls import urlpatterns
from rules_pages.sources import slugs
from tests.browser.table import PATIENCE_MS, Table
from tests.hosting.programs import DEPLOY, substituted
from tests.hosting.visitor import Visitor

PREFIX = "/club/tiles"
"""Not the shipped files' own, so that they are changed as a host changes them."""
BOTH_PLACES = {"root": "", "path": PREFIX}
CHEAP_TO_PAINT = {"reduced_motion": "reduce", "viewport": {"width": 800, "height": 500}}
HOSTS_FILES = {"index.html": "Our club", "club.css": "p {}", "club/play/think/index.html": "Chess"}


def public_address(port, prefix=""):
    return f"https://127.0.0.1:{port}{prefix}/"


class Proxy(NamedTuple):
    port: int
    plain_port: int
    folder: Path
    authority: Path
    prefix: str

    def visitor(self, **headers):
        tls = ssl.create_default_context(cafile=self.authority)
        return Visitor(self.port, tls, prefix=self.prefix, **headers)

    def outsider(self):
        """A visitor to the host's own site."""
        return self._replace(prefix="").visitor()

    @contextmanager
    def page(self, browser):
        options = {"base_url": public_address(self.port), "ignore_https_errors": True}
        with browser.new_context(**options, **CHEAP_TO_PAINT) as context:
            context.set_default_timeout(PATIENCE_MS)
            yield context.new_page()


def shipped(name, changes):
    return substituted((DEPLOY / name).read_text(), changes)


def write_hosts_files(folder):
    for name, text in HOSTS_FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def hosts_answers(proxy):
    """All that the rest of the site says, less what changes with the clock or the port."""
    visitor, varying = proxy.outsider(), {"Date", "Expires", "Last-Modified", "Etag", "ETag"}
    paths = ["/", "/club.css", "/club/play/think/", f"{PREFIX}-fair/", "/static/a.css", "/healthz"]
    answers = [*map(visitor.get, paths), visitor.request("POST", "/club.css", b"x" * 66_000)]
    assert [answer.text for answer in answers[:3]] == list(HOSTS_FILES.values())
    return [
        (status, {name: headers[name] for name in set(headers) - varying - {"Alt-Svc"}}, content)
        for status, headers, content in answers
    ]


def assert_old_addresses_lead_to_the_path(proxy):
    folders = {str(each.pattern).partition("/")[0] for each in urlpatterns} - {"", "play"}
    languages = {code for code, _name in settings.LANGUAGES} - {settings.LANGUAGE_CODE}
    pages = [f"/{name}/" for name in (*folders, *slugs(), "vi")]
    pages += [f"/{code}/daily/" for code in languages]
    assert proxy.outsider().get("/de/").status != 301
    home = public_address(proxy.port)
    for old in (*pages, "/vi/deal/turtle/normal/1/?by=Ng%E1%BB%8Dc"):
        answer = proxy.outsider().get(old)
        assert answer.status == 301, old
        assert urljoin(home, answer.headers["Location"]) == urljoin(home, PREFIX + old)


def assert_a_browser_wins(browser, proxy):
    home, answers = public_address(proxy.port, proxy.prefix), []
    with proxy.page(browser) as page:
        page.on("response", lambda answer: answers.append((answer.status, answer.url)))
        table = Table(page).deal("umbrella", prefix=proxy.prefix)
        table.play(table.solution)
        table.expect_saved(0)
        expect(page.locator("#win")).to_be_visible()
        link = page.locator("#win [data-link]").get_attribute("data-link")
        assert link.startswith(f"{home}deal/umbrella/")
        page.goto(f"{home}records/")
        expect(page.locator("#won")).to_have_text("1")
        cookies = page.context.cookies()
    for status, url in answers:
        assert status < 400, (status, url)
        assert url.startswith(home), url
    for cookie in cookies:
        assert cookie["secure"], cookie
        assert cookie["path"].startswith(f"{proxy.prefix}/"), cookie
