"""Brisk mode, finishing a deal at once, a drawn game, and the house rules about the upcard."""

from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, PHONE_LANDSCAPE
from support.friends import join, make_table, restart_at_stacked_deal
from support.games import stacked

BRISK = {"brisk": True}
TOP_TRUMPS = "JH JD AH KH QH"
CALLED = "pass, pass, pass, pass, call H"


def with_countdown_in_hand(player):
    """Lets the test say when the countdown runs out, by calling `runOut` on the page."""
    player.context.add_init_script(
        """const [start, clear] = [setTimeout, clearTimeout];
        window.setTimeout = (then, wait) =>
          wait === 1500 ? ((window.countdown = then), -1) : start(then, wait);
        window.clearTimeout = (timer) => (timer === -1 ? (countdown = null) : clear(timer));
        window.runOut = () => window.countdown?.();"""
    )
    return player


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def finish(player):
    player.press("#finish")
    expect(player.page.locator("#result")).to_be_visible()


def test_a_brisk_result_goes_by_unless_it_is_held_and_can_be_seen_again(visit):
    player = with_countdown_in_hand(visit(PHONE, settings=BRISK, reduced_motion="reduce"))
    page = player.page
    player.open_table(stacked(TOP_TRUMPS, kitty="AS"), CALLED)
    expect(page.locator("#caption")).to_be_empty()
    expect(page.locator("#makers-goal")).to_be_hidden()
    expect(page.locator("#announcer")).to_have_text("Your lead: play any card.")
    finish(player)
    assert (player.out_of_view(), player.accessibility_violations()) == ([], [])
    page.evaluate("runOut()")
    expect(page.locator("#title small")).to_have_text("Deal 2")
    player.wait()
    player.press("#last-result")
    expect(page.locator("dialog")).to_contain_text("All five is a march: 2 points.")
    assert page.get_attribute("dialog [data-key=review]", "href").endswith("&game=1&deal=1")
    page.keyboard.press("Escape")
    player.press("[data-key=sheet]")
    player.press("text=The last deal's result")
    expect(page.locator("dialog h2").last).to_have_text("March!")

    player.open_table(stacked(TOP_TRUMPS, kitty="AS"), CALLED)
    finish(player)
    player.press("#result h2")
    expect(page.locator("#hold")).to_have_text("Held")
    page.evaluate("runOut()")
    page.reload()
    expect(page.locator("#next-deal")).to_be_visible()
    expect(page.locator("#hold")).to_have_count(0)


def test_a_brisk_player_does_not_start_the_clock_for_friends(visit, server):
    ann = with_countdown_in_hand(visit(PHONE, settings=BRISK, reduced_motion="reduce"))
    bo = visit(PHONE, reduced_motion="reduce")
    link = make_table(ann, "Ann")
    join(bo, link, "Bo", 1)
    restart_at_stacked_deal(server, (ann, bo), link, stacked(TOP_TRUMPS, kitty="AS"), CALLED)
    expect(bo.page.locator("#finish")).to_be_hidden()
    finish(ann)
    ann.page.evaluate("runOut()")
    expect(bo.page.locator("#result .waiting")).to_have_text("Ann is ready.")
    expect(bo.page.locator("#log [data-kind=trick]")).to_have_count(5)
    ann.press("#next-deal")
    expect(bo.page.locator("#result .waiting")).to_contain_text("Dealing in")


