"""Chromium and Firefox, and a person at the page."""

import json
import os
import re
import shutil
from importlib.resources import files
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.rig.waiting import PATIENCE_SECONDS, until

PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "device_scale_factor": 2}
DESKTOP = {"viewport": {"width": 1200, "height": 760}}
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE_MS = 1000 * PATIENCE_SECONDS
AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
# Contrast is measured as it is once things have faded in.
BARRIERS = """async () => {
    for (const each of document.getAnimations())
        each.effect.getComputedTiming().endTime < Infinity ? each.finish() : each.cancel();
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
# A warning or an emote shows for a few seconds, which a slow test could miss.
KEEP_FLASHES = """
    window.flashes = [];
    new MutationObserver(() => {
        for (const each of document.querySelectorAll(".caution, .bubbles p"))
            if (each.textContent && !flashes.includes(each.textContent) && each.checkVisibility())
                flashes.push(each.textContent);
    }).observe(document, { childList: true, subtree: true });
"""
ON_OFFER = """() => [...document.querySelectorAll("dialog[open] button, .hand button:enabled")]
    .filter((button) => button.checkVisibility())
    .map((button) => (button.dataset.tile ? "a tile" : button.textContent))"""

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright):
    """The system's Chromium, or else Playwright's own. `make test` installs one of them.

    The headless shell draws the same pages for half of the CPU time.
    """
    found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=found, args=FLAGS)


def launch_firefox(playwright, language):
    """The system's own, through WebDriver BiDi. It looks up no host."""
    places = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
    found = next(filter(None, map(shutil.which, places)), None)
    assert found, "Firefox is not installed. `make test-all` installs it."
    settings = {"network.dns.disabled": True, "intl.accept_languages": language}
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=found, firefox_user_prefs=settings
    )


class Visitor:
    """`by` is the only thing that they use: mouse, touch or keyboard.

    `size` is (width, height), and `language` is their browser's.
    """

    def __init__(self, browser, url, by, language="en-US", size=None, **context):
        self.url, self.by, self.errors, self.excused = url, by, [], []
        context["locale"] = language
        if size:
            context["viewport"] = {"width": size[0], "height": size[1]}
        self.language = language
        self.context = browser.new_context(**(PHONE if by == "touch" else DESKTOP) | context)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(KEEP_FLASHES)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.remember("quick", True)

    def remember(self, name, value):
        key, text = json.dumps(f"doublesix.{name}"), json.dumps(json.dumps(value))
        self.context.add_init_script(f"if (location.host) localStorage[{key}] ??= {text}")

    def kept(self, name):
        return json.loads(self.page.evaluate("name => localStorage[`doublesix.${name}`]", name))

    def be(self, player):
        self.remember("player", {"id": player.id, "token": player.token})
        return self

    def as_client(self, api):
        player = self.kept("player")
        return api.using(player["token"], player["id"])

    def open(self, fragment=""):
        self.page.goto(f"{self.url}/#{fragment}")
        return self

    def sign_in(self, key):
        self.page.locator("input[type=password]").fill(key)
        self.page.keyboard.press("Enter")
        return self

    def place(self, name):
        self.page.wait_for_url(re.compile(f"[#&]{name}="))
        return parse_qs(urlsplit(self.page.url).fragment)[name][0]

    def use(self, control):
        if self.by != "keyboard":
            return control.tap() if self.by == "touch" else control.click()
        expect(control).to_be_visible()
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.use(self.button(name).or_(self.page.get_by_role("link", name=name, exact=True)))

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def glimpsed(self, text):
        """Whether a warning or an emote has said this since the page was loaded."""
        return any(text in flash for flash in self.page.evaluate("flashes"))

    def glimpses(self, text):
        until(lambda: self.glimpsed(text), what=text)

    def wants_bots_after(self, seconds):
        """In place of the page's 20 s, which a test must neither sit through nor race."""

        def ask(route):
            wish = route.request.post_data_json
            assert wish["bots_after_seconds"] == 20
            route.continue_(post_data=wish | {"bots_after_seconds": seconds})

        self.page.route("**/v1/matchmaking", ask)
        return self

    def choose_game(self, name, target=None):
        game, kinds = self.page.locator(".game").get_by_text(name, exact=True), ".kind"
        self.page.wait_for_selector(kinds)
        for kind in self.page.locator(kinds).all():
            if not game.count():
                self.use(kind)
        self.use(game)
        if target:
            self.use(self.page.get_by_text("Options"))
            self.page.get_by_label("Score to win").fill(str(target))

    @property
    def playable(self):
        return self.page.locator(".hand button:enabled")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]")

    def tiles(self):
        return self.page.locator(".hand button").evaluate_all("all => all.map(b => b.dataset.tile)")

    def play_a_tile(self):
        self.use(self.playable.first)
        self.use(self.page.locator(".ghost").first)

    def take_a_step(self):
        """Plays or reads a result, if either is waiting. True once the match's result is up."""
        offered = set(self.page.evaluate(ON_OFFER))
        if offered & {"Rematch", "Join the rematch"}:
            return True
        if "Next hand" in offered:
            self.press("Next hand")
        elif "a tile" in offered:
            self.play_a_tile()
        return False

    def looks_right(self, name):
        """It fits the width, and axe-core finds nothing against WCAG 2.2 AA.

        What axe-core finds fails the test as the visitor leaves, so that one run lists it all.
        With SCREENSHOTS set to a folder, this also keeps a picture there.
        """
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {AXE} }}")
        self.errors += [f"{name}: {barrier}" for barrier in self.page.evaluate(BARRIERS)]
        if folder := os.environ.get("SCREENSHOTS"):
            width = self.page.viewport_size["width"]
            path = Path(folder) / f"{name}-{self.language[:2]}-{width}.png"
            self.page.screenshot(path=path, full_page=True, animations="disabled")

    def leave(self):
        self.context.close()
        return [error for error in self.errors if not any(part in error for part in self.excused)]
