"""Euchre nights in real browsers: with real cards, and online."""

import csv
import io
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations
from random import Random

from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE
from support.evening_pages import (
    create_evening,
    enter_deal,
    enter_totals,
    join,
    press,
    seating_on,
    standings_on,
)
from support.evenings import NAMES

ROSTER = "Spring cup;;\r\nNavn;E-post\r\n" + "".join(f"{name};\r\n" for name in NAMES[:13])


def expected_standings(results, byes):
    """Worked out from rules of the format alone. A result is the four names, points and loners."""
    rounds, loners = defaultdict(list), Counter()
    for names, points, alone in results:
        loners.update(alone)
        for seat, name in enumerate(names):
            rounds[name].append((points[seat % 2], points[1 - seat % 2]))
    keys = {}
    for name, own in rounds.items():
        total = sum(ours for ours, _ in own)
        total += Fraction(total, len(own)) * byes.count(name)
        keys[name] = (total, sum(a > b for a, b in own), loners[name], -sum(b for _, b in own))
    return {
        name: [
            1 + sum(other > key for other in keys.values()),
            round(float(key[0]), 2),
            *key[1:3],
            -key[3],
        ]
        for name, key in keys.items()
    }


def test_fourteen_players_with_a_latecomer_a_leaver_a_dispute_and_a_crash(visit, server):
    organiser, rng, results, byes = visit(PHONE), Random(14), [], []
    page, phones = organiser.page, {}
    address = create_evening(organiser, rounds=3, deals=2, file=ROSTER.encode("utf-8-sig"))
    hall = visit(DESKTOP)
    hall.page.goto(f"{address}#screen")

    def phone(name):
        if name not in phones:
            phones[name] = join(visit(PHONE), address, name)
        return phones[name].page

    def start(number, present):
        press(page, "next")
        expect(page.locator(".subtitle")).to_contain_text(f"Round {number} of 3")
        tables = seating_on(page)
        byes.extend(set(present) - {name for table in tables for name in table})
        expect(hall.page.locator(".round h2")).to_have_text(f"Round {number}")
        expect(hall.page.locator(".clock")).to_be_visible()
        assert seating_on(hall.page) == tables
        return tables

    def organiser_enters(tables, first):
        for number, names in list(enumerate(tables, 1))[first - 1 :]:
            results.append((names, (rng.randrange(5), rng.randrange(5)), []))
            page.locator(".tables a").nth(number - 1).click()
            enter_totals(page, "correct", results[-1][1])
            press(page, "to-now")
        expect(page.locator("#progress")).to_have_text("Every table has its score.")
        expect(hall.page.locator(".clock")).to_be_hidden()

    # Round 1: two phones keep one table's card, and one of them loses the network.
    present = NAMES[:13]
    tables = start(1, present)
    north, east, south, _ = names = tables[0]
    expect(phone(north).locator("#company")).to_contain_text(f"With {south}, against {east}")
    phone(east)
    phones[north].context.set_offline(True)
    enter_deal(phone(north), maker=0, tricks=3)
    enter_deal(phone(north), maker=1, tricks=5, alone=True)
    expect(phone(north).locator("#queued")).to_contain_text("2 entries")
    enter_deal(phone(east), maker=0, tricks=3)
    expect(page.locator(".tables .status").first).to_have_text("1 of 2 deals")
    phones[north].context.set_offline(False)
    press(phone(east), "confirm")
    expect(phone(north).locator(".scorecard .status")).to_have_text("Confirmed")
    results.append((names, (1, 4), [east]))
    join(phones.setdefault("Ned", visit(PHONE)), address, "Ned", listed=False)
    expect(phone("Ned").locator("main")).to_contain_text("You get a seat from the next round.")
    organiser_enters(tables, first=2)

    # Round 2: a disputed score, and the server is killed while a phone sends its own.
    present = [*present, "Ned"]
    tables = start(2, present)
    expect(phone("Ned").locator("#company")).to_be_visible()
    north, east, *_ = names = tables[0]
    enter_totals(phone(north), "totals", (4, 0))
    press(phone(east), "dispute")
    expect(page.locator("#progress")).to_contain_text("The score of table 1 is disputed.")
    sender = phone(tables[1][0])
    expect(sender.locator(".scorecard h2")).to_have_text("Round 2, table 2")
    assert server.kill() == ""
    enter_totals(sender, "totals", (2, 1))
    expect(sender.locator("#queued")).to_be_visible()
    server.start()
    expect(page.locator(".tables .status").nth(1)).to_have_text("Entered", timeout=30_000)
    page.locator(".tables a").first.click()
    enter_totals(page, "correct", (2, 2))
    expect(page.locator(".trail li").first).to_contain_text(
        "Set the score to 2\u20132. Before: 4\u20130."
    )
    assert organiser.accessibility_violations() == []
    press(page, "to-now")
    results += [(names, (2, 2), []), (tables[1], (2, 1), [])]
    organiser_enters(tables, first=3)

    # Round 3: without a player who has left.
    page.click("[href='#players']")
    page.get_by_role("button", name=north).click()
    press(page, "leave")
    expect(phone(north).locator("main")).not_to_contain_text("Next round")
    page.click(".tabs [href='#now']")
    present.remove(north)
    tables = start(3, present)
    assert north not in {name for table in tables for name in table}
    organiser_enters(tables, first=1)
    press(page, "finish")

    expected = expected_standings(results, byes)
    assert (len(expected), len(byes), len(set(byes))) == (14, 4, 4)
    partners = [frozenset(names[side::2]) for names, _, _ in results for side in (0, 1)]
    assert all(a != b for a, b in combinations(partners, 2))
    winner = min(expected, key=expected.get)
    expect(hall.page.locator(".winners [data-rank='1']", has_text=winner)).to_be_visible()
    expect(phone(east).locator(".winners")).to_be_visible()
    assert standings_on(phone(east)) == expected
    press(page, "to-standings")
    with page.expect_download() as saved:
        press(page, "csv")
    _, *rows = csv.reader(io.StringIO(saved.value.path().read_text("utf-8-sig")))
    assert {row[1]: list(map(float, [row[0], *row[2:6]])) for row in rows} == expected


