"""All that is stored of a table and its latest game, at one moment."""

from dataclasses import replace
from typing import NamedTuple

from jucker.coach.seat_stats import turn_key
from jucker.errors import JuckerError
from jucker.game.cards import Suit
from jucker.game.fairness import Proof, deal_fairly
from jucker.game.game import Game, start_game
from jucker.game.view import View
from jucker.tables.claimed_deal import play_out
from jucker.tables.fixture import board_layout
from jucker.tables.room import Room

CHAT_LINES_KEPT = 100
MAX_TAKE_BACKS = 50
"""The limit for one deal. Each is a stored step, which loading the table has to replay."""


class ChatLine(NamedTuple):
    number: int
    person: int
    name: str
    text: str
    id: str | None = None
    """The sender's own name for the line, by which it is known if it is sent again."""
    phrase: str | None = None
    """The code of a ready phrase, for which `text` is the English."""


class TableState(NamedTuple):
    code: str
    secret: str
    """Every shuffle's seed follows from it, so it is never sent to a page."""
    room: Room
    game: Game
    number: int = 1
    """The game's number at this table. A rematch gets the next."""
    version: int = 0
    """The steps so far, in all the table's games: deals, actions, claims and take-backs."""
    proofs: tuple[Proof | None, ...] = ()
    """By deal. A board has none, nor has a deal that was set up for practice."""
    chat: tuple[ChatLine, ...] = ()
    take_backs: int = 0
    """How many there have been in the last deal."""
    last_aided: tuple[str, ...] = ()
    """The `turn_key` of each turn that the latest hint, bot or claim took out of a person's hands.

    Only the store has the earlier ones.
    """

    @property
    def game_is_on(self) -> bool:
        return self.game.current is not None and not self.game.over

    @property
    def _game_has_ended(self) -> bool:
        return self.game.over or bool(self.room.boards and self.game.results)

    @property
    def deals_finished(self) -> int:
        """In the latest game, or over all the boards."""
        return len(self.game.results) + (self.number - 1 if self.room.boards else 0)

    @property
    def is_finished(self) -> bool:
        """Whether a table with no host has played its game. Others always have a rematch."""
        boards = self.room.boards
        return self.deals_finished == boards if boards else self.room.is_hostless and self.game.over

    @property
    def deal_name(self) -> str:
        """Names the deal that is on, or else the next: `2.5` is the second game's fifth."""
        if self._game_has_ended:
            return f"{self.number + 1}.1"
        return f"{self.number}.{len(self.proofs) + (self.game.turn is None)}"

    @property
    def tally(self) -> tuple[int, ...]:
        earlier = self.room.tally or (0,) * self.game.rules.sides
        return tuple(wins + (side == self.game.winner) for side, wins in enumerate(earlier))

    @property
    def dealer_is_blind(self) -> bool:
        """Whether the dealer has yet to pick the suit for a turned joker, and to see the hand."""
        deal = self.game.current
        return deal is not None and deal.board.dealer_makes and not self.room.picked_suit

    def view(self, seat: int | None = None) -> View:
        """What a seat may know and do at this table; by default, the seat on turn."""
        view = self.game.view(seat)
        if view.board.dealer_makes and view.seat == view.dealer:
            return replace(view, picked_suit=self.room.picked_suit)
        return view

    def after_action(self, action: str, by_bot: bool = False) -> "TableState":
        game = self.game.act(action)
        seat, taken = game.deals[-1].history[-1]
        if self.room.picked_suit and taken not in self.view().legal:
            raise JuckerError("suit_is_picked", suit=self.room.picked_suit)
        room = self.room.after_move(seat, by_bot)
        state = self.after_hint() if by_bot and room.in_seat(seat) else self
        return state._replace(game=game, room=room, version=self.version + 1)

    def after_hint(self) -> "TableState":
        return self._replace(last_aided=(turn_key(self.game.deals[-1].history),))

    def after_pick(self, suit: Suit) -> "TableState":
        if not self.dealer_is_blind:
            raise JuckerError("no_suit_to_pick")
        return self._replace(room=replace(self.room, picked_suit=suit))

    def after_claim(self, seat: int) -> "TableState":
        game = play_out(self.game, seat)
        history, made = game.deals[-1].history, len(self.game.deals[-1].history)
        turns = tuple(turn_key(history[:count]) for count in range(made, len(history)))
        return self._replace(game=game, version=self.version + 1, last_aided=turns)

    def take_back_places(self, seat: int) -> list[int]:
        """The places in the deal that is on, from 0, to which the seat could go back."""
        history = self.game.deals[-1].history if self.game.turn is not None else ()
        first = self.room.set_up if self.deal_name == "1.1" else 0
        return [place for place, (by, _) in enumerate(history) if by == seat and place >= first]

    def after_take_back(self, seat: int) -> "TableState":
        """Goes back to the seat's last turn that had more than one legal action."""
        turns = [self.game.rewound(place) for place in self.take_back_places(seat)]
        if not turns:
            raise JuckerError("nothing_to_take_back")
        if self.take_backs >= MAX_TAKE_BACKS:
            raise JuckerError("too_many_take_backs", most=MAX_TAKE_BACKS)
        game = next((turn for turn in reversed(turns) if len(turn.legal) > 1), turns[-1])
        return self._replace(game=game, version=self.version + 1, take_backs=self.take_backs + 1)

    def after_deal(self, proof: Proof) -> "TableState":
        """After the end of a game, this starts the rematch."""
        state, rules = self, self.game.rules
        if self.room.last_deal is not None or self.room.picked_suit:
            state = state._replace(room=replace(self.room, last_deal=None, picked_suit=None))
        if not self.game_is_on:
            state = state._replace(room=state.room.for_new_game(rules, self.tally))
        if self._game_has_ended:
            fresh = start_game(rules, seed=self.game.seed)
            state = state._replace(game=fresh, number=self.number + 1, proofs=())
        state = state._replace(version=self.version + 1, take_backs=0)
        if self.room.boards:  # No proof is kept: it would show cards that others have yet to play.
            layout = board_layout(rules, self.secret, state.number)
            return state._replace(game=state.game.deal_as(layout), proofs=(None,))
        return state._replace(game=deal_fairly(state.game, proof), proofs=(*state.proofs, proof))

    def with_room(self, room: Room) -> "TableState":
        if room.rated and room.seated != self.room.seated and not self.game.over:
            room = replace(room, rated=False)
        between_deals = self.game.current is not None and self.game.turn is None
        if between_deals and room.last_deal is None and room.players != self.room.players:
            room = replace(room, last_deal=self.room.people)
        # Between games people may try seats freely: the rematch settles the line-up.
        return self._replace(room=room.with_line_up(self.game.rules) if self.game_is_on else room)

    @property
    def last_line(self) -> int:
        return self.chat[-1].number if self.chat else 0
