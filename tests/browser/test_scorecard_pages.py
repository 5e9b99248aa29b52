"""Keeping score on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.visiting import DESKTOP, MARKUP, assert_usable, tap

PLAYERS = ["Ana", "Ben", "Cho"]


@pytest.fixture
def scoring(visit):
    """Opens a new scorecard by its edit link."""

    def start(*rounds, players=PLAYERS, **rules):
        page = visit("/healthz")
        made = page.request.post("/v1/scorecards", data={"players": players, **rules}).json()
        for number, played in enumerate(rounds, 1):
            assert put(page, made, number, played).ok
        page.goto(f"{made['page']}#token={made['token']}")
        return page, made

    return start


def put(page, made, number, played, **headers):
    headers["Authorization"] = f"Bearer {made['token']}"
    return page.request.put(f"{made['url']}/rounds/{number}", data=played, headers=headers)


def expect_totals(page, **totals):
    expect(page.locator(".standings strong")).to_have_text(list(totals))
    expect(page.locator(".total")).to_have_text([str(total) for total in totals.values()])


def enter_points(page, *points):
    for box, value in zip(page.get_by_role("spinbutton").all(), points, strict=True):
        box.fill(str(value))
    tap(page, "Save the round")


def test_an_evening_from_the_names_to_the_winner(visit):
    page = visit("/scorecards?house_rules=target-score:200")
    for seat, name in enumerate(PLAYERS, 1):
        page.get_by_label(f"Player {seat}").fill(name)
    expect(page.locator("#scoring")).to_contain_text("200")
    assert_usable(page)
    tap(page, "Start the scorecard", "Enter round 1", "Ana", "Red 5", "Wild", "Blue 9", "Remove Blue 9")
    assert "token" not in page.url
    assert_usable(page)
    tap(page, "Next: Cho", "Save the round")
    expect(page.get_by_role("dialog")).to_contain_text("Tap the cards that Cho was left with")
    tap(page, "Green Skip", "Save the round")
    expect_totals(page, Ana=75, Ben=0, Cho=0)
    expect(page.locator(".progress")).to_contain_text("125 points to go")

    tap(page, "Edit round 1", "Remove Wild", "Save the round")
    expect_totals(page, Ana=25, Ben=0, Cho=0)
    page.reload()
    tap(page, "Enter round 2", "Cho", "Points each")
    enter_points(page, 150, 60)
    expect(page.get_by_role("heading", name="Cho wins")).to_be_visible()
    expect(page.locator(".chart polyline")).to_have_count(3)
    assert_usable(page)

    page.on("dialog", lambda question: question.accept())
    tap(page, "Edit round 2", "Delete")
    expect_totals(page, Ana=25, Ben=0, Cho=0)
    page.goto("/scorecards")
    page.get_by_role("link", name="Ana, Ben, Cho").click()
    page.get_by_text("Keep score from another phone").click()
    address = page.url
    tap(page, "Delete this scorecard")
    page.wait_for_url("**/scorecards")
    assert page.request.get(address).status == 404


def test_a_watcher_sees_new_rounds_and_cannot_write(scoring, visit):
    page, made = scoring(players=["Ana", MARKUP], title=MARKUP)
    watcher = visit("/healthz")
    watcher.clock.install()
    watcher.goto(page.get_by_label("Link for watching").input_value())
    tap(page, "Enter round 1", MARKUP, "One total")
    enter_points(page, 40)
    expect_totals(page, **{MARKUP: 40, "Ana": 0})
    watcher.clock.fast_forward(5000)
    expect_totals(watcher, **{MARKUP: 40, "Ana": 0})
    expect(watcher.locator("h1")).to_have_text(MARKUP)
    expect(watcher.locator("main img")).to_have_count(0)
    expect(watcher.get_by_role("button")).to_have_text(["Copy"])
    assert made["token"] not in watcher.content()


def test_a_wrong_token_turns_into_watching(scoring, visit):
    _, made = scoring()
    page = visit(f"{made['page']}#token=wrong")
    tap(page, "Enter round 1", "Ana", "One total")
    enter_points(page, 40)
    expect(page.get_by_role("alert")).to_contain_text("link for keeping score is wrong")
    expect(page.get_by_role("button", name="Enter round 1")).to_have_count(0)


@pytest.mark.parametrize(("opener", "number", "total"), [("Edit round 1", 1, 0), ("Enter round 2", 2, 10)])
def test_another_phones_round_is_not_overwritten(scoring, opener, number, total):
    page, made = scoring({"winner": 0, "points": 10})
    tap(page, opener, "Ana", "One total")
    etag = page.request.get(made["url"]).json()["etag"]
    assert put(page, made, number, {"winner": 1, "points": 99}, **{"If-Match": etag}).ok
    enter_points(page, 20)
    expect(page.get_by_role("alert")).to_contain_text("yours was not saved")
    expect_totals(page, Ben=99, Ana=total, Cho=0)


def test_lowest_total_ranks_upwards_and_needs_each_hand(scoring):
    page, _ = scoring(house_rules={"scoring": "lowest-total"})
    tap(page, "Enter round 1", "Ben", "Points each")
    expect(page.get_by_role("button", name="One total")).to_have_count(0)
    enter_points(page, 30, 12)
    expect_totals(page, Ben=0, Cho=12, Ana=30)


def test_a_round_is_entered_on_a_wide_screen(scoring):
    page, _ = scoring()
    page.set_viewport_size({"width": DESKTOP, "height": 800})
    tap(page, "Enter round 1", "Cho", "Red 5", "Next: Ben", "Wild", "Save the round")
    expect_totals(page, Cho=55, Ana=0, Ben=0)
    assert_usable(page)


def test_round_wins_counts_rounds(scoring):
    rounds = [{"winner": 2, "points": 1}, {"winner": 0, "points": 300}, {"winner": 2, "points": 1}]
    page, _ = scoring(*rounds, house_rules={"scoring": "round-wins", "round-limit": 5})
    expect_totals(page, Cho=2, Ana=1, Ben=0)
    expect(page.locator(".progress")).to_contain_text("2 rounds to go")
    expect(page.get_by_role("img", name="ending at Ana 1, Ben 0, Cho 2")).to_be_visible()


def test_partners_enter_only_the_other_pair(scoring):
    page, _ = scoring(players=[*PLAYERS, "Dev"], house_rules={"partners": True})
    tap(page, "Enter round 1", "Ben", "Points each")
    enter_points(page, 30, 12)
    expect_totals(page, Ben=42, Dev=42, Ana=0, Cho=0)


@pytest.mark.parametrize(
    ("rulebook", "taps", "total"),
    [
        ("no-mercy", ["Knocked out", "Next: Cho", "Wild Draw Ten"], 300),
        ("flip", ["Dark side", "Wild Draw Color", "Next: Cho", "Pink Skip Everyone"], 90),
        ("official", ["Left the round", "Next: Cho", "Red 7"], 7),
    ],
)
def test_a_round_in_each_edition_survives_being_opened_again(scoring, rulebook, taps, total):
    page, made = scoring(rulebook=rulebook)
    tap(page, "Enter round 1", "Ana", *taps, "Save the round")
    expect_totals(page, Ana=total, Ben=0, Cho=0)
    before = page.request.get(made["url"]).json()
    tap(page, "Edit round 1", "Save the round")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.request.get(made["url"]).json() == before