def test_every_view_fits_a_phone_in_norwegian_and_keeps_names_as_text(visit):
    organiser = visit(PHONE, {"language": "nb"})
    page, names = organiser.page, ["<b>Åse</b>", "W" * 40, "Ann", "Ann", "Bo"]
    address = create_evening(organiser, rounds=2, deals=2, typed="\n".join(names))
    page.get_by_role("button", name="Ann (2)").click()
    press(page, "next")
    page.locator(".tables a").click()
    press(page, "correct")
    page.fill("[name=points-0]", "55")
    page.fill("[name=points-1]", "1")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_contain_text("55\u20131 er flere poeng")
    page.keyboard.press("Enter")
    expect(page.locator(".card-score b")).to_have_text(["55", "1"])
    views = ["now", "tables", "standings", "players", "more", "table=1.1", "trail", "season"]
    for view in [*views, "screen", "print=chart", "print=tally_cards", "print=results"]:
        page.goto(f"{address}#{view}")
        expect(
            page.locator(f"[data-view={view.split('=')[0]}] .stack .paper").first
        ).to_be_visible()
        expect(page.locator("main")).not_to_contain_text("Laster")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0], view
        assert organiser.accessibility_violations() == [], view
    assert "<b>Åse</b>" in standings_on(page)
    page.goto(f"{address}#table=2.1")
    expect(page.locator("main")).to_contain_text("Omgang 2 har ikke begynt")


def test_a_second_device_organises_by_its_link_until_it_is_removed(visit):
    first, second = visit(DESKTOP), visit(PHONE)
    address = create_evening(first, rounds=2, deals=2, typed="A, B, C, D")
    first.page.goto(f"{address}#more")
    press(first.page, "hand-over")
    second.page.goto(first.page.locator("dialog input").input_value())
    second.page.locator("[data-key=next]").dblclick()
    expect(first.page.locator(".subtitle")).to_contain_text("Round 1 of 2")
    assert "key" not in second.page.url
    first.page.keyboard.press("Escape")
    press(first.page, "dismiss_others")
    first.page.click("dialog .primary")
    expect(second.page.locator("[data-key=next]")).to_have_count(0)
    expect(second.page.locator(".subtitle")).to_contain_text("Round 1 of 2")


