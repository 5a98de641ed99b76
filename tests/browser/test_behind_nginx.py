"""The documented nginx configuration, in front of two real servers."""

import shutil
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.figures import Figure, every_figure, opened
from tests.browser.test_pad import FOUR, SEVEN
from tests.server import free_port, listening, serving
from tests.web.uploads import drawn_zip

CONFIGURATION = Path(__file__).parents[2] / "docs" / "nginx.conf"


@pytest.fixture
def site(tmp_path):
    """The site's address, the two servers, and nginx's log of which one answered."""
    if not shutil.which("nginx"):
        pytest.skip("nginx is not on PATH")
    with ExitStack() as stack:
        servers = [stack.enter_context(serving("--root-path", "/picturespace")) for _ in range(2)]
        text = CONFIGURATION.read_text().replace(
            "listen 8080", f"listen 127.0.0.1:{(port := free_port())}"
        )
        for usual, server in zip((8001, 8002), servers, strict=True):
            text = text.replace(f"127.0.0.1:{usual}", server.url.removeprefix("http://"))
        folders = "".join(
            f"{use}_temp_path {use};"
            for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        log = "log_format by '$upstream_addr'; access_log answered by;"
        main = "daemon off; master_process off; pid pid; events {}"
        whole = f"{main} http {{ {folders} {log}\n{text} }}"
        (tmp_path / "nginx.conf").write_text(whole)
        command = ["nginx", "-p", str(tmp_path), "-c", "nginx.conf", "-e", "errors"]
        yield (
            f"{stack.enter_context(listening(command, port)).url}/picturespace/",
            servers,
            tmp_path / "answered",
        )


def test_the_whole_site_works_under_a_prefix(site, new_page):
    address, servers, log = site
    (page := new_page(address)).goto(address.rstrip("/"))
    for lesson in ("digits", "vectors"):
        page.get_by_role("link", name="Picturespace", exact=True).click()
        page.locator(f"[data-card][href^={lesson}]").first.click()
        page.wait_for_url(f"{address}{lesson}*")
        assert len(list(every_figure(page))) > 15
    page.goto("docs")
    page.locator(".opblock-summary-control", has_text="/api/v1/vectors").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"disc"')
    large = drawn_zip(**{"drawn/padding.txt": bytes(3 << 20)})
    file = {"name": "a.zip", "mimeType": "application/zip", "buffer": large}
    opened(page, "lab#pictures=own&encoder=small", "source").element.get_by_label(
        "Add zip"
    ).set_input_files(file)
    Figure(page, "training").says("Finished")
    assert {server.url.removeprefix("http://") for server in servers} <= set(
        log.read_text().split()
    )
    assert (
        "school.example/picturespace/<"
        in httpx.get(f"{address}room", headers={"host": "school.example"}).text
    )


def test_the_page_carries_on_when_a_server_stops_even_during_a_training(site, new_page):
    address, servers, _ = site
    pad = opened(drawing := new_page(address), "digits", "pad")
    pad.draw(SEVEN)
    pad.says("The reader says 7")
    training = opened(new_page(address, failing=True), "lab#epochs=200&batch=4", "training")
    processes = [psutil.Process(server.process.pid) for server in servers]
    before = {process: process.cpu_times().user for process in processes}
    training.press("Train")
    training.says("Training… At epoch")  # so lines come as they are made
    # The one that is training has done the most work since.
    max(processes, key=lambda process: process.cpu_times().user - before[process]).kill()
    training.says("Finished. At epoch 200")
    pad.press("Clear")
    pad.draw(FOUR)
    pad.says("The reader says 4")
    Figure(drawing, "confusion").says("1,705")
