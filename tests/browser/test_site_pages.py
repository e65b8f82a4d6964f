"""The first page and the menu, the list of games, the rules and the scorekeeper."""

import json
import re

import pytest
from playwright.sync_api import expect

from jucker.text import Message, catalogue, message, say
from support.browser import PHONE

# The pips that a player can see: those whose centre is not under the other card.
VISIBLE_MARKERS = """(all) => all.map((markers) => {
  markers.scrollIntoView();
  const pips = [...markers.querySelectorAll("svg[data-rank] > g")].filter((pip) => {
    const box = pip.getBoundingClientRect();
    const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    return pip.parentNode.contains(top);
  });
  const crossed = markers.lastChild.getAttribute("transform").includes("rotate(90");
  return pips.length + (crossed ? 5 : 0);
})"""


def double_tap(page, target):
    """Taps one spot twice, whatever lies under the finger by the second time."""
    control = page.locator(target)
    control.click(trial=True)
    box = control.bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_double_tap_counts_once_on_any_page(visit):
    page = visit(PHONE).page
    page.goto("/learn/first")
    double_tap(page, "#next-button")
    expect(page.locator("h2")).to_have_text("What is a trick?")
    double_tap(page, "[aria-label=Menu]")
    expect(page.locator(".site-menu")).to_be_visible()


def test_a_page_whose_first_request_fails_says_so_and_tries_again(visit):
    page = visit(PHONE).page
    for path in ("/", "/rules"):
        page.route("**/api/presets", lambda route: route.abort(), times=1)
        page.goto(path)
        expect(page.get_by_role("alert")).to_have_text(say(message("error.no_server")))
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("h1")).to_be_in_viewport()
        expect(page.locator(".load-failure")).to_have_count(0)


@pytest.mark.parametrize("locale", ["en", "no"])
@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/rules",
        "/rules?preset=bid",
        "/scorekeeper",
        "/games",
        "/daily",
        "/events",
        "/lobby",
        "/account",
        "/privacy",
        "/nothing",
    ],
)
def test_pages_fit_a_phone_and_pass_axe(visit, path, locale):
    player = visit(PHONE, locale=locale)
    player.page.goto(path, wait_until="networkidle")
    assert player.page.get_attribute("html", "lang") == {"en": "en", "no": "nb"}[locale]
    assert player.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert player.accessibility_violations() == []


def test_the_page_and_the_terminal_say_the_same(visit):
    page = visit(locale="nb").page
    page.goto("/")
    who = message("who.pair", one="A", other=message("who.west"))
    words = catalogue("nb")
    # Any entry will do for an argument that is looked up in a table.
    entries = dict(code.split(".", 1) for code in reversed(words)) | {"card": "TD", "": 7}

    def arguments(template):
        holes = sorted(re.findall(r"\{(\w+):?(\w*)", template), key=lambda hole: hole[1])
        return {"who": who, "count": 1, "you": True} | {
            name: entries[table] for name, table in holes if table or name not in ("who", "count")
        }

    messages = [
        message(code, **arguments(text + words.get(f"{code}_one", "")))
        for code, text in words.items()
    ]
    messages.append(message("event.play", who=who, card="JK"))
    script = "async (all) => all.map((await import('/static/common/text.js')).say)"
    assert page.evaluate(script, messages) == [say(one, "nb") for one in messages]


def test_a_phone_shows_a_newcomer_the_first_lesson_and_a_menu_of_every_page(visit):
    player = visit(PHONE, locale="nb")
    page = player.page
    page.goto("/")
    expect(page.locator("[href='/learn/first']")).to_be_in_viewport(ratio=1)
    player.press("[data-key=menu]")
    links = page.locator("dialog a")
    expect(links).to_have_count(14)
    expect(links.last).to_be_in_viewport(ratio=1)
    for link in links.all():
        assert player.context.request.get(link.get_attribute("href")).ok
    assert player.accessibility_violations() == []


def test_a_double_click_makes_one_game_and_the_lists_lead_back_to_it(visit):
    player = visit()
    page = player.page
    page.goto("/")
    expect(page.get_by_role("button", name="Play now")).to_have_count(1)
    double_tap(page, "#friends")
    page.click("dialog [data-key=close]")
    page.eval_on_selector("#play", "play => [play.click(), play.click()]")
    player.wait()
    table = page.url.removeprefix(player.url)
    for path in ("/", "/games"):
        page.goto(path)
        expect(page.locator(".past-games em")).to_have_text(["Continue"])
        expect(page.locator(".past-games li > a")).to_have_attribute("href", table)
    assert player.accessibility_violations() == []


