"""Entries from several phones: nothing is lost, and nothing counts twice."""

import pytest

from jucker.errors import JuckerError
from jucker.events.scorecard import most_points
from jucker.game.rules import make_rules
from support.evenings import Night, runs_async

AT = {"round": 1, "table": 1}
MADE = {"maker": 0, "tricks": [3]}
LONER = {"maker": 1, "alone": True, "tricks": [5]}
EUCHRED = {"maker": 2, "tricks": [2]}


async def first_table(deals=3, **settings):
    night = await Night().create(deals=deals, **settings)
    return night, (await night.step())["current"]["tables"][0]["players"]


async def card_after(night, who, kind, **fields):
    await night.ask(who, kind, **AT, **fields)
    night.restart()  # So every step is read back from the database.
    return (await night.view(0, (1, 1)))["card"]


async def card_with(night, who, after=None, **deals):
    """Enters the deals one after the other, each under its keyword as its id."""
    for name, deal in deals.items():
        card = await card_after(night, who, "deal", id=name, after=after, deal=deal)
        after = name
    return card


async def settled(night, card, choice, who=0):
    return await card_after(night, who, "settle", rival=card["rivals"][0]["id"], choice=choice)


def ids(entries):
    return [one["id"] for one in entries]


@runs_async
async def test_deals_add_up_and_a_passed_deal_does_not_count():
    night, seats = await first_table(rules={"stick_the_dealer": False})
    card = await card_with(night, seats[0], a=MADE, b={"maker": None}, c=LONER)
    assert (card["status"], card["deals"], card["points"]) == ("playing", 2, [1, 4])
    card = await card_with(night, seats[0], "c", d=EUCHRED)
    assert (card["status"], card["points"], card["loners"]) == ("entered", [1, 6], [0, 1, 0, 0])


@runs_async
async def test_the_same_deal_from_two_phones_counts_once():
    night, seats = await first_table()
    for phone in seats[:2]:
        card = await card_after(night, phone, "deal", after=None, deal=MADE)
    assert (card["status"], card["points"], len(card["lines"])) == ("playing", [1, 0], 1)


@runs_async
async def test_an_entry_sent_again_is_not_made_again_even_after_it_was_removed():
    night, seats = await first_table()
    entry = {"id": "once", "after": None, "deal": MADE}
    await card_after(night, seats[0], "deal", **entry)
    await card_after(night, seats[1], "remove_deal", deal_id="once")
    assert (await card_after(night, seats[0], "deal", **entry))["lines"] == []


@pytest.mark.parametrize(
    ("choice", "points"), [("first", [1, 0]), ("second", [0, 4]), ("both", [1, 4])]
)
@runs_async
async def test_two_versions_of_a_deal_are_both_kept_until_the_table_chooses(choice, points):
    night, seats = await first_table()
    await card_after(night, seats[0], "deal", after=None, deal=MADE)
    card = await card_after(night, seats[1], "deal", after=None, deal=LONER)
    assert (card["status"], card["points"]) == ("disputed", [1, 0])
    assert card["rivals"][0]["line"]["points"] == [0, 4]
    for phone in seats[2:]:  # Two phones answer at once.
        settled = await card_after(
            night, phone, "settle", rival=card["rivals"][0]["id"], choice=choice
        )
    assert (settled["status"], settled["points"]) == ("playing", points)


@pytest.mark.parametrize(("typed", "status"), [([2, 4], "entered"), ([3, 4], "disputed")])
@runs_async
async def test_deals_that_arrive_after_the_totals_are_checked_against_them(typed, status):
    night, seats = await first_table()
    await card_after(night, seats[1], "totals", points=typed)
    card = await card_with(night, seats[0], a=MADE, b=LONER, c=MADE)
    assert (card["status"], card["points"], len(card["lines"])) == (status, typed, 3)


@runs_async
async def test_totals_from_two_phones_confirm_or_dispute_each_other():
    night, seats = await first_table()
    await card_after(night, seats[0], "totals", points=[5, 3])
    assert (await card_after(night, seats[2], "totals", points=[5, 3]))["status"] == "entered"
    assert (await card_after(night, seats[1], "totals", points=[5, 3]))["status"] == "confirmed"
    card = await card_after(night, seats[3], "totals", points=[3, 5])
    assert (card["status"], card["points"]) == ("disputed", [5, 3])
    with pytest.raises(JuckerError, match="Only the organiser"):
        await card_after(night, seats[3], "settle", rival=card["rivals"][0]["id"], choice="second")
    assert (await card_after(night, 0, "approve", seen=card["revision"]))["status"] == "confirmed"


