"""Parses what a person types at the prompt into an action, in either language."""

from functools import cache

from jucker.errors import JuckerError
from jucker.game import actions
from jucker.game.actions import Action
from jucker.game.board import Phase
from jucker.game.cards import JOKER, NO_TRUMP, RANKS, SUITS, Card, bower, offered_suit, suit_of
from jucker.game.notation import parse_action, parse_cards, plain_words
from jucker.game.view import View
from jucker.narration.speech import card_verb
from jucker.text import LANGUAGES, catalogue, printable

_LONGEST_LINE = 200
_CARD_VERBS = ("PLAY", "DISCARD", "GIVE", "UNDER")
_PLAIN_VERBS = ("PASS", "STAY", "DROP", "REDEAL")
_CALLING = (Phase.ORDER, Phase.NAME, Phase.DECLARE)
_YES = {Phase.ORDER: "CALL", Phase.DEFEND: "DEFEND ALONE", Phase.STAY: "STAY"}
_MOON_KEY = "7"


def menu(view: View) -> dict[str, Action]:
    """The legal actions by the number that picks each. A bid's number is the bid itself."""
    if view.phase is Phase.BID:
        keys = {actions.PASS: "1", actions.MOON: _MOON_KEY}
        return {keys.get(action, action[-1]): action for action in view.legal}
    return {str(number): action for number, action in enumerate(view.legal, 1)}


@cache
def _vocabulary() -> dict[str, str]:
    return {
        word: key.removeprefix("typed.").upper()
        for language in LANGUAGES
        for key, words in catalogue(language).items()
        if key.startswith("typed.")
        for word in words.upper().split()
    }


def meanings(line: str) -> list[str]:
    """The words of a line, each known one replaced by its key in the catalogue's `typed` table."""
    known = _vocabulary()
    found = []
    for word in plain_words(line[:_LONGEST_LINE].strip(" .!\r\n")):
        # Norwegians also write a card as one word: hjerterknekt.
        halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 1))
        parts = next((pair for pair in halves if all(part in known for part in pair)), (word,))
        found += [known[word]] if word in known else [known.get(part, part) for part in parts]
    return [word for word in found if word != "FILLER"]


def interpret(line: str, view: View) -> Action:
    """The action meant. It may be illegal: the referee then says why."""
    if numbered := menu(view).get(line.strip().rstrip(".)")):
        return numbered
    try:
        return parse_action(" ".join(_spelled(meanings(line), view)))
    except JuckerError as error:
        if error.code in ("not_an_action", "not_a_card"):
            raise JuckerError("not_understood", text=printable(line.strip())) from None
        raise


def _spelled(words: list[str], view: View) -> list[str]:
    phase = view.phase
    words = " ".join(words).replace("NO TRUMP", NO_TRUMP).split()
    match words:
        case [verb] if verb in _PLAIN_VERBS:
            return words
        case ["YES"] | ["J"] if phase in _YES:
            return _call([], view) if phase is Phase.ORDER else [_YES[phase]]
        case ["NO"] if phase is not Phase.PLAY:
            return ["DROP" if phase is Phase.STAY else "PASS"]
        case ["DEFEND"] | ["DEFEND", "ALONE"] | ["ALONE"] if phase is Phase.DEFEND:
            return [actions.DEFEND_ALONE]
        case ["MOON"] | ["BID", "MOON"]:
            return [actions.MOON]
        case ["BID", size] if size.isdecimal() and size not in ("3", "4", "5", "6"):
            raise JuckerError("bid_out_of_range")
        case ["BID" | "CALL", size] if size.isdecimal():
            return ["BID", size]
        case [verb, *rest] if verb in _CARD_VERBS and rest != ["ALONE"]:
            return [verb, *_cards(rest, view)]
        case _ if words and (phase in _CALLING or words[0] == "CALL"):
            return _call(words, view)
    return [card_verb(phase), *_cards(words, view)]


def _call(words: list[str], view: View) -> list[str]:
    suits = [word for word in words if word not in ("CALL", "PLAY", "ALONE", "TRUMP", "YES")]
    if not suits and view.phase is Phase.ORDER and view.upcard:
        suits = [offered_suit(view.upcard)]
    elif not suits:
        raise JuckerError("which_suit")
    return ["CALL", *suits, *(["ALONE"] if "ALONE" in words else [])]


def _cards(words: list[str], view: View) -> tuple[Card, ...]:
    """Cards in full, suit first or last, or a rank or suit that fits just one that may be used."""
    text = "".join(words).replace("10", "T")
    if text == "UPCARD" and view.upcard:
        return (view.upcard,)
    if bowers := [card for card in view.hand if bower(card, view.trump) == text.lower()]:
        return tuple(bowers)
    if len(text) == 2 and text[0] in SUITS:
        text = text[::-1]
    if len(text) != 1 or text not in (*RANKS, *SUITS):
        return parse_cards(text)
    fitting = [
        card for card in view.hand if card != JOKER and text in (card[0], suit_of(card, view.trump))
    ]
    usable = [card for card in fitting if any(card == act.card for act in view.legal)] or fitting
    if not usable:
        raise JuckerError("no_such_card_held")
    if len(usable) > 1:
        raise JuckerError("which_card", cards=" ".join(usable))
    return tuple(usable)
