"""Settling a dispute on the home page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visiting import DESKTOP, MARKUP, PHONE, assert_usable, overflow, tap

STACKED = "/?top=red-draw-two&move=blue-draw-two&answers=penalty_pending:true"


def headline(page):
    return page.locator(".verdict h2")


def ask(page, question):
    page.get_by_role("searchbox").fill(question)
    tap(page, "Ask")


def share(page):
    tap(page, "Share")
    page.get_by_role("link", name="Open the saved ruling").click()
    page.wait_for_url(re.compile("/disputes/"))
    return page.request.get(f"/v1/disputes/{re.search('/disputes/([^?]+)', page.url)[1]}").json()


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_two_taps_and_an_answer_give_a_verdict_that_the_address_keeps(visit, width):
    page = visit("/", width)
    tap(page, "Red Draw Two")
    assert_usable(page)
    tap(page, "Blue Draw Two")
    expect(headline(page)).to_have_text("It depends")
    tap(page, "Yes")
    expect(headline(page)).to_have_text("Not allowed")
    expect(headline(page)).to_be_in_viewport()
    expect(page.locator(".rule").first).to_contain_text(re.compile("Draw cards do not stack.*Source: "))
    page.get_by_text("rulebooks disagree").click()
    assert_usable(page)

    expect(headline(visit(page.url))).to_have_text("Not allowed")
    tap(page, "Stacking Draw Twos")
    expect(headline(page)).to_have_text("Legal")
    expect(page.get_by_label("Rulebook", exact=True)).to_have_value("house-stacking")
    page.go_back()
    expect(headline(page)).to_have_text("Not allowed")


def test_questions_follow_one_another_and_can_be_answered_again(visit):
    page = visit("/?top=wild-draw-four&move=blue-2")
    tap(page, "No", "Green")
    expect(headline(page)).to_have_text("Not allowed")
    page.get_by_role("button", name="Change the answer to: Which color").click()
    assert_usable(page)
    tap(page, "Blue")
    expect(headline(page)).to_have_text("Legal")
    stored = share(page)
    assert stored["request"]["position"] == {"top": "wild-draw-four", "color": "blue", "pending_draw": 0}
    assert stored["result"]["verdict"] == "legal"


def test_an_answer_about_a_hand_is_shared_without_making_up_cards(visit):
    page = visit("/?top=red-5&move=wild-draw-four")
    tap(page, "Yes")
    expect(headline(page)).to_have_text("Can be challenged")
    page.get_by_label("Title of the dispute").fill(MARKUP)
    assert share(page)["request"]["position"] == {"top": "red-5"}
    expect(headline(page)).to_have_text("Can be challenged")
    expect(page.locator("h1")).to_have_text(MARKUP)
    assert_usable(page)


def test_house_rules_change_the_verdict(visit):
    page = visit(STACKED)
    tap(page, "House rules")
    page.get_by_label("Scoring", exact=True).select_option("round-wins")
    tap(page, "Use these rules")
    expect(page.get_by_role("alert")).to_contain_text("needs a round-limit")
    assert_usable(page)
    tap(page, "Reset")
    expect(page.get_by_label("Scoring", exact=True)).to_have_value("winner-collects")
    page.get_by_label("Stacking", exact=True).select_option("same-type")
    tap(page, "Use these rules")
    expect(headline(page)).to_have_text("Legal")
    assert "house_rules=stacking:same-type&" in page.url
    page.get_by_role("link", name="Matching").or_(page.get_by_role("link", name="Stacking")).first.click()
    expect(page.locator("#stacking")).to_contain_text("another of the same kind")


def test_a_challenge_is_settled_between_named_players(visit):
    page = visit("/")
    tap(page, "Challenge")
    page.get_by_label("Challenger", exact=True).fill("Ana")
    page.get_by_label("Accused", exact=True).fill(MARKUP)
    tap(page, "Yes")
    expect(page.locator("#question")).to_contain_text(f"Did {MARKUP} hold")
    tap(page, "No")
    expect(headline(page)).to_have_text("Challenge lost")
    expect(page.locator(".verdict")).to_contain_text("Ana draws 6 cards")
    assert_usable(page)
    assert share(page)["result"]["reason"] == "challenge-failed"


@pytest.mark.parametrize(
    ("query", "taps", "verdict", "words"),
    [
        ("mode=catch", ["No", "Yes"], "Caught", "draws 2 cards"),
        ("mode=catch", ["Yes"], "Not allowed", "called UNO"),
        ("mode=catch&house_rules=partners:true,uno-penalty:4", ["No", "Yes"], "Caught", "draws 4 cards"),
        ("mode=challenge&rulebook=hostbox", [], "Not allowed", "challenge"),
        ("mode=challenge&rulebook=no-mercy", [], "Not allowed", "challenge"),
        ("mode=challenge&rulebook=flip", ["Dark side", "Teal", "Yes", "Yes"], "Challenge won", "teal"),
        ("rulebook=flip", ["Dark side", "Pink Skip Everyone", "Teal Skip Everyone"], "Legal", "Skip Everyone"),
    ],
)
def test_other_disputes(visit, query, taps, verdict, words):
    page = visit(f"/?{query}")
    for name in taps:
        expect(page.locator("#result")).to_have_attribute("aria-busy", "false")
        tap(page, name)
    expect(headline(page)).to_have_text(verdict)
    expect(page.locator(".verdict > p")).to_contain_text(words)


def test_every_card_of_every_deck_can_be_picked_on_a_small_phone(visit):
    page = visit("/", width=320)
    books = {book["deck"]: book["id"] for book in page.request.get("/v1/rulebooks").json()["rulebooks"]}
    for book in books.values():
        cards = page.request.get(f"/v1/rulebooks/{book}/cards").json()["cards"]
        page.get_by_label("Rulebook", exact=True).select_option(book)
        for side in dict.fromkeys(card["side"] for card in cards):
            if side:
                tap(page, f"{side.title()} side")
            shown = [card for card in cards if card["side"] == side]
            expect(page.locator(".pick")).to_have_count(len(shown))
            for wild in [card for card in shown if not card["color"]]:
                expect(page.get_by_role("button", name=wild["name"], exact=True)).to_be_visible()
            looks = page.locator(".pick .card").evaluate_all("cards => cards.map(card => card.innerHTML)")
            assert len(set(looks)) == len(shown), "two cards differ only by their paint"
            assert overflow(page) == 0


def test_typed_questions(visit):
    page = visit("/")
    ask(page, "can i put a blue 5 on a red 5")
    expect(headline(page)).to_have_text("Legal")
    expect(page.locator("#result").get_by_role("img", name="Blue 5")).to_be_visible()
    ask(page, "can i put a +4 on a +2")
    expect(headline(page)).to_have_text("Not allowed")
    expect(page.locator("#result .card")).to_have_count(0)  # the question gave no colors
    ask(page, "whats a skip, a wild and a 9 worth")
    expect(headline(page)).to_have_text("79 points")
    ask(page, "how many cards do you start with")
    expect(page.locator(".verdict")).to_contain_text("7 cards")
    assert_usable(page)
    ask(page, MARKUP)
    expect(headline(page)).to_have_text("No sure answer")
    page.reload()
    expect(page.get_by_role("searchbox")).to_have_value(MARKUP)
    expect(page.locator("main img")).to_have_count(0)


def test_the_keyboard_is_enough(visit):
    page = visit("/", DESKTOP)
    page.get_by_role("button", name="Red 5", exact=True).press("Enter")
    expect(page.get_by_role("button", name="Card played Tap it below")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Red 6 matches")
    expect(page.locator("#result")).to_be_focused()


@pytest.mark.parametrize(("status", "words"), [(429, "Try again in 7 seconds"), (503, "cannot save anything")])
def test_a_refused_share_says_why_and_can_be_retried(visit, status, words):
    page = visit(STACKED)
    page.route("**/v1/disputes", lambda route: route.fulfill(status=status, headers={"Retry-After": "7"}), times=1)
    tap(page, "Share")
    expect(page.get_by_role("alert")).to_contain_text(words)
    assert share(page)["result"]["verdict"] == "illegal"


def test_a_lost_connection_says_so_and_can_be_retried(visit):
    page = visit("/?top=red-5")
    page.route("**/v1/check", lambda route: route.abort(), times=1)
    tap(page, "Blue 5")
    expect(page.locator("#result")).to_contain_text("cannot be reached")
    tap(page, "Try again")
    expect(headline(page)).to_have_text("Legal")


def test_the_rules_of_the_table_follow_it_through_the_menu(visit):
    page = visit("/?house_rules=stacking:same-type")
    page.get_by_label("Rulebook", exact=True).select_option("hostbox")
    for name in ("FAQ", "Rules", "Score", "Settle"):
        page.get_by_role("navigation", name="Main").get_by_role("link", name=name).click()
        expect(page.locator(".masthead [aria-current]")).to_have_text(name)
    expect(page.get_by_label("Rulebook", exact=True)).to_have_value("hostbox")
    expect(page.locator("#house-rule-count")).to_have_text("1")


@pytest.mark.parametrize(
    ("query", "part", "text"),
    [
        ("rulebook=no-mercy&mode=challenge", ".verdict", "No card in this deck can be challenged."),
        ("top=red-skip&move=blue-skip", ".verdict", "Whoever the Red Skip passed over has lost that turn."),
        ("rulebook=house-stacking&top=red-draw-two&move=blue-draw-two", ".rule h3", "Stacking"),
    ],
)
def test_the_page_speaks_to_the_argument_at_the_table(visit, query, part, text):
    expect(visit(f"/?{query}").locator(part).first).to_contain_text(text)