@runs_async
async def test_only_an_opponent_confirms_and_only_the_score_that_they_saw():
    night, seats = await first_table()
    first = await card_after(night, seats[0], "totals", points=[5, 3])
    card = await card_after(night, seats[0], "totals", points=[6, 3], seen=first["revision"])
    with pytest.raises(JuckerError, match="by an opponent"):
        await card_after(night, seats[2], "confirm", seen=card["revision"])
    with pytest.raises(JuckerError, match="changed on another device"):
        await card_after(night, seats[1], "confirm", seen=first["revision"])
    card = await card_after(night, seats[1], "confirm", seen=card["revision"])
    assert (card["status"], card["points"]) == ("confirmed", [6, 3])


@runs_async
async def test_a_correction_settles_a_dispute_and_leaves_a_trail():
    night, seats = await first_table()
    card = await card_after(night, seats[0], "totals", points=[5, 3])
    assert (await card_after(night, seats[1], "dispute", seen=card["revision"]))[
        "status"
    ] == "disputed"
    with pytest.raises(JuckerError, match="changed on another device"):
        await card_after(night, 0, "correct", points=[9, 9], seen=card["revision"])
    await night.set_score(1, [3, 5])
    lines = (await night.report("trail", **AT))["lines"]
    assert [line["text"][0] for line in lines] == ["trail.correct", "trail.dispute", "trail.totals"]
    assert (lines[0]["text"][1]["old"], lines[0]["text"][1]["new"]) == ("5\u20133", "3\u20135")
    assert [line["organiser"] for line in lines] == [1, None, None]


@runs_async
async def test_a_phone_that_was_offline_can_still_enter_an_earlier_round_but_not_rewrite_a_result():
    night, seats = await first_table()
    await night.step()
    card = await card_after(night, seats[0], "totals", points=[5, 3])
    await night.step("finish")
    card = await card_after(night, seats[0], "totals", points=[9, 3], seen=card["revision"])
    assert (card["status"], card["points"]) == ("disputed", [5, 3])


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("totals", {"points": [-1, 3]}, "points.0"),
        ("totals", {"points": [3, 3], "loners": [1, 0, 0, 0]}, "too few points"),
        ("deal", {"after": None, "deal": {"maker": 0, "tricks": [6]}}, "add up"),
        ("correct", {"points": [1, 1]}, "Only an organiser"),
        ("clear", {"seen": 0}, "Only an organiser"),
    ],
)
@runs_async
async def test_bad_entries_are_refused(kind, fields, cause):
    night, seats = await first_table()
    with pytest.raises(JuckerError, match=cause):
        await card_after(night, seats[0], kind, **fields)


@runs_async
async def test_nobody_scores_at_another_table():
    night, seats = await first_table()
    elsewhere = next(number for number in range(1, 9) if number not in seats)
    for phone in (elsewhere, "stranger"):
        with pytest.raises(JuckerError, match="players at that table"):
            await card_after(night, phone, "deal", after=None, deal=MADE)


@pytest.mark.parametrize(
    ("choice", "lines"),
    [("first", ["a1", "a3", "b4", "b5"]), ("both", ["a1", "a3", "b3", "b4", "b5"])],
)
@runs_async
async def test_deals_that_follow_a_removed_one_raise_one_question(choice, lines):
    night, (a, b, *_) = await first_table(deals=8)
    await card_with(night, a, a1=MADE, a2=MADE)
    await card_with(night, b, b1=MADE, b2=MADE)
    await card_after(night, a, "remove_deal", deal_id="a2")
    await card_with(night, a, "a1", a3=LONER)
    card = await card_with(night, b, "b2", b3=LONER, b4=EUCHRED, b5=MADE)
    assert (ids(card["lines"]), ids(card["rivals"])) == (["a1", "a3", "b4", "b5"], ["b3"])
    assert ids((await settled(night, card, choice))["lines"]) == lines


@runs_async
async def test_deals_that_follow_a_corrected_one_meet_their_equals():
    night, (a, b, *_) = await first_table(deals=8)
    await card_with(night, a, a1=MADE)
    await card_after(night, a, "remove_deal", deal_id="a1")
    await card_with(night, a, new1=EUCHRED, a2=LONER, a3=MADE)
    card = await card_with(night, b, "a1", b2=LONER, b3=MADE)
    assert ids(card["lines"]) == ["new1", "a2", "a3"]
    assert [(one["id"], one["against"]["id"]) for one in card["rivals"]] == [("b2", "a2")]


