"""Who may take, give and give up a seat."""

import re
from pathlib import Path

import pytest

import jucker
from jucker.tables.faces import FACES
from jucker.tables.names_and_chat import read_chat, read_name
from jucker.tables.room import read_room, write_room
from jucker.tables.seating import MAX_PEOPLE, Seating
from jucker.tables.settings import change_settings, set_level
from jucker.text import say
from support.tables import state_of


class Scene:
    """Ann hosts from seat 0 and Bo has seat 1. An owner is called as its person is."""

    def __init__(self, deal=None, game_is_on=False):
        self.room = state_of(jucker.new_game(), "Ann", "Bo").room
        self.here, self.deal, self.game_is_on = {"Ann", "Bo"}, deal, game_is_on or bool(deal)

    def ask(self, owner, request, *details):
        self.here.add(owner)
        seating = Seating(self.room, owner, self.here, 1, self.game_is_on, self.deal)
        change = getattr(Seating, request) if isinstance(request, str) else request
        self.room, notices = change(seating, *details)
        assert read_room(write_room(self.room)) == self.room
        return " ".join(map(say, notices))

    def refusal(self, *request):
        with pytest.raises(jucker.JuckerError) as caught:
            self.ask(*request)
        return caught.value.code

    def join(self, owner, name=None):
        self.ask(owner, "join", name or owner)
        return self.room.owned_by(owner)


def test_before_the_game_people_pick_and_change_seats():
    scene = Scene()
    assert scene.refusal("Cy", "sit", 2) == "join_first"
    scene.join("Cy")
    assert scene.refusal("Cy", "sit", 1) == "seat_taken"
    assert scene.refusal("Cy", "sit", 4) == scene.refusal("Cy", "sit", -1) == "bad_seat"
    for owner, seat in [("Cy", 2), ("Cy", 2), ("Bo", 3), ("Ann", None)]:
        scene.ask(owner, "sit", seat)
    assert scene.room.players == (None, None, "Cy", "Bo")
    assert scene.room.bots == ("club", "club", None, None)


@pytest.mark.parametrize(
    "request_",
    [
        ("give", 1, 2),
        ("cover", 0, True),
        (set_level, 2, "random"),
        (change_settings, False, 9, True),
        ("remove", 1),
    ],
)
def test_a_guest_cannot_do_what_is_the_hosts(request_):
    assert Scene().refusal("Bo", *request_) == "host_only"


def test_in_a_deal_nobody_gets_cards_but_from_the_host():
    scene = Scene(deal="1.1")
    cy = scene.join("Cy")
    assert scene.refusal("Bo", "sit", 2) == scene.refusal("Bo", "sit", None) == "keep_your_seat"
    assert scene.refusal("Ann", "give", 2, 3) == "has_a_seat"
    assert scene.refusal("Ann", "give", cy.id, 1) == "seat_taken"
    for answer, seat in [(None, None), (2, 2)]:
        scene.ask("Cy", "sit", 2)
        assert (scene.room.owned_by("Cy").seat, scene.room.owned_by("Cy").wants) == (None, 2)
        notice = scene.ask("Ann", "give", cy.id, answer)
        assert (scene.room.owned_by("Cy").seat, scene.room.owned_by("Cy").wants) == (seat, None)
    assert notice == "Ann gave Cy a bot's seat."


def test_between_deals_a_latecomer_takes_a_bots_seat():
    scene = Scene(game_is_on=True)
    scene.join("Cy")
    assert scene.ask("Cy", "sit", 3) == "Cy has taken a free seat."
    assert scene.ask("Cy", "sit", None) == "Cy is now watching."


def test_between_games_the_host_swaps_seats_with_anyone():
    scene = Scene()
    assert scene.refusal("Bo", "sit", 0) == Scene(game_is_on=True).refusal("Ann", "sit", 1)
    assert scene.ask("Ann", "sit", 1) == "Ann has swapped seats with Bo."
    assert scene.room.players[:2] == ("Bo", "Ann")


