import re
import subprocess
from io import BytesIO

import httpx
import ifaddr
import numpy as np
import psutil
import pytest
import zxingcpp
from PIL import Image

from picturespace.web import addresses
from tests.server import ASSETS, serving

PAGES = [
    "/",
    "/tour",
    "/digits",
    "/networks",
    "/vectors",
    "/photos",
    "/lab",
    "/teaching",
    "/docs",
    "/room",
]


def text_of(server, path):
    return re.sub(r"<[^>]+>", "", httpx.get(server + path).text)


def scanned(page, html):
    """What a phone would read from each code on the room's page, as a browser draws it."""
    page.set_content("".join(f"<p>{image}" for image in re.findall("<img [^>]+>", html)))
    page.add_style_tag(content="img { width: 300px }")
    shots = (Image.open(BytesIO(image.screenshot())) for image in page.get_by_alt_text("QR").all())
    return [code.text for shot in shots for code in zxingcpp.read_barcodes(shot)]


@pytest.mark.parametrize("path", PAGES)
def test_pages_allow_no_inline_script_but_may_be_framed(server, path):
    headers = httpx.get(server + path).headers
    scripts = re.search("script-src ([^;]*)", headers["content-security-policy"])[1].split()
    inline = 2 if path == "/docs" else 1  # the notice for old browsers, and Swagger UI
    assert [script[:8] for script in scripts] == ["'self'"] + ["'sha256-"] * inline
    assert "frame-ancestors" not in headers["content-security-policy"]
    assert "x-frame-options" not in headers


def test_the_digit_lesson_gives_its_figures_without_javascript(server):
    text = text_of(server, "/digits")
    figures = (
        "1,024 0.75 0.125 0.4509 0.0610 37.36% 650 0.331616 0.286230 0.073580 0.013374 1.5 1,705"
    )
    assert [figure for figure in figures.split() if figure not in text] == []


def test_the_vector_lesson_gives_every_published_figure_without_javascript(server):
    text = text_of(server, "/vectors")
    figures = [
        "0.8083",
        "0.5937",
        "0.5799",
        "0.0139",
        "0.8833",
        "0.1527",
        "0.1181",
        "2,468",
        "2,064",
        "97.08%",
        "92.08%",
        "96.67%",
        "0.9968",
        "0.9842",
        "0.9885",
        "0.5158",
        "0.4678",
        "2.8774",
        "3.6335",
        "0.4199",
        "4.0616",
        "−0.3454",
        "6.2299",
        "3.2608",
        "3.0017",
        "0.2990",
        "−0.1387",
        "0.0187",
        "81.2%",
        "0.7588",
        "41°",
        "0.0022",
        "9,216",
        "18,432",
        "2,048",
        "29,696",
        "59,392",
        "21.25%",
        "0.7394",
        "0.7325",
        "0.0070",
        "0.7566",
        "0.1081",
        "0.9371",
        "0.7388",
        "0.7294",
        "0.5088",
        "0.5527",
        "1.4867",
        "3.9429",
        "2.9769",
        "0.2438",
        "0.4355",
        "1.0000",
        "0.8921",
        "0.7629",
        "464",
        "0.9324",
        "−0.1928",
        "0.5697",
        "0.9084",
        "0.9554",
        "5.3%",
        "90°",
    ]
    figures += ["233, 230 and 235", "189, 180 and 186", "201, 206 and 208", "231, 234 and 237"]
    figures += ["229, 219 and 230", "44, 45 and 43", "50, 55 and 55", "41, 32 and 29", "42 of 240"]
    figures += [
        "40 and 45",
        "225 and 230",
        "43 of the 46",
        "48 rings squares",
        "15 of the remaining 16",
    ]
    assert [figure for figure in figures if figure not in text] == []
    held = re.findall(r"true in (\d+) of 100 trainings", text)
    assert sorted(map(int, held)) == [45, 62, 66, 71, 75, 78, 92, 93, 99, 99]


@pytest.mark.parametrize(
    "path", ["/", "/tour", "/digits", "/networks", "/vectors", "/photos", "/lab"]
)
def test_every_link_within_a_page_has_one_target(server, path):
    html = httpx.get(server + path).text
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#(?:keep&)?(?:at=)?([\w-]+)', html)) <= set(ids)


def test_an_unknown_figure_or_file_is_not_found(server):
    response = httpx.get(f"{server}/digits?figure=<b>")
    assert (response.status_code, "it has pad, " in response.json()["detail"]) == (404, True)
    for name in ("__init__.py", "js/types.d.ts", "%2e%2e/app/cli.py"):
        assert httpx.get(f"{server}{ASSETS}/{name}").status_code == 404