def test_an_online_duplicate_round_seats_itself_and_shows_what_each_table_did(visit):
    organiser, guest = visit(DESKTOP), visit(PHONE)
    address = create_evening(organiser, rounds=1, deals=1, typed="Ann\nBob", form="duplicate")
    join(organiser, address, "Ann")
    join(guest, address, "Bob")
    press(organiser.page, "next")
    players = [organiser, guest]
    while not all(
        player.page.locator("#leave").count()
        or ("events" in player.page.url and player.page.locator(".winners").count())
        for player in players
    ):
        for player in players:
            if player.page.locator("#game[data-waiting]").count() and (move := player.next_move()):
                player.wait()
                player.press(move)
        guest.page.wait_for_timeout(50)
    assert guest.page.locator("#review, #rematch, #next-deal").count() == 0
    assert guest.out_of_view() == []
    expect(guest.page.locator(".seat [data-face=jester]")).to_have_count(1)  # The default face.
    guest.page.goto(address)
    expect(guest.page.locator(".winners")).to_be_visible()
    press(guest.page, "deals=1")
    expect(guest.page.locator(".duplicate-deal tbody tr")).to_have_count(2)
    guest.page.locator(".duplicate-deal a").last.click()
    expect(guest.page.locator("h1")).to_contain_text("Review")
    expect(guest.page.locator(".card").first).to_be_visible(timeout=90_000)


def test_two_slow_taps_make_one_evening_and_one_player(visit):
    def tap_twice(page, route, button):
        held = []
        page.route(
            route, lambda one: held.append(one) if one.request.method == "POST" else one.fallback()
        )
        while len(held) < 2:
            page.click(button)
            page.wait_for_timeout(500)
        return held

    organiser, guest = visit(DESKTOP), visit(PHONE)
    organiser.page.goto("/events")
    first, *others = tap_twice(organiser.page, "**/api/events", "#create")
    assert {one.fetch().json()["evening"] for one in others} == {first.fetch().json()["evening"]}
    assert "cookie" in first.request.all_headers()
    (made,) = organiser.context.request.get("/api/events").json()["evenings"]
    guest.page.goto(f"/events/{made['code']}")
    guest.page.fill("#own-name", "Zed")
    for request in tap_twice(guest.page, "**/api/events/*", "#join"):
        request.continue_()
    expect(guest.page.locator("main h2").first).to_have_text("Welcome, Zed")
    view = guest.context.request.get(f"/api/events/{made['code']}").json()
    assert [player["label"] for player in view["players"]] == ["Zed"]


def test_a_request_whose_answer_was_lost_can_be_made_anew_later(visit):
    organiser, guest = visit(DESKTOP), visit(PHONE)
    address = create_evening(organiser, rounds=2, deals=2, typed="Ann, Bob, Cy and Di")
    page = guest.page
    page.goto(address)
    page.wait_for_selector(".free-names")

    def lose_answer(route):
        if route.request.method != "POST":
            return route.fallback()
        route.fetch()
        return route.abort()

    page.route("**/api/events/*", lose_answer)
    press(page, "claim-1")
    expect(page.locator("main h2").first).to_have_text("Welcome, Ann")
    page.unroute("**/api/events/*")
    page.click(".tabs [href='#more']")
    press(page, "release")
    expect(page.locator("[data-key=release]")).to_have_count(0)
    page.click(".tabs [href='#now']")
    press(page, "claim-1")
    expect(page.locator("main h2").first).to_have_text("Welcome, Ann")


