"""What a release's pages kept in the browser still opens."""

from playwright.sync_api import expect

from support.browser import Player
from support.released import (
    MEMBER,
    client_with,
    every_release,
    read_json,
    releases_with,
    restore_database,
    restore_page_storage,
    sign_in,
)
from support.server import Server


@every_release
def test_its_choices_lessons_and_score_sheet_remain(visit, release):
    page = visit().page
    restore_page_storage(page, release)
    page.goto("/")
    expect(page.locator("[name=target]")).to_have_value("11")
    expect(page.locator("[name=partner] :checked")).to_have_text("Ekspert")
    page.goto("/learn")
    expect(page.locator("main")).to_contain_text("2 av 8")
    page.goto("/scorekeeper")
    expect(page.locator(".side-score b")).to_have_text(["4", "2"])
    expect(page.locator("main")).to_contain_text("Åse og Cy")


@releases_with("club.json")
def test_a_deal_that_it_had_not_sent_reaches_the_evening(browser, release, tmp_path):
    ((path, (unsent,)),) = read_json(release / "browser-storage.json")["evening-outbox"].items()
    with Server(restore_database(release, tmp_path)) as server:
        player = Player(browser, server)
        sign_in(player, MEMBER)
        restore_page_storage(player.page, release)
        with player.page.expect_response(
            lambda answer: answer.request.method == "POST" and path in answer.url
        ):
            player.page.goto(f"/{path}")
        player.context.close()
        place = f"round={unsent['round']}&table={unsent['table']}"
        (line,) = client_with(server, MEMBER).json(f"/api/{path}?{place}")["card"]["lines"]
    assert (line["id"], line["points"]) == (unsent["id"], [4, 0])
