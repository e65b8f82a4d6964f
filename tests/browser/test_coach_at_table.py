"""Hints, the tracker, take-backs and the guided first deal."""

from playwright.sync_api import expect

from support.browser import PHONE, PHONE_LANDSCAPE
from support.games import stacked


def test_a_hint_the_tracker_and_a_take_back(visit):
    player = visit(PHONE, settings={"tracker": True})
    page = player.page
    player.open_table(stacked("JH JD AH KH AS", kitty="9H"))
    dealt = player.hand()
    expect(page.locator("#undo")).to_be_hidden()
    player.press("#hint")
    expect(page.locator("#hint-panel tbody th")).to_have_text(
        ["Order up alone", "Order up", "Pass"], timeout=120_000
    )
    expect(page.locator("#hint-panel p")).to_contain_text("Alone you take every trick")
    assert (player.out_of_view(), player.accessibility_violations()) == ([], [])
    felt, hint = (page.locator(part).bounding_box() for part in ("#felt", "#hint-panel"))
    assert felt["y"] + felt["height"] <= hint["y"] + 1
    player.press("#show-prices")
    expect(page.locator("dialog .prices")).to_be_visible()
    page.keyboard.press("Escape")
    player.press("#choices [data-suggested]")
    player.wait()
    expect(page.locator(".south .maker")).to_have_text("Alone")
    expect(page.locator("#hint-panel")).to_be_hidden()
    expect(page.locator("#tracker [data-state=held]")).to_have_count(4)
    expect(page.get_by_label("Still out: queen of hearts")).to_be_visible()
    player.press("#undo")
    expect(page.locator("#choices [data-action=pass]")).to_be_visible()
    assert player.hand() == dealt
    expect(page.locator("#log li").last).to_have_text("The upcard is the nine of hearts.")
    expect(page.locator("#tracker, .played .card, .chip.maker, .chip.out")).to_be_hidden()


def test_the_guide_leads_a_beginner_to_a_point(visit):
    player = visit(PHONE_LANDSCAPE, locale="nb")
    page, said = player.page, []
    table = player.context.request.post("/api/practice", data={}).json()["table"]
    page.goto(f"/table/{table}")
    player.wait()
    while not page.locator("#next-deal").count():
        assert player.out_of_view() == []
        said.append(page.inner_text("#guide"))
        expect(page.locator("#caption")).to_have_css("clip-path", "inset(50%)")
        player.press("#hand [data-suggested]" if said[1:] else "#choices [data-suggested]")
        player.wait()
    assert len(said) == 7
    assert "høyre bonde" in said[0]
    assert "som venstre bonde er den hjerter nå" in said[2]
    expect(page.locator(".result h2")).to_have_text("Vi fikk poeng")
    expect(page.locator("#review")).to_have_attribute(
        "href", f"/review?table={table}&game=1&deal=1"
    )
