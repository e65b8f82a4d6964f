"""How EGN spells its keys, cards and calls."""

from typing import Any

from jucker.errors import JuckerError
from jucker.formats import fields
from jucker.formats.fields import JsonObject
from jucker.game import actions
from jucker.game.actions import PASS, Action
from jucker.game.cards import JOKER, NO_TRUMP, RANKS, SAME_COLOUR, SUITS, Card, Suit, suit_of
from jucker.game.notation import plain_words
from jucker.game.rules import Rules
from jucker.text import printable

FILE_TYPE = "Euchre Game Notation"
MAX_DEALS = 100
SEATS = 4
BIDDING = "EUCHRE_BIDDING"
PLAY = "TRICK_PLAY"

PossibleCards = frozenset[Card]
"""The cards that a written card may stand for. `Jh` is one card, and `Xc` is any club."""

UNKNOWN = "Xx"
_LONGEST_SPELLING = 20
_SYNONYMS = {"": "XX", "X": "XX", "R": "JT", "L": "JN", "B": JOKER, "JOKER": JOKER}

_SUIT_BY_CALL = {"n": NO_TRUMP} | {suit.lower(): suit for suit in SUITS}


def pick_keys(value: object, *keys: str) -> JsonObject:
    """The values of an object's `keys`, under EGN's spelling of them. A null counts as left out.

    Letter case is ignored on reading, but error messages must spell a key as EGN does.
    """
    source = fields.as_object(value)
    return {key: source[key.lower()] for key in keys if source.get(key.lower()) is not None}


def optional_list(source: JsonObject, key: str, most: int) -> list[Any]:
    items = fields.typed(source, key, list) if key in source else []
    if len(items) > most:
        raise JuckerError("egn_too_many", key=key, most=most)
    return items


def optional_bool(source: JsonObject, key: str) -> bool:
    """An optional true or false, which defaults to false."""
    value = fields.required(source, key) if key in source else False
    if not isinstance(value, bool):
        raise JuckerError("egn_not_a_switch", key=key)
    return value


def write_card(card: Card) -> str:
    return "B" if card == JOKER else card[0] + card[1].lower()


def read_card(value: object, rules: Rules, trump: Suit | None) -> PossibleCards:
    if not isinstance(value, str) or len(value) > _LONGEST_SPELLING:
        raise _not_a_card(value)
    word = "".join(plain_words(value)).replace("10", "T")
    word = _SYNONYMS.get(word, word)
    if word != JOKER:
        if len(word) != 2 or word[0] not in RANKS + "NX" or word[1] not in "CDHSXTNG":
            raise _not_a_card(value)
        word = word[0].replace("N", "9") + _real_suit(word[1], trump, value)
    if choices := frozenset(card for card in rules.pack if _card_fits(word, card, trump)):
        return choices
    raise JuckerError("not_in_pack", card=printable(value), size=len(rules.pack))


def only_card(choices: PossibleCards) -> Card | None:
    return next(iter(choices)) if len(choices) == 1 else None


def named_cards(cards: tuple[PossibleCards, ...]) -> list[Card]:
    """The cards of a list that are written in full, with both rank and suit."""
    return [card for card in map(only_card, cards) if card]


def _real_suit(letter: str, trump: Suit | None, written: str) -> str:
    """Resolve a suit that is written relative to trump: `t` (trump), `n` (next) or `g` (green)."""
    if letter in (*SUITS, "X"):
        return letter
    if trump in SAME_COLOUR and letter != "G":
        return trump if letter == "T" else SAME_COLOUR[trump]
    if trump in ("C", "S"):  # The two off-colour suits are `g` and `h`, and here `h` is hearts.
        return "D"
    raise JuckerError("egn_abstract_suit", text=printable(written))


def _card_fits(word: str, card: Card, trump: Suit | None) -> bool:
    rank, suit = word[0], word[1]
    if rank == "X":
        return suit in ("X", card[1], suit_of(card, trump))
    return word == card or (suit == "X" and rank == card[0] and card != JOKER)


def _not_a_card(value: object) -> JuckerError:
    return JuckerError("egn_not_a_card", text=_quoted(value))


def _quoted(value: object) -> str:
    return printable(value) if isinstance(value, str) else fields.as_written(value)


def read_call_words(calls: list[object], play_follows: bool) -> list[list[str]]:
    """Each list of calls, in lower case, that the file may mean.

    An unknown call, `x`, is a pass if another follows. As the last it made trump, if play follows.
    """
    words = []
    for place, value in enumerate(calls, 1):
        word = value.strip().lower() if isinstance(value, str) else None
        if word not in ("pass", "order", "x", *_SUIT_BY_CALL):
            raise JuckerError("egn_not_a_call", place=place, text=_quoted(value))
        words.append("pass" if word == "x" and place < len(calls) else word)
    if words[-1:] != ["x"]:
        return [words]
    if not play_follows:
        raise JuckerError("egn_unknown_call", place=len(words))
    return [[*words[:-1], last] for last in (["order"] if len(words) <= SEATS else _SUIT_BY_CALL)]


def suit_named(words: list[str]) -> Suit | None:
    """The trump suit, if the last call names it outright."""
    return _SUIT_BY_CALL.get(words[-1]) if words else None


def read_call(word: str, upcard: Card, alone: bool) -> Action:
    if word == "pass":
        return PASS
    if word == "order" and upcard == JOKER:
        raise JuckerError("egn_joker_ordered")
    return actions.call(_SUIT_BY_CALL.get(word, upcard[1]), alone)


def write_call(action: Action, is_order: bool) -> str:
    if action.suit is None:
        return "Pass"
    return "Order" if is_order else action.suit[0].lower()