def test_entries_for_a_round_that_was_taken_back_stay_on_the_phone(visit):
    organiser, guest = visit(DESKTOP), visit(PHONE)
    address = create_evening(organiser, rounds=2, deals=3, typed="Ann\nBob\nCy\nDi")
    page = join(guest, address, "Ann").page
    press(organiser.page, "next")
    page.wait_for_selector("[data-key=maker-0]")
    guest.context.set_offline(True)
    enter_deal(page, maker=0, tricks=3)
    enter_deal(page, maker=1, tricks=5)
    expect(page.locator("#queued")).to_contain_text("2 entries")
    organiser.page.click(".tabs [href='#more']")
    press(organiser.page, "back")
    organiser.page.click("dialog .primary")
    expect(organiser.page.locator(".subtitle")).to_contain_text("2 rounds")
    guest.context.set_offline(False)
    expect(page.locator("#refused li")).to_have_count(2, timeout=15_000)
    page.reload()
    expect(page.locator("#refused li").last).to_contain_text("5 tricks")
    assert guest.accessibility_violations() == []
    organiser.page.click(".tabs [href='#now']")
    press(organiser.page, "next")
    page.wait_for_selector("[data-key=maker-0]")
    press(page, "retry")
    expect(organiser.page.locator(".tables .status")).to_have_text("2 of 3 deals")
    expect(page.locator("#refused")).to_have_count(0)


def test_a_player_without_a_partner_and_the_organiser_are_told(visit):
    organiser, guest = visit(DESKTOP), visit(PHONE)
    typed = "Ann & Bob\nCy\nDi & Ed"
    address = create_evening(organiser, rounds=2, deals=2, typed=typed, form="pairs")
    expect(organiser.page.locator(".note").first).to_contain_text("Cy has no partner")
    join(guest, address, "Ann")
    organiser.page.click(".tabs [href='#players']")
    press(organiser.page, "player-2")
    press(organiser.page, "remove")
    expect(guest.page.locator("main h2").first).to_have_text("No partner yet")


def test_a_new_phone_waits_for_the_next_online_round(visit):
    organiser, old, new = visit(DESKTOP), visit(PHONE), visit(PHONE)
    address = create_evening(organiser, rounds=2, deals=1, typed="Ann\nBob", form="duplicate")
    join(visit(PHONE), address, "Bob")
    join(old, address, "Ann")
    press(organiser.page, "next")
    old.page.wait_for_url("**/table/*")
    organiser.page.click(".tabs [href='#players']")
    press(organiser.page, "player-1")
    press(organiser.page, "release")
    join(new, address, "Ann")
    expect(new.page.locator("main")).to_contain_text("You get a seat from the next round.")
    assert new.page.evaluate("localStorage['jucker.evening-seat']") is None
    assert new.page.url == address


def test_a_deal_that_may_have_been_entered_twice_is_asked_about(visit):
    organiser, guest = visit(DESKTOP), visit(PHONE)
    address = create_evening(organiser, rounds=1, deals=4, typed="Ann\nBob\nCy\nDi")
    first, second = join(organiser, address, "Ann").page, join(guest, address, "Bob").page
    press(first, "next")
    enter_deal(first, maker=0, tricks=3)
    expect(second.locator(".deal-lines tr")).to_have_count(1)
    guest.context.set_offline(True)
    enter_deal(second, maker=1, tricks=5)
    enter_deal(second, maker=2, tricks=4)
    press(first, "remove_deal")
    expect(first.locator(".deal-lines")).to_have_count(0)
    enter_deal(first, maker=1, tricks=5)
    expect(first.locator(".card-score b")).to_have_text(["0", "2"])
    guest.context.set_offline(False)
    expect(first.locator(".deal-lines tr")).to_have_count(2, timeout=15_000)
    second.get_by_role("button", name="Once").click()
    expect(first.locator(".scorecard .status")).to_have_text("2 of 4 deals")
    expect(first.locator(".card-score b")).to_have_text(["1", "2"])


def test_a_code_leads_to_names_in_the_chosen_order_and_a_listed_name_is_not_added_twice(visit):
    address = create_evening(visit(), rounds=1, deals=1, typed="Åse\nBo\nØrjan\nAnn")
    for path, typed in [("/", address.rpartition("/")[2].lower()), ("/events", address)]:
        page = visit(PHONE, {"language": "nb"}).page
        page.goto(path)
        page.click("#enter-code")
        page.fill("#code", typed)
        page.keyboard.press("Enter")
        expect(page.locator(".free-names button")).to_have_text(["Ann", "Bo", "Ørjan", "Åse"])
    page.fill("#own-name", "åse")
    page.keyboard.press("Enter")
    press(page, "same-player")
    expect(page.locator("main h2").first).to_have_text("Velkommen, Åse")
