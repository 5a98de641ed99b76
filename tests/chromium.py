"""Finding Chromium for the browser tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell is the same engine with no window round it, and opens a page in half the time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# Only this machine can be reached. It is also laptop.test, since browsers trust localhost more.
OFFLINE = (
    "--host-resolver-rules="
    "MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
)
MISSING = (
    "The browser tests need Chromium, and none was found. Put chromium on PATH, "
    "or run: .venv/bin/playwright install chromium"
)


def find(chromium):
    found = [*map(shutil.which, NAMES), chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def launch(chromium, *arguments):
    path = find(chromium)
    if not path:
        raise RuntimeError(MISSING)
    return chromium.launch(executable_path=path, args=["--disable-quic", *arguments])


def installers():
    """Ways to get Chromium, each a list of commands, best first."""
    # Ubuntu's package of that name only points at a snap, which many containers cannot run.
    release = Path("/etc/os-release")
    if shutil.which("apt-get") and release.exists() and "\nID=debian" in release.read_text():
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "-n", "apt-get"]
        if shutil.which(apt[0]):
            yield [[*apt, "update"], [*apt, "install", "-y", NAMES[0]]]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


if __name__ == "__main__":
    with sync_playwright() as playwright:
        for commands in installers():
            if not find(playwright.chromium):
                all(subprocess.run(command).returncode == 0 for command in commands)
        if not find(playwright.chromium):
            sys.exit(MISSING)
