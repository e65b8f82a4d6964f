"""The review page and the statistics page."""

import json
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from jucker.formats.game_files import read_transcript
from jucker.formats.record import record_of
from support.browser import PHONE
from support.egn import TRICKS, deal, egn
from support.games import after, played_out, stacked
from support.server import CLUBS, Server
from support.tables import stack_table

GRADING_TIMEOUT_MS = 180_000
"""The coach may have to be compiled first."""
NAMES = ["<b>Åse</b>", "Bo", "Cy", "Di"]
# Seat 0 passes with the five best hearts, and then leads them against the dealer's call.
STRONG_HAND = stacked("JH JD AH KH QH", "9S TS QS 9C TC", kitty="9H", score=(8, 8))
PASSED = played_out(after(STRONG_HAND, "pass, pass, pass, call H"))

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  for (const kind of ["dragover", "drop"])
    document.body.dispatchEvent(new DragEvent(kind, {dataTransfer, bubbles: true}));
}"""
FILL_SESSION_STORAGE = """() => {
  for (let size = 2 ** 23; size >= 1; size /= 2)
    try { sessionStorage[`jucker.review.grades.${size}`] = "x".repeat(size); } catch {}
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The module shares one server, because its coach is slow to start."""
    with Server(tmp_path_factory.mktemp("review")) as running:
        yield running


def drop(page, record, name="game.json"):
    page.evaluate(DROP, [name, record if isinstance(record, str) else json.dumps(record)])


def wait_until_graded(page):
    page.wait_for_selector(".board", timeout=GRADING_TIMEOUT_MS)
    page.wait_for_selector("#progress", state="hidden")


def percentages(page, selector):
    texts = page.locator(selector).all_inner_texts()
    return [float(text.strip().rstrip("%").replace("\N{MINUS SIGN}", "-")) for text in texts]


def overlap(one, other):
    spans = (("x", "width"), ("y", "height"))
    return all(abs(one[start] - other[start]) < one[size] for start, size in spans)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_a_dropped_game_is_graded_stepped_through_saved_and_tried_again(visit):
    player = visit()
    page = player.page
    page.goto("/review")
    expect(page.locator("#start")).to_contain_text("You have played no game")
    page.evaluate(FILL_SESSION_STORAGE)
    drop(page, {**record_of(PASSED), "players": NAMES})
    wait_until_graded(page)
    expect(page.locator("#verdict h2")).to_have_text("<b>Åse</b> passes.")
    expect(page.locator("#grade")).to_have_text("Blunder")
    expect(page.locator("#better")).to_contain_text("Order up")
    expect(page.locator(".board-hand [data-card]")).to_have_count(20)
    expect(page.locator("#accuracy .selected td").nth(2)).to_have_text("1")
    before, luck, own, others, end = percentages(page, "#luck td:nth-child(2)")
    assert own <= -8
    assert before + luck + own + others == pytest.approx(end, abs=0.3)
    assert end == 100

    for _ in range(5):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".south [data-marked]")).to_have_count(1)
    expect(page.get_by_label("Upcard: nine of hearts")).to_be_visible()
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    trick = [card.bounding_box() for card in page.locator(".board-trick .card").all()]
    assert [overlap(*pair) for pair in combinations(trick, 2)] == [False] * 6
    dot = page.locator("#graph [data-grade=blunder]")
    dot.click()
    expect(page.locator("#grade")).to_have_text("Blunder")
    page.select_option("#seat", "Bo")
    expect(dot).to_have_count(0)
    page.click("#next-step")

    drop(page, "{}", "notes.txt")
    expect(page.locator("#notice")).to_contain_text("notes.txt could not be opened. This is no")
    drop(page, {"format": "jucker-data/1"}, "backup.json")
    expect(page.locator("#notice")).to_contain_text("backup.json could not be opened. This is no")
    drop(page, "x" * 600_000, "photo.jpg")
    expect(page.locator("#notice")).to_contain_text("It is over 500 kB")
    expect(page.locator("#verdict h2")).to_have_text("Bo passes.")

    with page.expect_download() as saving:
        page.click("#download-egn")
    saved = read_transcript(saving.value.path().read_bytes())
    assert (saved.game.score, list(saved.players)) == (PASSED.score, NAMES)

    page.click("#try-again")
    player.wait()
    assert sorted(player.hand()) == ["9C", "9S", "QS", "TC", "TS"]
    page.route("**/api/review/deal", lambda route: route.abort())  # The tab has the grades.
    page.go_back()
    expect(page.locator("#verdict h2")).to_have_text("Bo passes.")
    expect(page.locator("#seat")).to_have_value("Bo")


def test_a_files_notes_are_shown_and_saved_and_a_deal_opens_from_its_link(visit):
    player = visit(PHONE, permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    line = {"branchIndex": 0, "phases": [{"type": "EUCHRE_BIDDING", "calls": ["Pass"]}]}
    entry = deal("Pass Order", callAnnotations={"0": ["<i>Bold</i>"]}) | {
        "alternativeLines": [line]
    }
    page.goto("/review")
    page.wait_for_selector("#start")
    drop(page, egn(entry, title="The final", players=NAMES), "game.egn")
    wait_until_graded(page)
    expect(page.locator("#about")).to_have_text("The final")
    expect(page.locator("#file-comments")).to_contain_text("<i>Bold</i>Another line:Pass")
    expect(page.locator("#guessed")).to_be_visible()
    assert (scrolls_sideways(page), player.accessibility_violations()) == (False, [])
    with page.expect_download() as saving:
        page.click("#download-graded")
    kept = read_transcript(saving.value.path().read_bytes()).commentary
    assert (kept.about, kept.comments[1][1][0]) == ({"title": "The final"}, "<i>Bold</i>")
    marks = [text for texts in kept.comments[1].values() for text in texts if "] Jucker: " in text]
    assert marks

    for _ in range(3):
        page.click("#next-step")
    heading = page.inner_text("#verdict h2")
    page.click("#copy-link")
    expect(page.locator(".toasts")).not_to_be_empty()
    link, stranger = page.evaluate("navigator.clipboard.readText()"), visit().page
    stranger.goto(link)
    wait_until_graded(stranger)
    expect(stranger.locator("#verdict h2")).to_have_text(heading)
    stranger.goto(stranger.get_attribute(".to-calculator", "href"))
    expect(stranger.locator("#headline h2")).to_contain_text("Play")
    stranger.goto(link[:300])
    expect(stranger.locator("#notice")).to_contain_text("cut short")


def test_a_guessed_card_is_neither_shown_nor_graded(visit):
    page = visit().page
    page.goto("/review")
    page.wait_for_selector("#start")
    record = record_of(stacked("JH JD AH KH QH", kitty="9S", preset="buck").act("pass"))
    record["deals"][0]["guessed"] = ["AH"]
    drop(page, record)
    wait_until_graded(page)
    expect(page.locator("#grade")).to_have_text("Not graded")
    expect(page.locator(".south").get_by_label("unknown card")).to_have_count(1)
    expect(page.locator("[data-card=AH], #try-again, .prices")).to_have_count(0)
    page.click("#next-step")
    expect(page.locator("#verdict h2")).to_contain_text("The record stops here")
    page.click("#download-egn")
    expect(page.locator("#files .error-message")).to_contain_text("EGN cannot express")


def test_a_match_opens_game_by_game_and_says_what_became_of_odd_deals(visit):
    player = visit(PHONE)
    page = player.page
    thrown_in, revoke = (
        deal(tricks=TRICKS.rsplit(",", 1)[0]),
        deal(tricks="Jh 9h Kh Th, Jd Td Ts Qd"),
    )
    drawn = egn(revoke, thrown_in, ruleset={"num_deals": 2}, finalScore=[1, 1])
    games = [{"gameData": json.loads(text)} for text in (egn(revoke), drawn)]
    page.goto("/review")
    page.wait_for_selector("#start")
    drop(page, {"fileType": "Euchre Match Notation", "games": games}, "match.emn")
    page.get_by_role("button", name="Game 1 Ann and Cy against Bo and Di").click()
    expect(page.locator("#notice")).to_contain_text("Game 1 could not be opened. Deal 1: Revoke")
    page.get_by_role("button", name="Game 2").click()
    wait_until_graded(page)
    expect(page.locator("#notes")).to_contain_text("Deal 1 is left out. Revoke in trick 2")
    expect(page.locator("#deal option")).to_have_text(["Deal 2"])

    page.goto(re.sub(r"step=\d+", "step=99", page.url))
    expect(page.locator("#verdict")).to_contain_text("the rest could not change the points")
    expect(page.locator("#verdict")).to_contain_text("The game is drawn.")
    expect(page.locator("#verdict .report td:nth-of-type(1)")).to_have_text(["3", "1"])
    expect(page.locator("#chance")).to_have_text("50%")
    assert (player.accessibility_violations(), scrolls_sideways(page)) == ([], False)
    page.click("#back")
    expect(page.locator("#match li")).to_have_count(2)


def test_statistics_lead_to_a_tables_review_which_fits_a_phone(visit, server):
    player = visit(PHONE, locale="nb")
    page = player.page
    page.goto("/statistics")
    expect(page.locator("#empty")).to_contain_text("Ingen fullførte spill")
    wish = {"rules": {}, **CLUBS}
    table = player.context.request.post("/api/tables", data=wish).json()["table"]
    actions = ", ".join(action for _, action in PASSED.deals[0].history)
    stack_table(server, table, STRONG_HAND, actions)

    page.reload()
    expect(page.locator("#errors")).to_contain_text("1 tabbe", timeout=GRADING_TIMEOUT_MS)
    expect(page.locator("#games")).to_contain_text("1 vunnet")
    expect(page.locator("#calls .figure")).to_have_text("0")
    expect(page.locator(".trend .dot")).to_have_count(1)
    assert (player.accessibility_violations(), scrolls_sideways(page)) == ([], False)

    page.goto(page.get_attribute("#latest a", "href") + ".")  # As at the end of a sentence.
    wait_until_graded(page)
    expect(page.locator("#verdict h2")).to_have_text("Du passer.")
    expect(page.locator("#back")).to_have_attribute("href", f"/table/{table}")
    expect(page.locator("#download")).to_have_attribute("href", re.compile(f"{table}/record"))
    spot = page.locator("#next-step").bounding_box()
    for _ in range(5):
        player.press("#next-step")
    player.press("#previous-mistake")
    expect(page.locator("#grade")).to_have_text("Tabbe")
    assert page.locator("#next-step").bounding_box() == spot
    expect(page.locator(".board")).to_be_in_viewport(ratio=1)
    prices = page.locator(".prices").bounding_box()
    assert prices["y"] + prices["height"] <= spot["y"]
    assert (player.accessibility_violations(), scrolls_sideways(page)) == ([], False)