def test_a_namesake_with_the_longest_name_stays_within_the_limit_and_can_return():
    scene, name = Scene(deal="1.1"), "Bartholomew Oddbjørn-Åse"
    scene.join("Bo", name)
    scene.here.remove("Bo")
    again = scene.join("Bo's phone", name)
    assert read_name(again.name) == "Bartholomew Oddbjørn-Å 2"
    scene.ask("Bo's phone", "sit", 1, True)
    scene.ask("Ann", "give", again.id, 1)
    assert (scene.room.players[1], scene.room.in_seat(1).owner) == (name, "Bo's phone")


def test_a_namesake_asks_for_nothing_and_stays_another_person_in_that_seat():
    scene = Scene(deal="1.1")
    scene.here.remove("Bo")
    other = scene.join("another", "bo")
    assert (other.name, other.wants) == ("bo 2", None)
    scene.ask("another", "sit", 1)
    assert scene.ask("Ann", "give", other.id, 1) == "Ann gave Bo's seat to bo 2."
    assert (scene.room.in_seat(1).id, scene.room.owned_by("Bo").seat) == (other.id, None)


def test_a_returning_player_in_a_bots_seat_asks_for_their_own_and_gets_it_after_the_deal():
    scene = Scene(deal="1.1")
    scene.here.remove("Bo")
    again = scene.join("new phone", "Bob")
    scene.ask("Ann", "give", again.id, 2)
    scene.ask("new phone", "sit", 1, True)
    assert scene.refusal("Ann", "give", again.id, 1) == "saw_other_cards"
    scene.deal = None
    scene.ask("Ann", "give", again.id, 1)
    assert scene.room.players == ("Ann", "Bo", None, None)
    assert (scene.room.owned_by("new phone").id, len(scene.room.people)) == (2, 2)


def test_a_claim_to_be_one_player_never_makes_the_asker_another():
    scene = Scene()
    stranger = scene.join("Cy")
    assert scene.refusal("Cy", "sit", 2, True) == "seat_is_free"
    scene.ask("Cy", "sit", 0, True)
    scene.ask("Ann", "sit", 1)
    scene.here.remove("Bo")
    assert scene.ask("Ann", "give", stranger.id, 0) == "Ann gave Bo's seat to Cy."


def test_a_request_is_withdrawn_or_gives_way_to_a_seat_between_deals():
    scene = Scene(deal="1.1")
    cy = scene.join("Cy")
    scene.ask("Cy", "sit", 2)
    scene.ask("Cy", "withdraw")
    assert scene.room.owned_by("Cy") == cy
    assert scene.ask("Ann", "give", cy.id, None) == ""
    scene.ask("Cy", "sit", 2)
    scene.deal = None
    scene.ask("Cy", "sit", 2)
    assert (scene.room.players[2], scene.room.owned_by("Cy").wants) == ("Cy", None)


def test_every_setting_that_changes_is_told_and_no_other():
    scene = Scene()
    assert scene.ask("Ann", change_settings, False, 0, True) == (
        "The table is locked, so nobody new can join. Chat is off."
    )
    assert scene.ask("Ann", change_settings, False, None, True, False) == ""
    assert scene.ask("Ann", change_settings, True, 30, False, True).count(". ") == 5
    assert scene.ask("Ann", set_level, 2, "master:9") == "The bot Vera has a new level: Master."
    assert scene.ask("Ann", set_level, 2, "my-bot").endswith("my-bot.")
    assert scene.ask("Ann", set_level, 2, "my-bot") == ""


def test_a_face_is_one_that_the_page_draws_and_outlasts_a_change_of_name():
    portraits = Path(jucker.__file__).parent / "web/art/portraits.js"
    drawn = portraits.read_text(encoding="utf-8").partition("export const PORTRAITS")[2]
    assert tuple(re.findall(r"^  (\w+):", drawn, re.MULTILINE)) == FACES
    scene = Scene()
    assert scene.refusal("Bo", "join", "Bo", "bot-1") == "no_such_face"
    assert scene.refusal("Bo", "face", "bot-1") == "no_such_face"
    scene.ask("Bo", "face", "skier")
    assert scene.join("Bo", "Bob").face == "skier"