def test_the_new_game_form_hides_what_does_not_apply_and_remembers(visit):
    player = visit()
    page = player.page
    page.goto("/")
    page.click("summary")
    page.check("[name=no_trump]")
    page.select_option("[name=opponents]", "novice")
    assert player.accessibility_violations() == []
    page.check("[value=buck]")
    page.check("[name=joker]")
    page.reload()
    page.click("summary")
    labels = ["Starting score", "Fixed number of deals", "Pack", "Joker", "Burying the upcard"]
    expect(page.locator(".options label")).to_have_text(labels)
    expect(page.locator("[name=partner]")).to_be_hidden()
    expect(page.locator("[name=opponents]")).to_have_value("novice")
    expect(page.locator(".chosen")).to_contain_text("Buck Euchre with 1 house rule")
    page.check("[value=standard]")
    expect(page.locator("[name=no_trump]")).to_be_checked()
    page.fill("[name=target]", "7")
    page.fill("[name=deals]", "8")
    expect(page.locator("[name=target]")).to_be_disabled()
    expect(page.locator("[name=target] + .help")).to_contain_text("Not used")
    expect(page.locator("[name=turned_joker]")).to_be_disabled()
    expect(page.locator(".chosen")).to_contain_text("2 house rules")
    page.fill("[name=deals]", "")
    expect(page.locator("[name=target]")).to_be_enabled()
    page.click("#choices header a")
    house = page.locator("[data-section=house] p")
    listed = [re.compile("Points to win: 7"), re.compile("No-trump")]
    expect(house).to_have_text(listed)
    page.select_option("select[name=preset]", "bid")
    expect(house).to_have_count(0)
    page.reload()
    page.select_option("select[name=preset]", "standard")
    expect(house).to_have_text(listed)


def test_a_bad_target_stops_the_start_and_says_why(visit):
    page = visit().page
    page.goto("/")
    page.click("summary")
    page.fill("[name=target]", "500")
    page.click("summary")
    page.click("#play")
    expect(page.locator("[name=target]")).to_be_focused()
    assert "1 to 100" in page.eval_on_selector("[name=target]", "input => input.validationMessage")


def test_damaged_browser_storage_does_not_stop_a_game(visit):
    player = visit()
    player.context.add_init_script(
        """localStorage["jucker.new-game"] = '{"preset": 3, "changes": {"standard": {"deck": 1}}}';
        localStorage["jucker.levels"] = "{";
        localStorage["jucker.settings"] = '{"speed": "instant", "markers": true, "language": 1}';"""
    )
    player.page.goto("/")
    expect(player.page.locator("[name=partner] :checked")).to_have_text("Master")
    expect(player.page.locator("[name=opponents] :checked")).to_have_text("Club player")
    player.page.select_option("[name=partner]", "club")
    player.press("#play")
    player.wait()
    assert player.page.locator(".markers").count() == 2


def test_the_language_switch_is_remembered(visit):
    page = visit(locale="de").page
    page.goto("/")
    page.click("text=Norsk")
    expect(page.locator("#play")).to_have_text("Spill nå")
    page.goto("/rules?preset=<b>whist")
    expect(page.locator(".error-message")).to_contain_text("Varianten «<b>whist» finnes ikke")
    expect(page.locator("[name=preset]")).to_have_value("")


@pytest.mark.parametrize("pair", ["3-4", "6-4", "5-5"])
def test_the_markers_can_be_counted_at_every_score(visit, pair):
    page = visit(settings={"markers": pair}).page
    page.goto("/rules")
    page.wait_for_selector(".markers")
    counted = page.eval_on_selector_all(".markers", VISIBLE_MARKERS)
    assert counted[:10] == list(range(10))
    assert counted[10] >= 10


@pytest.mark.parametrize("locale", ["en", "nb"])
def test_the_rules_print_on_one_sheet(visit, locale):
    page = visit(locale=locale).page
    page.goto("/rules")
    page.wait_for_selector(".rulebook")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 2


def test_the_scorekeeper_scores_undoes_and_survives_a_reload(visit):
    page = visit(PHONE).page
    score, news = page.locator(".side-score b"), page.locator(".next")
    page.goto("/scorekeeper")
    page.click("[data-key=players]")
    page.get_by_role("textbox", name="Player 2").fill("<i>Ø")
    expect(page.locator("[name=dealer] option").nth(1)).to_have_text("<i>Ø")
    page.click("text=Save")
    expect(page.locator("[data-key=maker-1]")).to_have_text("<i>Ø")

    def note(*keys, result):
        for key in keys:
            page.click(f"[data-key={key}]")
        expect(score).to_have_text(result.split())

    note("maker-0", "alone", "tricks-5", result="4 0")
    assert page.eval_on_selector(".side-name", "name => name.scrollWidth <= name.clientWidth")
    expect(news).to_have_text("<i>Ø deals next")
    note("maker-2", "tricks-2", result="4 2")
    page.reload()
    note(result="4 2")
    note("undo", result="4 0")
    note("maker-2", "alone", "tricks-5", result="8 0")
    note("maker-3", "tricks-0", result="10 0")
    expect(news).to_have_text("Player 1 and Player 3 won the game")

    page.click("[data-key=new]")
    page.check("[value=buck]")
    page.click("dialog .primary")
    note(result="25 25 25 25")
    note("maker-0", "taken-0-3", "taken-3-null", result="25 25 25 25")
    page.click("text=Score the deal")
    expect(page.locator(".error-message")).to_contain_text("must add up to 5")
    expect(page.locator(".error-message")).to_be_in_viewport()
    page.click("[data-key=taken-1-2]")
    page.click("text=Score the deal")
    note(result="22 23 30 25")
    expect(page.locator(".board")).to_be_in_viewport()
    note("undo", result="25 25 25 25")
    note("undo", result="10 0")

    page.click("[data-key=new]")
    page.check("[value=bid]")
    page.click("dialog .primary")
    note(result="0 0")
    note("maker-1", "bid-4-false", "tricks-3", result="3 \N{MINUS SIGN}4")


