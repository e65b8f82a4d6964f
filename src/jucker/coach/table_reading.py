"""Reading the table: where the cards that matter probably lie, and what moved those odds.

A card is sent as its rank and its suit, so that any whole card in a message to a seat is one that
the seat has seen.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from jucker.bots.club.knowledge import Knowledge
from jucker.bots.hands import low_to_high
from jucker.coach.reasons.comparison import percent
from jucker.game.actions import PASS
from jucker.game.board import Phase
from jucker.game.cards import JOKER, SUITS, Card, beats, left_bower
from jucker.game.tricks import winning_play
from jucker.game.view import View
from jucker.text import Message, message

if TYPE_CHECKING:
    from jucker.coach.holdings import Holdings

MAX_CARDS, MAX_TRUMPS, MAX_CLUES = 7, 4, 2
LEAST_SHIFT = 0.08
"""A smaller change in a chance is not worth a sentence, and may be sampling error."""
_JACKS = tuple(f"J{suit}" for suit in SUITS)


class Whereabouts(TypedDict):
    rank: str
    suit: str
    chances: list[float]
    """For each of the reading's `seats`. What is left of 1 is the chance that it lies face down."""


class Reading(TypedDict):
    seats: list[Message]
    """The other seats, clockwise."""
    cards: list[Whereabouts]
    clues: list[Message]


class _Sign(NamedTuple):
    """Something that a seat did, and the cards that it makes likelier or less likely there."""

    seat: int
    deed: Message
    cards: tuple[Card, ...]
    shows_them: bool


def read_table(view: View, holdings: "Holdings") -> Reading:
    others = view.rules.seats_from(view.seat)[1:]
    cards = [card for card in _cards_that_matter(view) if holdings.prior(others, [card])]
    rows = [
        Whereabouts(
            rank=card[0],
            suit=card[1],
            chances=[round(holdings.chance([seat], [card]), 2) for seat in others],
        )
        for card in cards[:MAX_CARDS]
    ]
    seats = [message(f"place_at_table.{_place(view, seat)}") for seat in others]
    return Reading(seats=seats, cards=rows, clues=_clues(view, holdings, cards[:MAX_CARDS]))


def _card_name(card: Card) -> Message:
    return message("card.joker" if card == JOKER else "card.name", rank=card[0], suit=card[1])


def _cards_that_matter(view: View) -> list[Card]:
    if view.trump is None:
        offered = view.upcard and view.phase is Phase.ORDER and f"A{view.upcard[1]}"
        return [card for card in (JOKER, *_JACKS, offered) if card and card in view.rules.pack]
    known = Knowledge(view)
    trumps = low_to_high(known.unseen_in(view.trump), view.trump)[::-1][:MAX_TRUMPS]
    tops = [
        low_to_high(known.unseen_in(suit), view.trump)[-1:] for suit in SUITS if suit != view.trump
    ]
    held = known.side_suits
    return trumps + [
        card
        for top in tops
        for card in top
        if beats(card, held.get(card[1], [card])[-1], view.trump) or card[0] == "A"
    ]


def _clues(view: View, holdings: "Holdings", cards: list[Card]) -> list[Message]:
    """Returns the clues that shift a chance the most, and no more than one for a seat."""
    found: dict[tuple[int, Card], tuple[float, Message]] = {}
    for seat, deed, hinted, shows_them in (*_in_the_play(view), *_in_the_calling(view)):
        for card in (card for card in cards if card in hinted and seat != view.seat):
            now, prior = (odds([seat], [card]) for odds in (holdings.chance, holdings.prior))
            if (shift := now - prior if shows_them else prior - now) >= LEAST_SHIFT:
                code = "clue.likelier" if shows_them else "clue.less_likely"
                # A sample that never met the card there does not rule it out.
                rates = {"now": min(max(percent(now), 1), 99), "luck": percent(prior)}
                who, name = _subject(view, seat), _card_name(card)
                clue = message(code, who=who, deed=deed, card=name, **rates)
                found.setdefault((seat, card), (shift, clue))
    by_seat: dict[int, Message] = {}
    for (seat, _), (_, clue) in sorted(found.items(), key=lambda item: -item[1][0]):
        by_seat.setdefault(seat, clue)
    return list(by_seat.values())[:MAX_CLUES]


def _in_the_play(view: View) -> Iterator[_Sign]:
    """Yields each time that a seat left a trick to the other side."""
    known, rules, trump = Knowledge(view), view.rules, view.trump
    for plays in known.trick_plays:
        for place, (seat, card) in enumerate(plays[1:], 1):
            holder, top = winning_play(plays[:place], trump)
            both_defend = rules.family == "classic" and view.maker not in (seat, holder)
            are_allies = rules.partner_of(seat) == holder if rules.partnerships else both_defend
            if not are_allies and not beats(card, top, trump):
                suit = known.suit(card) if known.suit(card) == known.suit(plays[0][1]) else trump
                winners = tuple(one for one in known.unseen_in(suit) if beats(one, top, trump))
                yield _Sign(seat, message("sign.did_not_beat", card=top), winners, False)


def _in_the_calling(view: View) -> Iterator[_Sign]:
    rules, maker = view.rules, view.maker
    if maker is not None and view.trump:
        trumps = tuple(Knowledge(view).unseen_in(view.trump))
        yield _Sign(maker, message("sign.alone" if view.alone else "sign.called"), trumps, True)
    passes = 0
    for seat, action in view.history:
        if action.suit:
            break
        if action.verb == "bid":
            yield _Sign(seat, message("sign.bid"), _JACKS, True)
        elif action == PASS and seat != maker:
            yield _after_pass(view, seat, is_first_round=passes < rules.seats)
        passes += action == PASS


def _after_pass(view: View, seat: int, is_first_round: bool) -> _Sign:
    if view.upcard in (None, JOKER):
        return _Sign(seat, message("sign.passed"), _JACKS, False)
    if not is_first_round:
        return _Sign(seat, message("sign.passed_twice"), (JOKER, *_JACKS), False)
    suit = str(view.upcard)[1]
    deed = message("sign.turned_down" if seat == view.dealer else "sign.passed_on", suit=suit)
    return _Sign(seat, deed, (JOKER, f"J{suit}", left_bower(suit), f"A{suit}"), False)


def _place(view: View, seat: int) -> str:
    rules = view.rules
    if seat == rules.partner_of(view.seat):
        return "partner"
    steps = (seat - view.seat) % rules.seats
    return "opposite" if 2 * steps == rules.seats else "left" if steps == 1 else "right"


def _subject(view: View, seat: int) -> Message:
    place = _place(view, seat)
    return message(f"subject.{'dealer' if seat == view.dealer and place != 'partner' else place}")
