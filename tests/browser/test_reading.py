"""The pages that are read, and an operator's own installation."""

import pytest
from playwright.sync_api import expect

from tests.browser.visiting import DESKTOP, MARKUP, PHONE, assert_usable, tap
from tests.servers import serving

DECK = """
deck: orchard
colors: [plum, lime]
numbers: {1: 9, 2: 9}
actions:
  draw-three: {copies: 2, points: 30, draw: 3}
wilds:
  rainbow: {copies: 3, points: 45}
"""
BOOK = f"""
id: orchard
version: 1.0.0
title: "{MARKUP}"
extends: official@1.0.0
deck: orchard
rules:
  max-players: 4
  stacking: {{value: same-type, note: "{MARKUP}"}}
"""


@pytest.fixture(scope="module")
def operator(tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    (folder / "deck.yaml").write_text(DECK)
    (folder / "book.yaml").write_text(BOOK)
    with serving(workers=1, rulebooks=folder, default_rulebook="orchard", write_key="open sesame") as running:
        yield running.url


@pytest.mark.parametrize(
    ("path", "width"),
    [("/rulebooks", PHONE), ("/rulebooks/flip", PHONE), ("/faq?q=stacking", PHONE), ("/disputes/gone", DESKTOP)],
)
def test_a_page_is_usable(visit, path, width):
    assert_usable(visit(path, width))


def test_a_rule_has_an_anchor_and_prints_without_the_controls(visit):
    page = visit("/rulebooks/hostbox#stacking", DESKTOP)
    expect(page.locator("#stacking")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.get_by_role("navigation")).to_have_count(0)
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator("#stacking")).to_be_visible()


def test_the_server_and_the_browser_draw_the_same_cards(visit):
    looks = """cards => cards.map(card => JSON.stringify([
        card.ariaLabel, card.dataset, card.textContent.replace(/\\s/g, ""),
        [...card.querySelectorAll("use")].map(use => use.href.baseVal.split("#")[1]),
    ]))"""
    page = visit("/healthz")
    for book, query in ("no-mercy", ""), ("mattel-2015", ""), ("flip", "&side=dark"):
        page.goto(f"/?rulebook={book}{query}")
        page.locator(".pick").first.wait_for()
        picked = page.locator(".pick .card").evaluate_all(looks)
        page.goto(f"/rulebooks/{book}")
        numbers = [look for look in picked if look.split('"')[1][-1].isdigit()]
        assert set(picked) - set(page.locator(".card").evaluate_all(looks)) == set(numbers) != set(picked)


def test_the_faq_works_without_javascript(visit):
    page = visit("/faq", java_script_enabled=False)
    page.get_by_label("Rulebook").select_option("house-stacking")
    tap(page, "Switch")
    page.locator("summary", has_text="Can you stack Draw Twos?").get_by_text("Yes", exact=True).click()
    expect(page.locator("#topic-stack-draw-two")).to_be_visible()
    page.get_by_role("searchbox").fill("can you stack draw twos")
    tap(page, "Ask")
    expect(page.locator("#reply")).to_contain_text("Stacking Draw Twos")


def test_an_operators_deck_is_played_and_shared_with_the_write_key(visit, operator):
    page = visit("/", url=operator)
    tap(page, "Plum Draw Three")
    paints = page.locator(".pick .card").evaluate_all("all => all.map(card => getComputedStyle(card).backgroundColor)")
    assert len(set(paints)) == 3
    assert_usable(page)
    tap(page, "Lime Draw Three")
    expect(page.locator(".verdict h2")).to_have_text("Legal")
    tap(page, "Share")
    expect(page.get_by_role("alert")).to_contain_text("needs a write key")
    page.get_by_label("Write key").fill("guess")
    tap(page, "Share")
    expect(page.get_by_role("alert")).to_contain_text("write key is wrong")
    page.get_by_label("Write key").fill("open sesame")
    tap(page, "Share")
    page.get_by_role("link", name="Open the saved ruling").click()
    expect(page.get_by_role("img", name="Lime Draw Three")).to_contain_text("+3")


@pytest.mark.parametrize("path", ["/?q=does stacking work", "/rulebooks/orchard", "/faq"])
def test_markup_in_a_rulebook_stays_text(visit, operator, path):
    page = visit(path, url=operator)
    expect(page.locator(".rule-note", has_text=MARKUP).first).to_be_attached()
    expect(page.locator("main img")).to_have_count(0)