def test_the_scorekeeper_shows_the_end_of_a_full_sheet_and_replaces_a_damaged_one(visit):
    page = visit(PHONE).page

    def open_with(**sheet):
        page.goto("/healthz")
        stored = json.dumps({"sheet": sheet})
        page.evaluate("stored => localStorage['jucker.scorekeeper'] = stored", stored)
        page.goto("/scorekeeper")

    open_with(rules={"stick_the_dealer": False, "preset": "joker"}, deals=[{"maker": None}] * 1000)
    page.click("text=All passed")
    expect(page.locator(".error-message")).to_contain_text("full, with 1000 deals")
    page.locator(".history > p").scroll_into_view_if_needed()
    expect(page.locator(".sheet tr").last).to_be_in_viewport()

    busy = {"error": ["error.too_fast", {"seconds": 1}]}
    page.route("**/api/scorekeeper", lambda route: route.fulfill(status=429, json=busy), times=1)
    page.reload()
    expect(page.locator(".error-message")).to_have_text(say(Message(*busy["error"])))

    open_with(deals=7, names=[3])
    expect(page.locator(".error-message")).to_contain_text("damaged")
    page.click("[data-key=new]")
    page.click("dialog .primary")
    expect(page.locator(".side-score b")).to_have_text(["0", "0"])


def test_the_scorekeeper_loses_and_doubles_nothing(visit):
    player = visit(PHONE)
    page = player.page
    rules = {"preset": "standard", "stick_the_dealer": False, "deals": 4}
    deals = [{"maker": 0, "tricks": [3]}, {"maker": 1, "tricks": [5]}, {"maker": 0, "tricks": [3]}]
    page.goto("/healthz")
    stored = json.dumps({"sheet": {"rules": rules, "dealer": 2, "deals": deals}})
    page.evaluate("stored => localStorage['jucker.scorekeeper'] = stored", stored)
    page.goto("/scorekeeper")
    rows, notice = page.locator(".sheet tbody th"), page.locator(".notice")
    expect(page.locator(".next")).to_have_text("Deal 4 of 4: Player 2 deals")

    # The second press comes as soon as the first has been answered.
    page.evaluate(
        """() => {
          const undo = document.querySelector("[data-key=undo]");
          const again = new MutationObserver(() => (again.disconnect(), undo.click()));
          again.observe(document.querySelector(".board"), { childList: true });
          undo.click();
        }"""
    )
    expect(notice).to_contain_text("Removed deal 3: Player 1 made trump")
    double_tap(page, "[data-key=undo]")
    expect(notice).to_contain_text("Removed deal 2: Player 2 made trump")
    assert player.accessibility_violations() == []
    page.reload()
    double_tap(page, "[data-key=redo]")
    expect(notice).to_contain_text("Put back deal 2")
    page.click("[data-key=redo]")
    double_tap(page, "text=All passed")
    expect(rows).to_have_text(["1", "2", "3", "\N{EN DASH}"])
    expect(page.locator("[data-key=redo]")).to_be_disabled()

    page.click("[data-key=maker-1]")
    page.click("[data-key=alone]")
    page.click("[data-key=players]")
    page.get_by_role("textbox", name="Player 3").fill("Cy")
    page.route("**/api/scorekeeper", lambda route: route.abort(), times=1)
    page.click("text=Save")
    expect(page.locator("dialog .error-message")).to_contain_text("does not answer")
    page.click("text=Save")
    expect(page.locator("[data-key=maker-2]")).to_have_text("Cy")
    expect(page.locator("[aria-pressed=true]")).to_have_text(["Player 2", "Alone"])
    page.reload()
    page.click("[data-key=tricks-5]")
    expect(page.locator(".side-score b")).to_have_text(["2", "6"])

    double_tap(page, "[data-key=new]")
    expect(page.locator("dialog")).to_have_count(1)
    double_tap(page, "dialog .primary")
    expect(page.locator(".next")).to_have_text("Cy deals next")
    page.click("[data-key=undo]")
    expect(rows).to_have_count(5)
    page.click("[data-key=redo]")
    expect(notice).to_have_text("Put back the new game.")
    expect(page.locator("dialog")).to_have_count(0)