@pytest.mark.parametrize("way_out", ["leaves", "is replaced"])
def test_nobody_holds_two_seats_in_one_deal(way_out):
    scene = Scene(deal="1.1")
    if way_out == "leaves":
        scene.ask("Bo", "leave")
    else:
        scene.here.remove("Bo")
        assert scene.ask("Ann", "give", scene.join("Cy").id, 1) == "Ann gave Bo's seat to Cy."
    bo = scene.join("Bo")
    assert scene.refusal("Ann", "give", bo.id, 2) == "saw_other_cards"
    scene.deal = "1.2"
    scene.ask("Ann", "give", bo.id, 2)
    assert scene.room.players[2] == "Bo"


def test_an_owner_on_a_new_browser_gets_seat_and_name_back():
    scene = Scene(deal="1.1")
    scene.ask("Ann", "cover", 1, True)
    scene.here.remove("Bo")
    newcomer = scene.join("new phone", "bo")
    scene.ask("new phone", "sit", 1, True)
    assert scene.ask("Ann", "give", newcomer.id, 1) == "Ann let Bo back in on a new browser."
    assert [(one.name, one.owner) for one in scene.room.people][1:] == [("Bo", "new phone")]
    assert scene.room.bots[1] is None


def test_a_seat_goes_to_a_bot_and_back_by_its_owner_or_the_host():
    scene = Scene(deal="1.1")
    for one, other in [("Ann", "Bo"), ("Bo", "Ann")]:
        assert scene.ask(one, "cover", 1, True) == "A bot now plays for Bo."
        assert scene.room.bots[1] == "club"
        assert scene.ask(other, "cover", 1, False) == "Bo is playing again."
        assert scene.room.bots[1] is None
    assert scene.refusal("Ann", "cover", 2, True) == "seat_is_free"


def test_the_founder_cannot_be_removed_but_can_leave():
    scene = Scene()
    assert scene.refusal("Ann", "remove", 1) == "host_stays"
    assert scene.refusal("Ann", "remove", 99) == "no_such_person"
    scene.ask("Ann", "leave")
    assert scene.room.founder == 2
    scene.ask("Bo", "leave")
    assert scene.join("Cy").id == scene.room.founder


def test_a_full_table_forgets_a_watcher_who_is_away():
    scene = Scene()
    for number in range(MAX_PEOPLE - 2):
        scene.join(f"Watcher {number}")
    assert scene.refusal("Cy", "join", "Cy") == "table_full"
    scene.here -= {"Bo", "Watcher 7"}
    scene.join("Cy")
    assert scene.room.owned_by("Bo")
    assert not scene.room.owned_by("Watcher 7")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Bjørn \t Åge\n", "Bjørn Åge"),
        ("A\u030ase", "Åse"),
        ("\u202eAnn\x1b\x00", "Ann"),
        ("<b>{who}</b>", "<b>{who}</b>"),
        ("👩\u200d🦰", "👩\u200d🦰"),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept(typed, name):
    assert read_name(typed) == name


@pytest.mark.parametrize("typed", ["", " ", "\u200d\u3164", "\u0301", "x" * 301])
def test_text_that_shows_nothing_or_is_too_long_is_refused(typed):
    for read, most in ((read_name, 24), (read_chat, 300)):
        with pytest.raises(jucker.JuckerError, match=f"1 to {most} characters"):
            read(typed)


@pytest.mark.parametrize("typed", ["You", " du ", "BOT 2", "Bot\u00a04", "bot"])
def test_nobody_takes_a_name_that_the_table_uses(typed):
    with pytest.raises(jucker.JuckerError, match="for someone else"):
        read_name(typed)
    assert read_name(f"{typed} Li").endswith(" Li")
