"""Writes a game as EGN 1.4. A guessed card is left out, or written as unknown."""

import json

from jucker.errors import JuckerError, located
from jucker.formats.commentary import DETAILS
from jucker.formats.egn import syntax
from jucker.formats.egn.annotations import annotated
from jucker.formats.egn.description import write_description
from jucker.formats.egn.exchanges import write_exchanges
from jucker.formats.egn.odd_deals import is_settled
from jucker.formats.egn.ruleset import write_ruleset
from jucker.formats.egn.syntax import UNKNOWN, write_call, write_card
from jucker.formats.fields import JsonObject
from jucker.formats.gaps import NumberedDeal, numbered_deals
from jucker.formats.player_names import read_names
from jucker.formats.transcript import Transcript
from jucker.game.actions import PASS
from jucker.game.board import Hand, Phase
from jucker.game.cards import JOKER, Card
from jucker.game.deal import Deal

_VERSION = "1.4"


def write_egn(transcript: Transcript) -> str:
    """A game as EGN, or a `JuckerError` that names what EGN cannot express."""
    game, players, gaps, commentary = transcript
    ruleset = write_ruleset(game.rules)
    if len(game.deals) > syntax.MAX_DEALS:
        raise JuckerError("egn_lacks_room", count=len(game.deals), most=syntax.MAX_DEALS)
    names, about = read_names(list(players), syntax.SEATS), dict(commentary.about)
    rules_told = write_description(game)
    own = about.get("description", "")[: DETAILS["description"] - len(rules_told) - 1]
    about["description"] = f"{own} {rules_told}".strip()
    # Unknown cards can hide a deal's points from a reader, and then the final score tells them.
    states_score = game.over or (gaps.guessed_actions and game.turn is None)
    metadata = {
        **{key: text for key, text in about.items() if text},
        "players": list(names) or [f"Seat {seat}" for seat in range(syntax.SEATS)],
        "initialScore": list(game.opening_score),
        **({"finalScore": list(game.score)} if states_score else {}),
        "ruleset": ruleset,
    }
    deals = []
    for index, one in enumerate(numbered_deals(game, gaps)):
        with located("deal", deal=one.number):
            _check_expressible(one.game.deals[-1], is_last=index == len(game.deals) - 1)
            entry = _DealWriter(one).entry()
        comments, lines = commentary.comments.get(one.number, {}), commentary.lines.get(one.number)
        entry["phases"] = annotated(entry["phases"], comments, one.game.deals[-1])
        deals.append(
            {"dealNumber": index, **entry, **({"alternativeLines": lines} if lines else {})}
        )
    document = {"fileType": syntax.FILE_TYPE, "version": _VERSION, "metadata": metadata}
    return _indented({**document, "deals": deals}, "") + "\n"


def _check_expressible(deal: Deal, is_last: bool) -> None:
    if deal.board.redeal and is_last:  # Only the next deal shows that there was a redeal.
        raise JuckerError("egn_lacks_redeal")
    if deal.board.phase is Phase.DEFEND and deal.history[-1][1] == PASS:
        raise JuckerError("egn_lacks_pass")


class _DealWriter:
    def __init__(self, numbered: NumberedDeal) -> None:
        whole, shown = numbered.game.deals[-1], numbered.as_shown.deals[-1]
        # Guessed play is left out if the tricks alone give the points, and is otherwise unknown.
        deal = shown if is_settled(shown.board) else whole
        self.deal, self.board = deal, deal.board
        self.unseen = {whole.history[place - 1][1].card for place in numbered.guessed_actions}
        self.exchanges = write_exchanges(deal, self.spell)
        discards = [action.cards[0] for _, action in deal.history if action.verb == "discard"]
        self.discard = discards[0] if discards and self.board.picked_up else None

    def spell(self, card: Card) -> str:
        return UNKNOWN if card in self.deal.layout.guessed else write_card(card)

    def entry(self) -> JsonObject:
        layout = self.deal.layout
        state: JsonObject = {"dealer": layout.dealer, "upCard": self.upcard()}
        if any(hands := [self.hand(hand) for hand in layout.hands]):
            state["playerCards"] = hands
        phases = [self.bidding()]
        if self.board.phase is Phase.PLAY or self.board.tricks:
            phases.append(self.play())
        return {"initialState": state, "phases": phases}

    def upcard(self) -> str:
        """One that is guessed keeps its suit if it was ordered up, since trump is never a guess."""
        card = self.deal.layout.kitty[0]
        if card in self.deal.layout.guessed and self.board.ordered_up and card != JOKER:
            return f"X{card[1].lower()}"
        return self.spell(card)

    def hand(self, hand: Hand) -> list[str]:
        """A hand's cards. One with guesses is left empty unless it tells more than the play."""
        known = set(hand).difference(self.deal.layout.guessed)
        shown = [] if self.exchanges else [self.discard, *(card for _, card in self.board.plays)]
        if len(known) < len(hand) and known.issubset(set(shown) - self.unseen):
            return []
        return [self.spell(card) for card in hand]

    def bidding(self) -> JsonObject:
        # The joker has no suit to order, so the suit is named. A call's place shows its seat.
        by_name = self.board.upcard == JOKER
        dealer_made = by_name and self.board.rules.turned_joker == "dealer-makes"
        calls = ["Pass"] * (syntax.SEATS - 1) if dealer_made else []
        for _, action in self.deal.history:
            if action.verb not in ("under", "redeal"):
                calls.append(write_call(action, len(calls) < syntax.SEATS and not by_name))
            if action.suit:
                break
        phase = {
            "phaseNumber": 0,
            "type": syntax.BIDDING,
            "calls": calls,
            "isAlone": self.board.alone,
        }
        if self.discard and self.spell(self.discard) != UNKNOWN:
            phase["discard"] = self.spell(self.discard)
        if self.board.lone_defender is not None:
            phase["aloneDefender"] = self.board.lone_defender
        if self.exchanges:
            phase["cardExchanges"] = self.exchanges
        return phase

    def play(self) -> JsonObject:
        # With an exchange or an unknown upcard, a played card's origin alone may be the guess.
        guessed = self.deal.layout.guessed
        unseen = self.unseen.union(
            () if self.exchanges or self.board.upcard in guessed else guessed
        )
        tricks = [*(trick.plays for trick in self.board.tricks), self.board.trick]
        written = [
            [UNKNOWN if card in unseen else write_card(card) for _, card in trick]
            for trick in tricks
            if trick
        ]
        return {"phaseNumber": 1, "type": syntax.PLAY, "tricks": written}


def _indented(value: object, indent: str) -> str:
    """JSON with each hand, trick and list of calls on one line."""
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f'{inner}"{key}": {_indented(item, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        return "[\n" + ",\n".join(inner + _indented(item, inner) for item in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)
