"""The English and Norwegian catalogues are complete, and messages are formatted correctly."""

import re
import tomllib
from pathlib import Path

import pytest

import jucker
from jucker.text import catalogue, language_of, message, say

ENGLISH, NORWEGIAN = catalogue("en"), catalogue("nb")
SOURCE = Path(jucker.__file__).parent


def placeholders(template):
    return set(re.findall(r"\{(\w+)", template))


def test_both_languages_have_every_message_with_the_same_arguments():
    # Norwegian verbs do not change with the person, so it needs fewer _you forms.
    assert {key for key in ENGLISH if not key.endswith("_you")} <= set(NORWEGIAN) <= set(ENGLISH)
    for key, template in NORWEGIAN.items():
        assert placeholders(template) == placeholders(ENGLISH[key]), key


@pytest.mark.parametrize(
    ("suffix", "pattern", "prefix"),
    [
        ("py", r'JuckerError\(\s*"(\w+)"', "error."),
        ("py", r'located\(\s*"(\w+)"', "place."),
        ("py", r'\bmessage\(\s*"([\w.]+)"', ""),
        ("js", r'\bt\(\s*"([\w.]+)"', ""),
    ],
)
def test_every_key_in_the_source_is_in_the_catalogue(suffix, pattern, prefix):
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob(f"*.{suffix}"))
    keys = {prefix + key for key in re.findall(pattern, source)}
    assert len(keys) > 5
    assert keys <= set(ENGLISH)


@pytest.mark.parametrize("language", ["en", "nb"])
def test_no_key_is_in_two_files(language):
    files = (SOURCE / "text" / language).glob("*.toml")
    tables = [t for file in files for t in tomllib.loads(file.read_text(encoding="utf-8")).values()]
    assert sum(map(len, tables)) == len(catalogue(language))


def test_sort_never_describes_the_left_bowers_colour():
    assert not [text for text in NORWEGIAN.values() if "samme sort" in text]


@pytest.mark.parametrize(
    ("tag", "language"),
    [("no", "nb"), ("nn-NO", "nb"), ("nb_NO.UTF-8", "nb"), ("EN-us", "en"), ("nl", None)],
)
def test_language_tags(tag, language):
    assert language_of(tag) == language


def test_person_number_and_nesting():
    west = message("who.west")
    assert say(message("event.play", who=west, card="TD")) == "West plays the ten of diamonds."
    assert say(message("event.play", who=west, card="JK"), "nb") == "Vest spiller jokeren."
    assert say(message("event.pass", who=west, you=True)) == "You pass."
    assert [say(message("word.tricks", count=n)) for n in (1, 2)] == ["1 trick", "2 tricks"]
    assert say(message("stats.progress", done=0, count=1)) == "The coach is grading your game."
    assert say(message("game.won", who="{who}")) == "{who} won the game."
