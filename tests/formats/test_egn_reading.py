"""Reading Euchre Game Notation: what is recovered, what is guessed and what is refused."""

import base64
import copy
import json
import random

import pytest

from jucker import JuckerError, read_record
from jucker.formats.egn import omissions
from jucker.formats.fields import parse_object
from jucker.formats.game_files import read_transcript, write_transcript
from jucker.formats.gaps import notes
from jucker.text import say
from support.egn import ALONE, BURIED, HANDS, TRICKS, deal, egn


def last_deal(*deals, **metadata):
    return read_transcript(egn(*deals, **metadata)).game.current


def actions(recovered):
    return [action for _, action in recovered.history]


def error_text(text):
    with pytest.raises(JuckerError) as caught:
        read_transcript(text)
    assert caught.value.text("nb") != str(caught.value)
    return str(caught.value)


def test_hands_are_rebuilt_from_the_play():
    transcript = read_transcript(egn(deal(), initialScore=[3, 4], finalScore=[4, 4]))
    layout = transcript.game.current.layout
    assert (transcript.game.score, transcript.players) == ((4, 4), ("Ann", "Bo", "Cy", "Di"))
    assert [set(hand) for hand in layout.hands[:3]] == [set(h.upper().split()) for h in HANDS[:3]]
    assert set(layout.guessed) == {"9S", *BURIED}
    assert actions(transcript.game.current)[1] in ("discard 9D", "discard 9S")
    assert read_transcript(write_transcript(transcript)) == transcript
    assert read_record(write_transcript(transcript)) == transcript.game


@pytest.mark.parametrize(
    ("written", "guessed"),
    [
        (deal(discard="9s"), BURIED),
        (deal(hands=("", "", "", HANDS[3])), BURIED),
        (deal(hands=("", "", "", "Th Xs Js Qc Qd")), BURIED),
        (deal(hands=("", "", "", "Th 9x Js Qc Qd")), {"9S", *BURIED}),
        (deal(state={"kitty": ["Jc", "Tc", "9d"]}), set()),
        (deal(state={"kitty": ["Jc", "", "9d"]}), {"9S", "TC"}),
        (deal(tricks=ALONE, isAlone=True, discard="9s"), {*HANDS[2].upper().split(), *BURIED}),
        (deal(tricks="Jh 9h Kh Th", hands=HANDS), {"9S", "JS", "QC", "QD", *BURIED}),
    ],
)
def test_just_the_cards_that_could_lie_elsewhere_are_guessed(written, guessed):
    assert set(last_deal(written).layout.guessed) == guessed


def test_voids_are_respected_and_can_place_a_card():
    state = {"kitty": ["Jc", "Tc", "9d"]}
    recovered = last_deal(
        deal(tricks="Jh Td Ts Th", discard="9s", state=state, hands=["", "", "", HANDS[3]])
    )
    hearts = {"JD", "AH", "KH", "9H"}
    assert set(recovered.hands[0]) == hearts
    assert not hearts & set(recovered.layout.guessed)


def test_a_deal_stops_where_the_file_does():
    assert actions(last_deal(deal("Pass Pass", tricks=""))) == ["pass", "pass"]
    assert actions(last_deal(deal(tricks=""))) == ["call H"]
    assert actions(last_deal(deal(tricks="", discard="9s"))) == ["call H", "discard 9S"]
    assert last_deal(deal(tricks="Jh 9h Kh Th, Jd,")).board.turn == 1
    assert last_deal({**deal(), "phases": []}).board.turn == 0
    assert last_deal() is None


def test_a_passed_out_deal_scores_nothing():
    game = read_transcript(egn(deal("Pass " * 8, tricks=""), deal(), ruleset={"std": False})).game
    assert [result.points for result in game.results] == [(0, 0), (1, 0)]


@pytest.mark.parametrize(
    "written",
    [
        deal("ORDER", TRICKS.upper(), upcard="QH"),
        deal("x", TRICKS.replace("9", "N").replace("Jh", "R").replace("Jd", "L")),
        deal("h", TRICKS.replace("h", "t").replace("d", "n"), discard="Xx"),
        deal(tricks=TRICKS.replace("Ks", "Kx").replace("Td", "10♦")),
        deal(hands=["Xx Xx Xx Xx Xx"] * 4, aloneDefender=-1, play={"isAlone": True}),
        {**deal(), "phases": deal()["phases"][::-1], "timings": {}},
    ],
)
def test_other_spellings_give_the_same_deal(written):
    assert last_deal(written) == last_deal(deal())


def test_the_off_colour_suit_is_clear_when_trump_is_black():
    recovered = last_deal(deal("x x x x c", "Ag 9g Tt", upcard="9n"))
    assert actions(recovered)[3:] == ["pass", "call C", "play AD", "play 9D", "play TC"]
    assert recovered.board.upcard == "9S"


def test_a_stated_hand_shows_an_unknown_play():
    assert last_deal(deal(tricks=TRICKS.replace("Kc", "Xx"), hands=HANDS)).result