def test_a_browser_gets_a_page_for_a_missing_one_but_the_api_stays_json(server):
    def missing(path):
        response = httpx.get(server + path, headers={"accept": "text/html"})
        assert response.status_code == 404
        assert "<b>x" not in response.text or path.startswith("/api")
        return response.headers["content-type"].partition(";")[0]

    assert {missing(path) for path in ("/<b>x", "/digits?figure=<b>x")} == {"text/html"}
    assert {missing(path) for path in ("/api/v1/x", "/api/v1/digits/examples/1797")} == {
        "application/json"
    }


def test_links_between_pages_have_their_targets(server):
    pages = {path: httpx.get(server + path).text for path in PAGES}
    links = set(
        re.findall(
            r'href="(?:\./)?(\w*)(?:#(?:at=)?|\?figure=)([\w-]+)', pages["/"] + pages["/teaching"]
        )
    )
    for path in ("/tour", "/digits", "/networks", "/vectors", "/photos", "/lab"):
        links |= set(re.findall(r'href="(\w+)#(?:at=)?([\w-]+)[&"]', pages[path]))
    assert len(links) > 50
    assert [(page, at) for page, at in links if f' id="{at}"' not in pages[f"/{page}"]] == []


def test_the_home_pages_digits_are_where_the_api_puts_them(server, post):
    drawn = post("/sphere", network="digit-reader")
    *axes, labels = np.frombuffer(httpx.get(f"{server}/digit-places").content, "i1").reshape(4, -1)
    assert np.allclose(np.transpose(axes) / 127, drawn["points"], atol=0.5 / 127 + 1e-5)
    assert list(map(str, labels)) == drawn["labels"]


def test_a_script_is_kept_only_under_the_present_version(server):
    first = httpx.get(f"{server}{ASSETS}/js/page.js")
    plainer = httpx.get(first.url, headers={"accept-encoding": "gzip, deflate"})
    older = httpx.get(f"{server}/static/01234567/js/page.js")
    assert [each.headers["content-encoding"] for each in (first, plainer)] == ["br", "gzip"]
    assert first.text == plainer.text == older.text
    assert "immutable" in first.headers["cache-control"]
    assert older.headers["cache-control"] == "no-store"


def test_other_origins_may_use_the_api_only_when_named(server):
    def allowed(url, origin):
        headers = {
            "origin": origin,
            "access-control-request-method": "POST",
            "access-control-request-headers": "content-type",
        }
        return httpx.options(f"{url}/api/v1/vectors", headers=headers).headers.get(
            "access-control-allow-origin"
        )

    school = "https://school.example"
    assert allowed(server, school) is None
    with serving(env={"PICTURESPACE_ORIGINS": school}) as named:
        assert (allowed(named.url, school), allowed(named.url, "https://other.example")) == (
            school,
            None,
        )


def test_by_default_only_this_computer_is_served():
    with serving() as running:
        sockets = psutil.Process(running.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
        assert "Only this computer" in httpx.get(f"{running.url}/room").text


def test_serving_a_room_prints_the_address_and_shows_its_code(page):
    with serving("--host", "0.0.0.0", stdout=subprocess.PIPE, text=True) as running:
        html = httpx.get(f"{running.url}/room").text
    printed = running.process.stdout.read()
    assert running.url in printed
    given_out = addresses.room_addresses("0.0.0.0", httpx.URL(running.url).port)
    for address in given_out:
        assert address in printed
    assert scanned(page, html) == given_out


def test_a_hosted_site_gives_out_the_address_that_it_was_reached_by(server, page):
    html = httpx.get(f"{server}/room", headers={"host": "school.example"}).text
    assert "http://school.example/<" in html
    assert scanned(page, html) == ["http://school.example/"]


@pytest.mark.parametrize(("host", "address"), [("0.0.0.0", "192.0.2.7"), ("::", "[2001:db8::7]")])
def test_a_room_is_given_only_addresses_that_the_server_listens_on(monkeypatch, host, address):
    ips = ["127.0.0.1", "192.0.2.7", ("::1", 0, 0), ("fe80::7", 0, 2), ("2001:db8::7", 0, 0)]
    adapter = ifaddr.Adapter("wifi", "wifi", [ifaddr.IP(ip, 8, "wifi") for ip in ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert addresses.room_addresses(host, 80) == [f"http://{address}:80/"]


def test_a_container_gives_out_the_address_that_it_is_told_to(page):
    told = {"PICTURESPACE_ADDRESSES": "http://laptop.example:9000/"}
    with serving(env=told) as running:
        assert scanned(page, httpx.get(f"{running.url}/room").text) == [*told.values()]
