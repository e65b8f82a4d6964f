import pytest

from jucker import Bot, JuckerError
from jucker.arena.duplicate import Match, play_set
from jucker.arena.entrants import read_side
from jucker.game.rules import make_rules

STANDARD = make_rules({})


@pytest.mark.parametrize(
    ("text", "side"),
    [
        (" Club + NOVICE", "club+novice"),
        ("club+club", "club"),
        ("pimc:050+club", "pimc:50+club"),
        ("cmd:c++bot a+b", "cmd:c++bot a+b"),
        ("Club + cmd:c++bot", "club+cmd:c++bot"),
        ("my.bots:Bold + Master:5", "my.bots:Bold+master:5"),
        ("c++/master.py:Bold+c++/master.py:Bold", "c++/master.py:Bold"),
        (r"club + C:\My bots\bold.py:Bold", r"club+C:\My bots\bold.py:Bold"),
    ],
)
def test_a_side_has_one_spelling(text, side):
    assert read_side(text, STANDARD) == side


@pytest.mark.parametrize(
    ("text", "preset", "words"),
    [
        ("club+", "standard", "not a partnership"),
        ("club+club+club", "standard", "not a partnership"),
        ("club+cmd:", "standard", "followed by the command"),
        ("master:Bold", "standard", "number of samples"),
        ("mastr:100", "standard", "no bot"),
        (r"C:\bots\bold.py", "standard", "Name the class too"),
        ("club+clown", "standard", 'no bot "clown"'),
        ("pimc", "standard", "number of samples"),
        ("club+pimc:0", "standard", "number of samples"),
        ("club+club", "buck", '"buck" has no partners'),
    ],
)
def test_a_bad_side_is_refused(text, preset, words):
    with pytest.raises(JuckerError, match=words):
        read_side(text, make_rules({"preset": preset}))


@pytest.mark.parametrize(("number", "seats"), [(0, {0, 1}), (1, {2, 3}), (2, {0, 1})])
def test_partners_change_seats_with_each_set_and_alike_for_a_and_b(monkeypatch, number, seats):
    seen, choose = set(), Bot.choose

    def spy(bot, view):
        seen.add((bot.name, view.seat))
        return choose(bot, view)

    monkeypatch.setattr(Bot, "choose", spy)
    play_set(Match("club+random", "novice+random", STANDARD, 1, 1.0, 2), number)
    first = {(name, seat) for name in ("club", "novice") for seat in seats}
    assert seen == first | {("random", seat) for seat in {0, 1, 2, 3} - seats}
