"""The page's own check of the shuffle, against servers that cheat."""

import hashlib
import json

import pytest
from playwright.sync_api import expect

from jucker.game.presets import PRESETS
from support.games import proven_game
from support.scenes import scene
from support.server import Server

FIND_FAULTS = """async (cases) => {
  const { findShuffleFault } = await import("/static/table/verify-shuffle.js");
  return cases.map((details) => findShuffleFault(...details));
}"""


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data", seed=None) as running:
        yield running


def honest_case(preset="standard", **options):
    game, (proof,) = proven_game(preset, deals=1, name=f"{preset} {options}", **options)
    deal = game.current
    cards = [{"seat": seat, "card": card} for seat, card in deal.board.plays]
    seen = {"commitments": [proof.commitment], "botSeats": [1], "upcard": deal.board.upcard}
    case = [{**proof._asdict(), **deal.layout._asdict()}, scene(game, 0), {**seen, "cards": cards}]
    return json.loads(json.dumps(case))


def test_the_pages_sha256_and_its_verdicts(visit):
    page = visit().page
    page.goto("/rules")
    texts = ["æ♥🂡", *("x" * length for length in range(200))]
    script = "async (all) => all.map((await import('/static/common/sha256.js')).sha256)"
    assert page.evaluate(script, texts) == [hashlib.sha256(t.encode()).hexdigest() for t in texts]

    honest = [honest_case(preset) for preset in PRESETS]
    honest += [honest_case("railroad", going_under=True, target=n, deck=28) for n in range(9, 60)]
    assert set(page.evaluate(FIND_FAULTS, honest)) == {None}

    def swap_first_cards(proof, _seen):
        one, other = proof["hands"][:2]
        one[0], other[0] = other[0], one[0]

    cheats = [
        (lambda proof, _: proof.update(seed="00"), "commitment"),
        (lambda _, seen: seen["commitments"].append("an earlier one"), "commitment"),
        (lambda _, seen: seen.update(botSeats=[0]), "salts"),
        (lambda proof, _: proof["salts"].append("ab"), "salts"),
        (swap_first_cards, "cards"),
        (lambda proof, _: proof["kitty"].pop(), "cards"),
        (lambda proof, seen: seen.update(upcard=proof["kitty"][1]), "cards"),
        (lambda proof, seen: seen["cards"][0].update(card=proof["kitty"][2]), "cards"),
    ]
    cases = [honest_case() for _ in cheats]
    for (cheat, _), (proof, _, seen) in zip(cheats, cases, strict=True):
        cheat(proof, seen)
    assert page.evaluate(FIND_FAULTS, cases) == [fault for _, fault in cheats]


@pytest.mark.parametrize(
    ("cheat", "verdict", "words"),
    [
        ("drops the salt", "unmixed", "had no part in this shuffle"),
        ("commits to another seed", "failed", "not the one that it committed to"),
    ],
)
def test_the_page_says_when_the_server_cheats(visit, cheat, verdict, words):
    player = visit(reduced_motion="reduce")

    def tamper(page_end):
        server_end = page_end.connect_to_server()

        def from_page(text):
            if cheat != "drops the salt" or json.loads(text)["type"] != "salt":
                server_end.send(text)

        def from_server(text):
            message = json.loads(text)
            if cheat == "commits to another seed" and message["type"] == "shuffle":
                message["commitment"] = "0" * 64
            page_end.send(json.dumps(message))

        page_end.on_message(from_page)
        server_end.on_message(from_server)

    player.page.route_web_socket("**/socket*", tamper)
    player.open_table(preset="two-player")
    player.play_until("#next-deal")
    player.page.reload()
    expect(player.page.locator("#fairness")).to_have_attribute("data-verdict", verdict)
    if verdict != "failed":  # A failure opens it unasked.
        player.press("#fairness")
    expect(player.page.locator(".verdict")).to_contain_text(words)