def test_brisk_mode_is_offered_once_and_the_end_of_a_game_waits(visit):
    player = visit(PHONE, locale="nb", reduced_motion="reduce")
    page, offer = player.page, player.page.locator("#brisk-offer")
    last_deal = stacked(TOP_TRUMPS, kitty="AS", target=2)
    player.open_table(last_deal, CALLED)
    expect(page.locator("#review, #download")).to_have_count(0)
    finish(player)
    for width, height in (DESKTOP, PHONE_LANDSCAPE, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert player.out_of_view() == []
    assert player.accessibility_violations() == []
    player.press("[data-key=brisk]")
    expect(offer).to_contain_text("Kjapt spill er på")
    player.open_table(last_deal, CALLED)
    expect(page.locator("#caption")).to_be_empty()
    finish(player)
    expect(page.locator("#hold")).to_have_count(0)
    player.press("[data-key=settings]")
    page.click("dialog [name=brisk]")
    page.reload()
    expect(page.locator("#rematch")).to_be_visible()
    expect(offer).to_have_count(0)


def test_the_offer_to_finish_covers_nothing_and_moves_nothing(visit):
    player = visit(PHONE, locale="nb", reduced_motion="reduce")
    page = player.page

    def boxes(*parts):
        for width, height in (PHONE, PHONE_LANDSCAPE, DESKTOP):
            page.set_viewport_size({"width": width, "height": height})
            yield [page.locator(part).bounding_box() for part in parts]

    player.open_table(stacked("JH JD AH KH 9C", kitty="AS"), CALLED)
    expect(page.locator("#finish")).to_be_hidden()
    before = list(boxes("#hand", "#felt"))
    player.open_table(stacked(TOP_TRUMPS, kitty="AS"), CALLED)
    expect(page.locator("#finish")).to_contain_text("Du tar resten")
    assert list(boxes("#hand", "#felt")) == before
    for offer, *others in boxes("#finish", "#hand [data-card=AH]", "#felt"):
        assert not any(overlap(offer, other) for other in others)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#finish")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#result h2")).to_have_text("Marsj!")
    expect(page.locator("#finish")).to_be_hidden()

    # The defenders have taken three tricks, so the makers are euchred.
    hands = ("9C TC JC 9H TH", "AC KC QC JH JD", "9S TS JS QS KS", "9D TD QD KD AD")
    cards = ("9C AC 9S 9D", "KC TS TD TC", "QC JS QD JC", "JH QS KD")
    plays = ", ".join(f"play {card}" for trick in cards for card in trick.split())
    player.open_table(stacked(*hands, kitty="AS"), f"{CALLED}, {plays}")
    expect(page.locator("#finish")).to_contain_text("Poengene er avgjort")
    finish(player)
    expect(page.locator("#result h2")).to_have_text("Euchred!")


def test_a_drawn_game_is_neither_won_nor_lost(visit):
    player = visit(DESKTOP, reduced_motion="reduce")
    player.open_table(stacked(TOP_TRUMPS, kitty="AS", deals=1, score=(0, 2)), CALLED)
    expect(player.page.locator("#title small")).to_have_text("Deal 1 of 1")
    finish(player)
    expect(player.page.locator("#result .drawn h2")).to_have_text("The game is drawn")
    expect(player.page.locator("#log li").last).to_have_text("The game is drawn.")
    expect(player.page.locator(".confetti, #next-deal")).to_have_count(0)
    expect(player.page.locator("#rematch")).to_be_visible()


def test_a_dealer_picks_a_suit_blind_and_may_bury_the_upcard(visit):
    player = visit(PHONE, settings=BRISK, reduced_motion="reduce")
    page = player.page
    rules = {"joker": True, "turned_joker": "dealer-makes", "bury_upcard": True}
    player.open_table(stacked(TOP_TRUMPS, kitty="JK", dealer=0, **rules))
    assert player.hand() == [None] * 5
    expect(page.locator("#caption")).not_to_be_empty()
    expect(page.locator("#choices button")).to_have_text(["Clubs", "Diamonds", "Hearts", "Spades"])
    assert (player.out_of_view(), player.accessibility_violations()) == ([], [])
    player.press("#choices [data-key=H]")
    expect(page.locator("#choices button")).to_have_text(["Hearts", "Alone"])
    player.press("[data-action='call H']")
    player.wait()
    player.press("#hand [data-card=JK]")
    player.wait()
    assert player.hand() == TOP_TRUMPS.split()
    expect(page.locator("#log")).to_contain_text("You discard the joker.")