def test_version_1_0():
    state = {"player_cards": [hand.split() for hand in HANDS], "kitty": ["", "", ""]}
    old = egn(deal(state=state, play={"initialLead": 0}), version="1.0.0", matchId="m")
    assert read_transcript(old) == read_transcript(egn(deal(hands=HANDS)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_people_save_them(encoding):
    saved = json.dumps(json.loads(egn(deal())), indent=1).replace("\n", "\r\n").upper()
    assert read_transcript(saved.encode(encoding)).game == read_transcript(egn(deal())).game


def packed(version="0001", notes="0"):
    deck = [rank + suit for rank in "9TJQKA" for suit in "shcd"]
    bits = f"{version}11{deck.index('Qh'):05b}010" + f"010{notes}" + "1101"
    for card in TRICKS.replace(",", "").split():
        bits += f"{deck.index(card):0{(len(deck) - 1).bit_length()}b}"
        deck.remove(card)
    bits += "001010" + "0" * (-(len(bits) + 6) % 8)
    return base64.urlsafe_b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode().rstrip("=")


def test_a_packed_deal():
    assert last_deal(packed()) == last_deal(deal())


def test_the_lead_against_a_loner_defaults_to_the_dealers_left():
    lone = deal("Pass Pass Order", "As", isAlone=True)
    assert last_deal(lone).board.plays == [(1, "AS")]
    assert last_deal(lone, ruleset={"loner_lead": "LEFT_OF_LONER"}).board.plays == [(3, "AS")]


def test_a_dealer_who_sits_out_does_not_discard_but_held_the_card():
    recovered = last_deal(deal("Pass Order", "As", isAlone=True, discard="9s"))
    assert actions(recovered) == ["pass", "call H alone", "play AS"]
    assert "9S" in set(recovered.hands[3]).difference(recovered.layout.guessed)


def test_a_gift_and_a_lone_defender():
    gift = [{"sender": 2, "receiver": 0, "cards": ["Kh"]}]
    tricks = "Jh Th, Jd Qh, Ah Qd, As Js, Kh Qc"
    written = deal("Order", tricks, HANDS, isAlone=True, aloneDefender=3, cardExchanges=gift)
    recovered = last_deal(written, ruleset={"partners_best": True, "defend_alone": True})
    before_play = ["discard 9S", "discard 9C", "give KH", "pass", "defend alone", "pass"]
    assert actions(recovered)[1:7] == before_play
    assert (set(recovered.layout.guessed), recovered.result.points) == (BURIED, (4, 0))


@pytest.mark.parametrize("rule", ["go_under", "farmers"])
def test_going_under(rule):
    swap = [{"receiver": 0, "cards": ["Jh", "Jd", "Ah"]}]
    recovered = last_deal(deal(cardExchanges=swap), ruleset={rule: True})
    assert actions(recovered)[:3] == ["under 9D 9S TC", "call H", "discard JC"]
    assert (recovered.layout.kitty, recovered.layout.guessed) == (("QH", "JH", "JD", "AH"), ())


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (
            deal(tricks=TRICKS.replace("Kh Th", "Ts Th").replace("Ts Qh", "Kh Qh")),
            "Revoke in trick 1: seat 2 (Cy) plays TS, but holds KH and must follow hearts.",
        ),
        (deal(tricks="Jh 9h Kh Th, Jd Td Ts Qd"), "trick 2: seat 3 (Di) plays QD, but holds QH"),
        (deal(tricks="Jd Td", hands=HANDS), "holds 9H and must follow hearts. The left bower, JD,"),
        (deal(tricks="Jh Td", hands=["", "Xh"]), "Revoke in trick 1: seat 1 (Bo) plays TD, but in"),
        (deal(tricks="Jh 9h Kh Th, Jd 9h"), "trick 2, seat 1 (Bo) plays 9H, which has already"),
        (deal(tricks="Jh Kh", hands=HANDS), "trick 1, seat 1 (Bo) plays KH, but cannot hold it"),
        (deal(discard="Js"), "trick 5, seat 3 (Di) plays JS, but cannot hold it"),
        (deal(tricks="Qh"), "seat 0 (Ann) plays QH, but that is the upcard"),
        (deal(tricks="Jh 9h Kh, Jd"), "Trick 1 has 3 cards, and should have 4."),
        (deal(isAlone=True), "Trick 1 has 4 cards, and should have 3."),
        (deal(tricks=TRICKS + ", 9d"), '"tricks" may have at most 5'),
        (deal(tricks="Jh 9h Kh Qh", discard="Qh"), "even with a buried upcard"),
        (deal(discard="9d", hands=HANDS), "do not agree"),
        (deal("Pass Pass Pass Pass s", "", discard="9d"), "not ordered up"),
        (deal(hands=["Jh", "Jh"]), "appears twice"),
        (deal(hands=[HANDS[0] + " 9d"]), "Seat 0 has 6 cards"),
        (deal("Pass"), "nobody has made trump"),
        (deal("Order Pass"), "Call 2 comes after"),
        (deal("Pass " * 8, ""), "Call 8, by seat 3: The dealer may not pass"),
        (deal("Pass Pass Pass Pass x", "Ah"), "Call 5 is unknown"),
        (deal("Fold"), '"Fold", is not a call'),
        (deal(tricks="As", upcard="Xx"), "The upcard is unknown"),
        (deal(upcard="7h"), "7h is not in the 24-card pack"),
        (deal(tricks="Ac Xx Tc Qc"), "trick 1, the card of seat 1 is unknown"),
        (deal(tricks="Ag"), 'which suit "Ag" has'),
        (deal(tricks="J\x1b"), '"J\\x1b" is not a card'),
        (deal(play={"initialLead": 1}), "seat 0 leads"),
        (deal(cardExchanges=[{"receiver": 0, "cards": ["Kh"]}]), "Exchange 1"),
        (packed(version="0010"), "packed with version 2"),
        (packed(notes="1"), "packed with comments"),
        (packed()[:-3], "damaged"),
        ("blåbær", "damaged"),
    ],
)
def test_a_bad_deal_is_named_with_its_cause_and_costs_no_other(written, cause):
    said = error_text(egn(written))
    assert said.startswith("Deal 1: ")
    assert cause in said
    game, _, gaps, _ = read_transcript(egn(deal(), written, deal()))
    assert game.deals[0].result.points == game.deals[-1].result.points == (1, 0)
    assert gaps.numbers(game)[-1] == 3
    assert say(gaps.faults[2]) == said.removeprefix("Deal 1: ")
    assert say(notes(game, gaps)[0], "nb").startswith("Runde 2 ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (egn(*[deal("Fold")] * 21, deal()), "More than 20 deals are at fault. The first: Deal 1"),
        (egn(initialScore=[10, 0]), '"initialScore": That score has already ended'),
        (egn(*[deal()] * 101), "at most 100"),
        (egn(version="2.0"), 'version "2.0"'),
        (egn().replace("Euchre", "Tarot"), '"fileType" must be'),
        (egn(deal(upcard="B"), ruleset={"joker": True}), "The joker is ordered up"),
        (egn(deal("Pass Order"), ruleset={"canadian": True}), "Canadian loner"),
        (
            egn(deal(isAlone=True, aloneDefender=2), ruleset={"defend_alone": True}),
            "not a defender",
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_game_is_refused(text, cause):
    assert cause in error_text(text)


@pytest.mark.parametrize(
    ("key", "played", "other"),
    [
        ("num_players", 4, 3),
        ("num_deals", 100, 101),
        ("loner_march_score", 5, 6),
        ("loner_euchred_score", 3, 5),
        ("fast_break", False, True),
        ("four_trick_tokens", False, True),
        ("min_rank", 7, 6),
        ("winning_score", 100, 101),
        ("misere", False, True),
    ],
)
def test_a_rule_that_jucker_lacks_is_refused_by_name(key, played, other):
    assert last_deal(deal(), ruleset={key: played}).result
    assert f'"{key}": {json.dumps(other)}' in error_text(egn(ruleset={key: other}))


@pytest.mark.parametrize(
    ("key", "value", "wanted"),
    [
        ("std", 1, "true or false"),
        ("winning_score", "10", "a whole number"),
        ("winning_score", 10.0, "a whole number"),
        ("loner_lead", 1, "text"),
    ],
)
def test_a_rule_of_the_wrong_type_is_not_taken_for_one_that_jucker_lacks(key, value, wanted):
    assert f'"{key}" must be {wanted}' in error_text(egn(ruleset={key: value}))


@pytest.mark.parametrize("key", ["initialScore", "finalScore"])
def test_a_score_has_at_most_nine_digits(key):
    text = egn(deal(), ruleset={"num_deals": 8}, **{key: [10**9, 0]})
    assert error_text(text) == f'"{key}": A score can have at most 9 digits.'


def test_names_are_made_safe_and_never_refused():
    players = [{"name": " Åse\n\x1b\u202eLi "}, "x" * 99, "\ud800", 7]
    assert read_transcript(egn(players=players)).players == ("Åse Li", "x" * 24, "?", "?")
    assert read_transcript(egn(players=["Ann"])).players == ()


def places(value):
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def test_no_wrong_value_gets_past_a_message():
    swaps = [{"sender": 2, "receiver": 0, "cards": ["Kh"]}]
    written = deal("Order", ALONE[:-9], HANDS, isAlone=True, discard="9s", cardExchanges=swaps)
    sound = json.loads(egn(written, deal(), ruleset={"partners_best": True}, finalScore=[2, 0]))
    assert read_transcript(json.dumps(sound))
    junk = [None, True, -1, 2, 1.5, "", "Xx", "Qh", "Pass", [], [[]], ["Xc"], {}, {"a": {}}]
    rng = random.Random(1)
    for _ in range(200):
        document = copy.deepcopy(sound)
        parent, key = rng.choice(list(places(document)))
        parent[key] = rng.choice(junk)
        try:
            transcript = read_transcript(json.dumps(document))
            assert read_transcript(write_transcript(transcript)).game == transcript.game
            assert all(say(note, "nb") for note in notes(transcript.game, transcript.gaps))
            list(omissions(parse_object(json.dumps(document)), transcript.commentary))
        except JuckerError as error:
            said = error.text("nb")
            assert "\n" not in said
