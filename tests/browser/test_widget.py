"""The widget in Chromium, on a page from another origin."""

import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.servers import serving

MARKUP = '<img src=x onerror="window.ran=1"><b id=bold>hi</b>'
HOSTILE = """
html { font-size: 4px }
* { color: lime !important; font: italic 40px/3 cursive !important; letter-spacing: 9px !important;
    text-transform: uppercase !important; text-align: right !important; white-space: nowrap !important }
input, button, details, summary, p, div, label { display: none !important }
"""


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    books = tmp_path_factory.mktemp("books")
    (books / "marked.yaml").write_text(
        "id: marked\nversion: 1.0.0\ntitle: Marked\nextends: official@1.0.0\n"
        f"rules:\n  stacking: {{value: any, note: '{MARKUP}'}}\n"
    )
    with serving(workers=1, rulebooks=books) as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield folder, f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


@pytest.fixture
def embed(page, referee, site):
    """Opens a host page whose content policy allows the referee's script and requests, and nothing inline."""
    folder, url = site
    policy = (
        f"default-src 'self'; script-src {referee.url}; connect-src {referee.url}; require-trusted-types-for 'script'"
    )
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))

    def open_page(attributes="", css=""):
        name = f"page-{len(list(folder.iterdir()))}"
        (folder / f"{name}.css").write_text(css)
        (folder / f"{name}.html").write_text(
            f'<!doctype html><html lang="en"><meta http-equiv="Content-Security-Policy" content="{policy}">'
            f'<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="{name}.css">'
            f'<title>Game night</title><main><h1>Game night</h1><script src="{referee.url}/widget.js"></script>'
            f"<uno-faq {attributes}></uno-faq></main>"
        )
        page.goto(f"{url}/{name}.html")

    yield open_page
    assert errors == []


def ask(page, question):
    page.get_by_role("searchbox").fill(question)
    page.keyboard.press("Enter")
    return page.locator(".result")


def styles(locator, *names):
    return locator.evaluate("(element, names) => names.map((name) => getComputedStyle(element)[name])", names)


def test_it_is_at_most_10_kb_gzipped(client):
    response = client.get("/widget.js")
    assert response.mimetype == "text/javascript"
    assert len(gzip.compress(response.data)) <= 10_000


def test_attributes_choose_the_rules_and_topics_and_can_change(page, embed):
    embed('rulebook="hostbox" house-rules="uno-penalty:5" topics="uno-penalty, player-count"')
    expect(page.locator("summary")).to_have_text(
        ["What is the penalty for not calling UNO?", "How many people can play?"]
    )
    expect(page.locator("details")).to_contain_text(["draws 5 cards", "2 to 8 people"])
    expect(ask(page, "max players")).to_contain_text("2 to 8 people")

    page.locator("uno-faq").evaluate("(faq) => faq.setAttribute('rulebook', 'no-mercy')")
    expect(page.locator("details").last).to_contain_text("2 to 6 people")
    expect(page.locator(".result")).to_be_empty()


def test_typing_filters_the_list_and_asks_when_nothing_is_left(page, embed):
    embed()
    page.get_by_role("searchbox").fill("runs out")
    expect(page.locator("summary:visible")).to_have_text(["What happens when the draw pile runs out?"])
    expect(page.locator(".spoken")).to_have_text("1 question listed.")
    page.get_by_role("searchbox").fill("blu 5 on a red 5")
    expect(page.locator(".result")).to_contain_text("Can a Blue 5 go on a Red 5?")


def test_it_works_by_keyboard_alone(page, embed):
    embed('topics="voluntary-draw"')
    expect(page.locator("summary")).to_have_count(1)
    for key in "Tab", "Tab", "Tab", "Enter":
        page.keyboard.press(key)
    expect(page.locator(".note")).to_be_visible()
    expect(page.locator(".note")).to_contain_text("mattel-2008")

    for key in "Shift+Tab", "Shift+Tab", *"uno", "Enter":
        page.keyboard.press(key)
    expect(page.locator(".result")).to_contain_text("not sure")
    suggestion = page.locator(".actions button").first.inner_text()
    for key in "Tab", "Tab", "Enter":
        page.keyboard.press(key)
    expect(page.locator(".asked")).to_have_text(suggestion)
    expect(page.locator(".result")).to_be_focused()


@pytest.mark.parametrize("css", ["", ":root { color-scheme: dark }"], ids=["light", "dark"])
def test_axe_finds_nothing(page, embed, css):
    embed(css=css)
    expect(ask(page, "draw")).not_to_be_empty()
    page.locator("summary:visible").first.click()
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_the_hosts_styles_do_not_reach_in(page, embed):
    looks = []
    for css in "", HOSTILE:
        embed('topics="jump-in"', css)
        expect(page.get_by_role("searchbox")).to_be_visible()
        names = "color", "font", "letterSpacing", "textTransform", "textAlign", "whiteSpace", "height"
        looks.append([styles(page.locator(part), *names) for part in ("summary", "input", ".row button")])
    assert looks[0] == looks[1]


def test_css_variables_theme_it(page, embed):
    embed(css="uno-faq { --uno-faq-accent: #036; --uno-faq-background: #ffe; --uno-faq-font-size: 20px }")
    assert styles(page.locator(".row button"), "backgroundColor", "color", "fontSize") == [
        "rgb(0, 51, 102)",
        "rgb(255, 255, 238)",
        "20px",
    ]


def test_markup_stays_text(page, embed):
    embed('rulebook="marked" topics="stack-draw-two"')
    expect(page.locator(".note")).to_contain_text(MARKUP)
    expect(ask(page, f"stacking draw twos {MARKUP}")).not_to_be_empty()
    page.locator("uno-faq").evaluate("(faq, text) => faq.setAttribute('rulebook', text)", MARKUP)
    expect(page.locator(".result")).to_contain_text("Unknown rulebook '<img src=x")
    expect(page.locator("img, #bold")).to_have_count(0)


def test_it_says_when_the_server_is_unreachable_and_recovers(page, embed):
    page.route("**/v1/**", lambda route: route.abort())
    embed()
    expect(page.locator(".result")).to_contain_text("cannot be reached")
    expect(page.locator(".foot")).to_be_empty()
    page.unroute("**/v1/**")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("summary").first).to_be_visible()

    page.route("**/v1/**", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    expect(ask(page, "jump in")).to_contain_text("cannot be reached")
    page.unroute("**/v1/**")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".asked")).to_contain_text("jump in")


def test_a_late_answer_does_not_replace_a_newer_one(page, embed):
    held = []
    embed()
    page.route("**/v1/ask?q=teams", lambda route: held.append(route))
    ask(page, "teams")
    expect(ask(page, "max players")).to_contain_text("2 to 10")
    with page.expect_event("requestfinished"):
        held[0].continue_()
    page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.locator(".asked")).to_have_text("How many people can play?")