@runs_async
async def test_a_choice_replaces_its_own_deal_when_others_have_moved():
    night, (a, b, *_) = await first_table(deals=8)
    await card_with(night, a, a1=MADE, a2=MADE, a3=MADE, a4=MADE)
    card = await card_with(night, b, b1=LONER, b2=MADE, b3=EUCHRED, b4=LONER)
    card = await settled(night, card, "both")
    assert [one["number"] for one in card["rivals"]] == [4, 5]
    card = await settled(night, card, "second")
    assert ids(card["lines"]) == ["a1", "b1", "a2", "b3", "a4"]
    card = await card_after(night, a, "remove_deal", deal_id="a2")
    assert ids((await settled(night, card, "second"))["lines"]) == ["a1", "b1", "b3", "b4"]


@runs_async
async def test_a_rival_goes_when_its_sender_removes_it_or_the_other_gives_in():
    night, (a, b, c, _) = await first_table()
    await card_with(night, a, a1=MADE)
    await card_with(night, b, b1=LONER)
    assert len((await card_with(night, c, c1=LONER))["rivals"]) == 1
    await card_after(night, c, "remove_deal", deal_id="c1")
    card = await card_after(night, a, "remove_deal", deal_id="a1")
    assert ids(card["rivals"]) == ["b1"]
    card = await card_with(night, a, again=LONER)
    assert (ids(card["lines"]), card["rivals"]) == (["again"], [])
    await card_with(night, b, slip=MADE)
    assert (await card_after(night, b, "remove_deal", deal_id="slip"))["status"] == "playing"


@runs_async
async def test_a_repeated_deal_does_not_hinder_a_confirmation():
    night, (a, b, c, _) = await first_table(deals=1)
    seen = (await card_with(night, a, a1=MADE))["revision"]
    await card_with(night, c, c1=MADE)
    assert (await card_after(night, b, "confirm", seen=seen))["status"] == "confirmed"


@runs_async
async def test_a_phone_that_was_offline_does_not_dispute_itself():
    night, (a, b, *_) = await first_table(deals=1)
    await card_with(night, a, a1=MADE)
    for points in ([2, 0], [3, 0]):
        card = await card_after(night, a, "totals", points=points, seen=0)
        assert (card["status"], card["points"]) == ("entered", points)
    await card_after(night, b, "totals", points=[4, 0], seen=card["revision"])
    for _ in range(2):
        card = await card_after(night, a, "totals", points=[5, 0], seen=0)
        assert (card["status"], card["points"]) == ("disputed", [4, 0])


@pytest.mark.parametrize(
    ("kind", "fields"), [("totals", {"points": [1, 0]}), ("deal", {"after": None, "deal": MADE})]
)
@runs_async
async def test_a_result_that_comes_after_the_finish_waits_for_the_organiser(kind, fields):
    night, seats = await first_table(deals=1)
    announced = (await night.step("finish"))["standings"]
    card = await card_after(night, seats[0], kind, **fields)
    assert (await night.view())["standings"] == announced
    with pytest.raises(JuckerError, match="Only the organiser"):
        await settled(night, card, "second", seats[1])
    await settled(night, card, "second")
    assert (await night.view())["standings"][0]["figures"]["points"] == 1


@runs_async
async def test_an_entry_for_a_table_that_was_seated_anew_is_refused():
    night, seats = await first_table()
    await night.step("back")
    await night.ask(0, "leave", player=seats[1])
    now = (await night.step())["current"]["tables"][0]["players"]
    with pytest.raises(JuckerError, match="seated anew"):
        await card_after(night, now[0], "totals", points=[5, 3], players=seats)
    assert (await card_after(night, now[0], "totals", points=[5, 3], players=now))["points"] == [
        5,
        3,
    ]


@pytest.mark.parametrize(
    ("options", "most"),
    [
        ({"deals": 8}, 32),
        ({"deals": 2, "lone_points": 5}, 10),
        ({"deals": 2, "lone_points": 3}, 8),  # A lone defender's euchre is still worth 4.
        ({"preset": "bid", "deals": 4}, 48),
        ({"target": 10}, 22),  # From 9 all, a lone march.
    ],
)
def test_the_most_that_a_round_can_give(options, most):
    assert most_points(make_rules(options)) == most
