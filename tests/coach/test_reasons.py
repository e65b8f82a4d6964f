"""Each kind of reason, wherever it is given, is true of the position.

The facts are worked out here from the referee and from deals that the seat cannot rule out.
`test_prices.py` holds the measured rates to the referee.
"""

from collections import defaultdict
from functools import cached_property
from itertools import combinations

import pytest

import jucker
from jucker.coach.action_prices import Effort
from jucker.coach.advice import analyse
from jucker.coach.explanation import Explainer
from jucker.coach.lessons.conventions import CONVENTION_LESSONS
from jucker.coach.reasons import closeness, nothing_at_stake, reasons_for, score
from jucker.coach.reasons.comparison import Comparison
from jucker.game.cards import SAME_COLOUR, beats, bower, left_bower, offered_suit, power, suit_of
from jucker.game.tricks import winning_play
from jucker.text import catalogue, say
from support.coach import HOUSE_RULES, sensible_spots, trick_winners
from support.games import after, stacked

CHECKED_OF_EACH = 12
DEALS = {"standard": 22, "railroad": 8, "three-player": 2, "two-player": 2, "buck": 3, "bid": 2}
GIFT = stacked("JH JD AH KH 9S", "", "QH 9H AS KC 9C", "TC", kitty="TH", partners_best=True)
SWEEP = ("JH JD AH 9S 9D", "TC TD TS AS AD", "QC QD QS JS JC", "KC KD KS 9C AC")
THREE_TRICKS = (
    "call H, discard 9C, play JH, play TC, play QC, play 9H, play JD, play TD, play QD, play KC, "
    "play AH, play AD, play JC, play AC"
)
FOUR_PASSES = "pass, pass, pass, pass"
RARE = (
    after(stacked(*SWEEP, kitty="9H", score=[9, 0]), THREE_TRICKS),
    after(stacked("JH JD AH", "", "", "TS 9S 9D TC 9C", kitty="9H", preset="buck"), "call H"),
    after(stacked("TS", "KS 9S JC JS 9D", kitty="QC", preset="buck"), "play TS"),
    stacked("9C TC 9D TS QS", kitty="JH", score=[9, 7]),
    after(stacked("9S KH TH 9H 9C", kitty="AH", preset="railroad", score=[2, 1]), FOUR_PASSES),
    after(stacked("9C TC 9S TS QD", kitty="KH", score=[9, 9]), FOUR_PASSES),
    after(stacked("TS KH KC QC QD", kitty="JK", preset="joker", score=[4, 7]), FOUR_PASSES),
    after(stacked("JH JD AH KH 9C", kitty="QH", preset="buck", dealer=0), "pass, pass, pass"),
    after(GIFT, "call H alone, discard TC, discard 9S"),
    after(stacked("AS", "9S AH KH QH TH", "", "JD", kitty="9D"), "call D, discard JD, play AS"),
    stacked("JH JD AH KS 9C", kitty="9H", deals=1, score=[4, 7], lone_points=5),
    stacked("JH AH TH KS 9C", kitty="9H", deals=1, score=[7, 7], lone_euchre_points=4),
    stacked("JD AH KH QH AS", kitty="JH"),
    after(
        stacked("JH", "", "", "9C", kitty="TH", defend_alone="always", score=[0, 8]),
        "call H, discard 9C",
    ),
    after(stacked("", "", "", "JH JD AH", preset="bid", score=[0, 29]), "pass, pass, pass"),
    stacked("JH JD AH KH QH AS", preset="bid"),
    after(
        stacked("JH AH AS", "", "", "9S", kitty="9H", preset="buck", score=[9, 9, 9, 5]),
        "pass, pass, pass, call H, discard 9S",
    ),
    after(
        stacked("JD AD AS KS 9C", "9D", "TD", "QD", kitty="JH"),
        "pass, pass, pass, pass, call D, play JD, play 9D, play TD, play QD",
    ),
)


class Case:
    """A reason's arguments, as attributes, and what is known in its position."""

    def __init__(self, game, analysis, better, worse, words):
        self.analysis, self.holdings = analysis, analysis.holdings
        self.game, self.view, self.words = game, game.view(), words
        self.good, self.bad, self.trump = better, worse, game.view().trump
        self.card, self.other = better.action.card, worse.action.card
        self.partner = game.rules.partner_of(game.turn)
        self.args = words.args

    def part(self, words):
        return Case(self.game, self.analysis, self.good, self.bad, words)

    @cached_property
    def worlds(self):
        return [self.game, *jucker.sample_games(self.view, 8, seed=0)]

    @cached_property
    def our_seats(self):
        view, seats = self.view, set(range(self.view.rules.seats))
        if self.partner is not None:
            return {view.seat, self.partner}
        together = view.rules.family == "classic" and view.seat != view.maker
        return seats - {view.maker} if together else {view.seat}

    @cached_property
    def out(self):
        """The cards that the seat has not seen leave play."""
        view, board = self.view, self.view.board
        seen = {*view.hand, *(card for _, action in view.history for card in action.cards)}
        given = any(seat == view.dealer and act.verb == "give" for seat, act in view.history)
        dead = not (board.picked_up and view.dealer not in view.sitting_out) and not (
            given and board.ordered_up
        )
        return set(view.rules.pack) - seen - ({view.upcard} if dead else set())

    def suit(self, card):
        return suit_of(card, self.trump)

    def is_trump(self, card):
        return self.suit(card) == self.trump

    def held(self, suit):
        return [card for card in self.view.hand if self.suit(card) == suit]

    def above(self, card):
        return [c for c in self.out if self.suit(c) == self.suit(card) and self.higher(c, card)]

    def higher(self, card, other):
        return beats(card, other, self.trump)

    def overtakes(self, card):
        return self.higher(card, winning_play(self.view.trick, self.trump)[1])

    def winners(self, action):
        return set().union(*(trick_winners(world.act(action)) for world in self.worlds))

    def sure(self, one):
        return self.winners(one.action) <= self.our_seats

    def has_shown_out(self, seat, suit):
        return any(
            who == seat and self.suit(plays[0][1]) == suit != self.suit(card)
            for plays in (*(trick.plays for trick in self.view.tricks), self.view.trick)
            for who, card in plays
        )

    def rival_may_have_trump(self):
        with_partner = self.view.board.picked_up and self.view.dealer in self.our_seats
        return any(map(self.is_trump, self.out - {self.view.upcard if with_partner else None}))

    def rival_holds_a_trump(self):
        rivals = self.rivals - set(self.view.sitting_out)
        hands = (world.current.hands[seat] for world in self.worlds for seat in rivals)
        return any(self.is_trump(card) for hand in hands for card in hand)

    def may_trump(self, seats, card):
        led = self.suit(card)
        able = (self.has_shown_out(s, led) and not self.has_shown_out(s, self.trump) for s in seats)
        return self.args["suit"] == led and any(able) and any(map(self.is_trump, self.out))

    def may_come_later(self, suit):
        cards = [card for card in self.out if self.suit(card) == suit]
        others = set(range(self.view.rules.seats)) - {self.view.seat, *self.view.sitting_out}
        return self.holdings.chance(others, cards) > 0.09

    def partner_played(self, wanted):
        rounds = (*(trick.plays for trick in self.view.tricks), self.view.trick)
        return {
            self.suit(card)
            for plays in rounds
            for place, (who, card) in enumerate(plays)
            if who == self.partner and wanted(place, self.suit(card) == self.suit(plays[0][1]))
        }

    def rates_are(self, happening, *names):
        prices = {"better": self.good, "worse": self.bad}
        return all(
            abs(self.args[name] - 100 * prices[name].shares[happening]) < 1
            for name in names or prices
        )

    def rises(self, happening):
        return self.rates_are(happening) and self.args["better"] > self.args["worse"]

    def falls(self, happening):
        return self.rates_are(happening) and self.args["better"] < self.args["worse"]

    def trumps(self, suit, cards=None):
        held = [card for card in cards or self.view.hand if suit_of(card, suit) == suit]
        return sorted(held, key=lambda card: power(card, suit))

    def hand_is_told(self, suit):
        view, told = self.view, self.args["hand"]
        takes = view.phase == "order" and view.seat == view.dealer
        cards = (*view.hand, view.upcard) if takes else view.hand
        if takes:  # One card has to go.
            cards = sorted(
                cards, key=lambda card: (suit_of(card, suit) == suit, power(card, suit))
            )[1:]
        trumps, held = self.trumps(suit, cards), told.args["trumps"]
        top = trumps and (bower(trumps[-1], suit) or trumps[-1])
        named = held.args.get("top")
        return (
            (told.code == "holding.with_upcard") == (view.upcard in cards)
            and held.args.get("count", 0) == len(trumps)
            and (not top or top == named.args.get("card", named.code.removeprefix("bower.")))
            and told.args["aces"].args.get("count", 0)
            == sum(card[0] == "A" and card not in trumps for card in cards)
        )

    @property
    def rivals(self):
        return set(range(self.view.rules.seats)) - self.our_seats

    @property
    def passing(self):
        return next(one for one in self.analysis.prices if one.action == "pass")

    @property
    def needed(self):
        rules = self.view.rules
        return rules.target - self.view.score[rules.side_of(self.view.seat)]

    @property
    def lead(self):
        side = self.view.seat % 2
        return self.view.score[side] - self.view.score[1 - side]

    @property
    def happening(self):
        name = self.args["what"].code.removeprefix("happening.")
        return (
            name.replace("set", "euchred").replace("maker", "they").replace("count_down", "ahead")
        )


def _saves(c):
    return c.overtakes(c.other) and not c.overtakes(c.card)


def _equals(c):
    low, high = sorted((c.card, c.other), key=lambda card: power(card, c.trump))
    between = [card for card in c.above(low) if c.higher(high, card)]
    alike = not c.view.trick or c.overtakes(low) == c.overtakes(high)
    return c.suit(low) == c.suit(high) and not between and alike


def _endings(game):
    if not game.legal:
        return [game]
    return [end for action in game.legal for end in _endings(game.act(action))]


def _ends_in(c, result):
    """Whether every way to play on has the result that a sentence calls settled."""
    ends = [end for world in c.worlds[:3] for end in _endings(world)]
    outcomes = {end.results[-1].outcome for end in ends}
    if result == "settled_game":
        return {end.winner for end in ends} == {c.view.rules.side_of(c.view.maker)}
    return (
        outcomes == {"made"} if result == "settled_point" else all("euchre" in o for o in outcomes)
    )


def _trick_settles(c, is_ours):
    winners = set().union(*map(c.winners, c.view.legal))
    return winners <= (c.our_seats if is_ours else c.rivals) and _ends_in(c, c.args["outcome"])


def _alike(c):
    return (c.good.win, c.good.points) == pytest.approx((c.bad.win, c.bad.points))


def _none_wins(c):
    return _alike(c) and not any(c.overtakes(action.card) for action in c.view.legal)


def _is_top_trump(c, card):
    can_win = not c.view.trick or c.overtakes(card)
    return card in c.view.hand and c.is_trump(card) and not c.above(card) and can_win


def _sure_trumps_suffice(c):
    won = sum(trick.winner in c.our_seats for trick in c.view.tricks)
    sure = [card for card in c.view.hand if _is_top_trump(c, card)]
    return c.args["top"] in sure and 3 - won == c.args["count"] <= len(sure)


def _all_lose(c, cards):
    """`test_reading.py` holds the chance itself to known hands."""
    rivals = list(c.rivals - set(c.view.sitting_out))
    least = min(c.holdings.chance_to_beat(rivals, card) for card in cards)
    return abs(100 * least - c.args["least"]) < 1 and least > 0.5


def _both_lose(c):
    return _all_lose(c, (c.card, c.other))


def _needs(c):
    """The points that the seat's side needs, and the fewest that another does."""
    rules = c.view.rules
    needs = [one if rules.family == "buck" else rules.target - one for one in c.view.score]
    return needs.pop(rules.side_of(c.view.seat)), min(needs)


def _score_decides(c):
    return c.good.points < c.bad.points + 0.031


def _differ(c, sign, *happenings):
    return any(sign * (c.good.shares[one] - c.bad.shares[one]) > 0 for one in happenings)


def _assets_are_told(c, name, suit):
    told = c.args[name]
    hand = told._replace(code="holding.hand", args={"hand": told})
    return told.args["suit"] == suit and c.part(hand).hand_is_told(suit)


def _alone_as_good(c):
    lone, joint = (c.good, c.bad) if c.good.action.alone else (c.bad, c.good)
    shares = (lone.shares["march"], lone.shares["euchred"], joint.shares["euchred"])
    told = [c.args[name] / 100 for name in ("march", "risk", "usual")]
    is_twin = lone.action == f"{joint.action} alone"
    return _close(c) and is_twin and told == pytest.approx(shares, abs=0.01)


def _close(c):
    return abs(c.good.win - c.bad.win) <= max(2 * (c.good.error + c.bad.error) + 1e-5, 0.01)


def _gains_points(c):
    return abs(100 * (c.good.points - c.bad.points) - c.args["count"]) < 1


def _neither_wins(c):
    return not c.overtakes(c.card) and not c.overtakes(c.other)


def _against_a_loner(c):
    return c.view.alone and {trick.winner for trick in c.view.tricks} <= {c.view.maker} <= c.rivals


def _holds(c, *parts):
    """Whether the sentences or clauses that a reason is put together from are true."""
    return all(CLAIMS[_kind(c.args[part])](c.part(c.args[part])) for part in parts)


def _kind(words):
    return words.code.removeprefix("why.")


def _against_a_march(c):
    return {trick.winner for trick in c.view.tricks} | {c.view.maker} <= c.rivals


def _happens(c, is_gain=True):
    is_bad = c.happening in ("game_lost", "penalty", "euchred", "they_march", "they_lone_march")
    return c.falls(c.happening) if is_bad == is_gain else c.rises(c.happening)


def _trade_off(c):
    gain, loss = (c.part(c.args[part]) for part in ("gains", "losses"))
    return _close(c) and _happens(gain) and _happens(loss, is_gain=False)


def _shuts_out(c):
    low, played = c.args["low"], dict(c.view.trick)
    is_low = low == c.other or (low in played.values() and not c.overtakes(c.other))
    between = set(c.above(low)) - set(c.above(c.card))
    waiting = c.rivals - {*played, *c.view.sitting_out}
    may_follow = any(not c.has_shown_out(seat, c.suit(low)) for seat in waiting)
    return is_low and may_follow and c.higher(c.card, low) and 0 < c.args["count"] <= len(between)


def _only_a_march_is_open(c):
    won = {round(one.shares["ahead"], 6) for one in (c.good, c.bad)}
    makers = c.our_seats if c.view.maker in c.our_seats else c.rivals
    return won in ({0}, {1}) and {trick.winner for trick in c.view.tricks} <= makers


def _weak_call_pays(c):
    against_a_pass = Case(c.game, c.analysis, c.good, c.passing, c.words)
    return (
        c.good.shares["euchred"] > 0.5 and c.good.win > c.passing.win and _happens(against_a_pass)
    )


CLAIMS = {
    "shuts_out": _shuts_out,
    "leads_weaker": lambda c: (
        not c.view.trick
        and len(c.above(c.other)) == c.args["fewer"] < c.args["more"] == len(c.above(c.card))
    ),
    "spare_behind_top": lambda c: (
        c.args["top"] in set(c.held(c.suit(c.card))) - {c.card}
        and not c.above(c.args["top"])
        and set(c.held(c.suit(c.other))) == {c.other, c.args["guarded"]}
        and c.higher(c.args["guarded"], c.other)
    ),
    "narrow_gap": lambda c: 0 < c.good.win - c.bad.win <= 0.01 and _holds(c, "cause"),
    "slight_edge_plain": lambda c: _close(c) and _holds(c, "reason"),
    "only_the_march": lambda c: _only_a_march_is_open(c) and _happens(c),
    "march_either_way": lambda c: (
        _alike(c) and _only_a_march_is_open(c) and c.rates_are("march", "better")
    ),
    "pass_is_worse": lambda c: (
        c.bad.action == "pass"
        and c.hand_is_told(c.good.action.suit)
        and abs(c.args["risk"] - 100 * c.good.shares["euchred"]) < 1
        and c.rises("ahead")
    ),
    "pass_as_good": lambda c: c.good.shares["euchred"] > 0.5 and c.passing.close,
    "weak_call_pays": _weak_call_pays,
    "forced": lambda c: len(c.view.legal) == 1,
    "settled_euchre": lambda c: _ends_in(c, "settled_euchre"),
    "settled_game": lambda c: _ends_in(c, "settled_game"),
    "won_trick_settles": lambda c: _trick_settles(c, is_ours=True),
    "lost_trick_settles": lambda c: _trick_settles(c, is_ours=False),
    "all_alike_dropping": lambda c: (
        c.view.phase == "discard" and c.good.shares["ahead"] == c.good.shares["penalty"] == 0
    ),
    "all_winners": lambda c: all(c.winners(action) <= c.our_seats for action in c.view.legal),
    "all_tops": lambda c: _alike(c) and not any(map(c.above, c.view.hand)),
    "sure_trumps_suffice": _sure_trumps_suffice,
    "sure_trump_any_time": lambda c: _alike(c) and _is_top_trump(c, c.args["top"]),
    "none_wins": _none_wins,
    "all_losers": lambda c: _none_wins(c) and c.args["least"] == 100 and _all_lose(c, c.view.hand),
    "all_likely_losers": lambda c: _none_wins(c) and _all_lose(c, c.view.hand),
    "harder_to_outbid": lambda c: c.bad.action.verb == "bid" and c.rises("call"),
    "top_needs_no_guard": lambda c: (
        c.args["top"] in set(c.held(c.suit(c.card))) - {c.card}
        and not c.above(c.args["top"])
        and set(c.held(c.suit(c.other))) == {c.other, c.args["guarded"]}
        and len(c.above(c.args["guarded"])) == 1
    ),
    "equals": _equals,
    "close": lambda c: _close(c) and _holds(c, "cause"),
    "as_good": lambda c: _close(c) and _holds(c, "cause"),
    "alone_as_good": _alone_as_good,
    "close_as_neither_wins": lambda c: _close(c) and _neither_wins(c) and _holds(c, "cause"),
    "cause.any_call_loses": lambda c: _needs(c)[1] == 1 and c.view.rules.family == "classic",
    "cause.game_all_but_won": lambda c: min(c.good.win, c.bad.win) > 0.95,
    "cause.game_all_but_lost": lambda c: max(c.good.win, c.bad.win) < 0.05,
    "cause.points_count_little": lambda c: (
        abs(c.good.points - c.bad.points) > 0.09 and abs(c.good.win - c.bad.win) < 0.005
    ),
    "cause.both_win": lambda c: c.sure(c.good) and c.sure(c.bad),
    "cause.both_top": lambda c: not c.above(c.card) and not c.above(c.other),
    "cause.both_lose": _both_lose,
    "cause.both_always_lose": lambda c: c.args["least"] == 100 and _both_lose(c),
    "cause.few_between": lambda c: (
        c.suit(c.card) == c.suit(c.other)
        and len(set(c.above(c.card)) ^ set(c.above(c.other))) == c.args["count"]
    ),
    "cause.sure_whenever": lambda c: _is_top_trump(c, c.args["trump"]),
    "cause.trick_won_anyway": lambda c: min(c.good.shares["trick"], c.bad.shares["trick"]) > 0.94,
    "cause.trick_lost_anyway": lambda c: max(c.good.shares["trick"], c.bad.shares["trick"]) < 0.06,
    "cause.same_trick": lambda c: (
        c.rates_are("trick") and abs(c.args["better"] - c.args["worse"]) < 10
    ),
    "cause.only_the_order": lambda c: {*c.view.hand} == {c.card, c.other} and not c.view.trick,
    "cause.now_or_later": lambda c: (
        c.args["spent"] == max(c.good, c.bad, key=lambda one: one.shares["trick"]).action.card
        and CLAIMS["cause.same_outcome"](c)
    ),
    "cause.same_outcome": lambda c: (
        c.rates_are(c.happening) and abs(c.args["better"] - c.args["worse"]) < 5
    ),
    "cause.too_small": _close,
    "with_score": lambda c: _holds(c, "reason", "remark"),
    "you_need": lambda c: c.args["count"] == _needs(c)[0] and not c.view.rules.deals,
    "they_need": lambda c: c.args["count"] == _needs(c)[1] and not c.view.rules.deals,
    "last_deal": lambda c: c.view.deals_left == 1,
    "score_game_won": lambda c: c.rises("game_won") and _holds(c, "near"),
    "score_game_lost": lambda c: c.falls("game_lost") and _holds(c, "near"),
    "score_behind": lambda c: (
        _score_decides(c)
        and c.args["count"] == _needs(c)[0] - _needs(c)[1]
        and _differ(c, 1, "lone_march", "march", "they_euchred")
    ),
    "score_ahead": lambda c: (
        _score_decides(c)
        and c.args["count"] == _needs(c)[1] - _needs(c)[0]
        and _differ(c, -1, "they_lone_march", "euchred", "penalty")
    ),
    "keeps_both_suits": lambda c: (
        c.held(c.args["kept_suit"]) == [c.other]
        and {c.card} < {c.card, c.args["top"]} <= set(c.held(c.args["suit"]))
        and not c.above(c.args["top"])
    ),
    "keeps_company": lambda c: (
        c.held(c.suit(c.card)) == [c.card]
        and set(c.held(c.suit(c.other))) == {c.other, c.args["top"]}
        and c.higher(c.args["top"], c.other)
    ),
    "sure_trump_waits": lambda c: _is_top_trump(c, c.other) and _saves(c),
    "sure_trump_regains": lambda c: _is_top_trump(c, c.other) and not c.view.trick,
    "worth_more_later": lambda c: (
        _saves(c) and _happens(c) and abs(c.args["now"] - 100 * c.bad.shares["trick"]) < 1
    ),
    "nothing_to_draw": lambda c: c.is_trump(c.other) and not c.rival_holds_a_trump(),
    "runs_trumps": lambda c: c.is_trump(c.card) and not c.rival_holds_a_trump(),
    "cash_first": lambda c: (
        c.is_trump(c.other) and not c.above(c.card) and c.rates_are("trick", "better")
    ),
    "builds_a_trick": lambda c: (
        c.args["twin"] in set(c.held(c.args["suit"])) - {c.card}
        and len(c.above(c.card)) == len(c.above(c.args["twin"])) == c.args["count"]
    ),
    "partner_may_throw": lambda c: c.may_trump([c.partner], c.card) and not c.above(c.card),
    "stronger_suit": lambda c: (
        _assets_are_told(c, "here", c.good.action.suit)
        and _assets_are_told(c, "there", c.bad.action.suit)
        and _happens(c)
    ),
    "suit_or_no_trump": lambda c: (
        _assets_are_told(c, "here", *{c.good.action.suit, c.bad.action.suit} - {"NT"})
        and _happens(c)
    ),
    "neither_wins": lambda c: _neither_wins(c) and c.higher(c.other, c.card),
    "all_alike": _alike,
    "trump_too_low": lambda c: c.is_trump(c.other) and _neither_wins(c),
    "keeps_top_trump": lambda c: c.is_trump(c.other) and not c.above(c.other),
    "keeps_stopper": lambda c: (
        _against_a_march(c)
        and not c.above(c.other)
        and not any(c.higher(card, c.other) for card in c.held(c.suit(c.other)))
    ),
    "stopper_waits": lambda c: _against_a_loner(c) and not c.above(c.other) and not c.view.trick,
    "top_would_be_trumped": lambda c: not c.above(c.other) and c.rival_may_have_trump(),
    "top_can_wait": lambda c: not c.above(c.other) and not c.view.trick,
    "forces_a_trump": lambda c: c.may_trump(c.rivals, c.card) and c.is_trump(c.other),
    "trump_would_fall": lambda c: (
        c.is_trump(c.other)
        and bool(c.above(c.other))
        and not c.held(c.args["suit"])
        and c.may_come_later(c.args["suit"])
    ),
    "beats_it": lambda c: c.overtakes(c.card) and not c.overtakes(c.other) and c.rises("trick"),
    "overtakes_ally": lambda c: (
        winning_play(c.view.trick, c.trump) in {(seat, c.args["top"]) for seat in c.our_seats}
        and c.overtakes(c.card)
        and c.rises("trick")
    ),
    "no_simple_rule": _happens,
    "cashes_the_top": lambda c: (
        not c.above(c.card) and bool(c.above(c.other)) and c.rival_may_have_trump()
    ),
    "covers": lambda c: c.overtakes(c.card) and not c.overtakes(c.other),
    "maker_is_out": lambda c: (
        c.has_shown_out(c.view.maker, c.suit(c.card))
        and not c.has_shown_out(c.view.maker, c.suit(c.other))
    ),
    "partner_deals": lambda c: (
        c.view.dealer == c.partner
        and c.rates_are("euchred", "worse")
        and c.rates_are("made", "better")
    ),
    "stay_or_lose": lambda c: c.good.action == "stay" and c.falls("game_lost"),
    "all_alike_as": lambda c: (
        c.good.shares[c.happening] == pytest.approx(1) == c.bad.shares[c.happening]
    ),
    "small_and_subtle": _gains_points,
    "keeps_second": lambda c: (
        set(c.held(c.suit(c.other))) == {c.other, c.args["top"]} and not c.above(c.args["top"])
    ),
    "draws_for_top": lambda c: (
        c.is_trump(c.card) and c.args["top"] in c.view.hand and not c.above(c.args["top"])
    ),
    "higher_trump": lambda c: (
        c.is_trump(c.other) and len(set(c.above(c.other)) - set(c.above(c.card))) == c.args["count"]
    ),
    "only_a_trump_beats": lambda c: all(
        c.has_shown_out(seat, c.suit(c.card)) for seat in c.rivals - set(c.view.sitting_out)
    ),
    "euchre_loses_the_game": lambda c: (
        c.rates_are("euchred", "worse")
        and c.bad.shares["game_lost"] > c.bad.shares["euchred"] - 0.01
        and max(c.view.score) >= c.view.rules.target - 2
    ),
    "bid_too_high": lambda c: c.hand_is_told(c.args["suit"]) and c.rates_are("euchred", "worse"),
    "call_wins_the_game": lambda c: c.hand_is_told(c.good.action.suit) and c.rises("game_won"),
    "good_defence": lambda c: (
        c.hand_is_told(c.bad.action.suit)
        and c.rates_are("euchred", "worse")
        and c.rates_are("they_euchred", "better")
    ),
    "slight_edge": lambda c: _close(c) and _holds(c, "reason", "cause"),
    "trade_off": _trade_off,
    "top_since_turned_down": lambda c: (
        c.winners(c.good.action) == {c.view.seat}
        and not c.view.board.ordered_up
        and c.higher(c.view.upcard, c.card)
    ),
    "likelier_trumped": lambda c: (
        c.args["suit"] == c.suit(c.card)
        and c.args["worse"] > c.args["better"]
        and c.rival_may_have_trump()
    ),
    "partner_likelier_trumps": lambda c: (
        (c.args["suit"], c.args["other_suit"]) == (c.suit(c.card), c.suit(c.other))
        and c.args["better"] > c.args["worse"]
        and not c.has_shown_out(c.partner, c.trump)
    ),
    "moon_pays": lambda c: c.good.action == "bid moon" and c.rates_are("march", "better"),
    "wins_the_bidding": lambda c: (
        c.rises("call") and abs(c.args["set"] - 100 * c.good.shares["euchred"]) < 1
    ),
    "next": lambda c: (
        c.view.phase == "name"
        and c.view.dealer in c.rivals
        and c.good.action.suit == c.args["suit"] == SAME_COLOUR[offered_suit(c.view.upcard)]
        and c.args["now"] < c.args["luck"]
    ),
    "reverse_next": lambda c: (
        c.view.phase == "name"
        and c.view.dealer == c.partner
        and c.good.action.suit == c.args["suit"] != SAME_COLOUR[offered_suit(c.view.upcard)]
        and c.args["now"] > c.args["luck"]
    ),
    "donating": lambda c: (
        c.bad.action == "pass"
        and c.good.shares["euchred"] > 0.5
        and c.good.shares["they_lone_march"] == 0 < c.args["loner"]
        and abs(c.args["loner"] - 100 * c.bad.shares["they_lone_march"]) < 1
    ),
    "bagging": lambda c: (
        (c.good.action, c.view.phase) == ("pass", "order")
        and abs(c.args["made"] - 100 * c.bad.shares["made"]) < 1
        and abs(c.args["euchre"] - 100 * c.good.shares["they_euchred"]) < 1
        and abs(c.args["later"] - 100 * c.good.shares["made"]) < 1
    ),
    "second_hand_low": lambda c: (
        len(c.view.trick) == 1
        and not c.view.sitting_out
        and _saves(c)
        and c.rates_are("trick", "better")
    ),
    "guarding_the_left": lambda c: (
        c.trumps(c.trump) == [c.other, left_bower(c.trump)]
        and c.above(left_bower(c.trump)) == [f"J{c.trump}"]
        and not c.is_trump(c.card)
    ),
    "green_suits": lambda c: (
        c.args["next"] == SAME_COLOUR[c.trump]
        and {c.card, c.other} == {"A" + c.args["green"], "A" + c.args["next"]}
        and (c.card[1] == c.args["green"]) == (c.view.phase == "play")
        and c.args["low"] < c.args["high"]
    ),
    "trick_is_ours": lambda c: c.sure(c.good) and _saves(c),
    "cheapest_winner": lambda c: c.sure(c.good) and c.higher(c.other, c.card),
    "sure_trick": lambda c: c.sure(c.good) and not c.winners(c.bad.action) & c.our_seats,
    "trumps_in": lambda c: (
        c.is_trump(c.card) and not c.is_trump(c.args["top"]) and c.rises("trick")
    ),
    "wins_trick": lambda c: c.rises("trick"),
    "trust_the_lead": lambda c: (
        winning_play(c.view.trick, c.trump)[0] in c.our_seats and _saves(c) and c.rates_are("trick")
    ),
    "help_is_coming": lambda c: (
        len(c.our_seats - set(dict(c.view.trick)) - set(c.view.sitting_out)) > 1
        and _saves(c)
        and c.rates_are("trick")
    ),
    "may_be_beaten": lambda c: _saves(c) and c.rates_are("trick") and c.args["worse"] <= 50,
    "high_enough": lambda c: c.overtakes(c.card) and c.higher(c.other, c.card),
    "top_trump": lambda c: c.is_trump(c.card) and c.winners(c.good.action) == {c.view.seat},
    "sure_lead": lambda c: c.sure(c.good) and any(c.higher(out, c.other) for out in c.out),
    "trump_for_partner": lambda c: (
        c.view.maker == c.partner and c.is_trump(c.card) and not c.is_trump(c.other)
    ),
    "draws_trumps": lambda c: (
        c.is_trump(c.card) and not c.is_trump(c.other) and c.rival_may_have_trump()
    ),
    "lower_trump": lambda c: c.is_trump(c.card) and c.higher(c.other, c.card),
    "partner_may_trump": lambda c: c.may_trump([c.partner], c.card),
    "opponent_may_trump": lambda c: c.may_trump(c.rivals, c.other),
    "no_trump_for_makers": lambda c: (
        c.view.maker in c.rivals and c.is_trump(c.other) and not c.is_trump(c.card)
    ),
    "trump_can_wait": lambda c: (
        c.is_trump(c.other)
        and not c.is_trump(c.card)
        and any(map(c.may_come_later, set("CDHS") - {c.trump}))
    ),
    "top_of_suit": lambda c: (
        c.args["suit"] == c.suit(c.card) and not c.above(c.card) and c.rises("trick")
    ),
    "partners_suit": lambda c: (
        c.args["suit"] == c.suit(c.card) in c.partner_played(lambda place, _: place == 0)
    ),
    "keeps_higher": lambda c: c.suit(c.card) == c.suit(c.other) and c.higher(c.other, c.card),
    "keeps_trump": lambda c: c.is_trump(c.other) and not c.is_trump(c.card),
    "keeps_top": lambda c: not c.above(c.other) and bool(c.above(c.card)),
    "partner_threw": lambda c: (
        c.args["suit"] == c.suit(c.other) in c.partner_played(lambda _, followed: not followed)
        and c.other
        != min(
            (x for x in c.view.rules.pack if c.suit(x) == c.args["suit"]),
            key=lambda x: power(x, c.trump),
        )
    ),
    "makes_void": lambda c: (
        c.held(c.args["suit"]) == [c.card]
        and bool(c.held(c.trump))
        and c.may_come_later(c.args["suit"])
    ),
    "keeps_guard": lambda c: (
        set(c.held(c.args["suit"])) == {c.other, c.args["guarded"]}
        and c.higher(c.args["guarded"], c.other)
        and len(c.above(c.args["guarded"])) == 1
    ),
    "keeps_likelier": lambda c: (
        len(c.above(c.other)) == c.args["count"] < c.args["more"] == len(c.above(c.card))
    ),
    "gives_trump": lambda c: c.is_trump(c.card) and not c.is_trump(c.other),
    "gives_higher": lambda c: c.suit(c.card) == c.suit(c.other) and c.higher(c.card, c.other),
    "gives_ace": lambda c: c.card == "A" + c.args["suit"] and not c.is_trump(c.card),
    "stay": lambda c: c.good.action == "stay" and c.rates_are("ahead", "better"),
    "drop": lambda c: c.bad.action == "stay" and c.rates_are("penalty", "worse"),
    "lesser_evil": lambda c: (
        c.bad.action == "pass" and c.good.shares["euchred"] > 0.5 and c.falls("game_lost")
    ),
    "worth_a_call": lambda c: (
        c.bad.action == "pass" and c.hand_is_told(c.good.action.suit) and c.rises("ahead")
    ),
    "makes_three": lambda c: c.hand_is_told(c.good.action.suit) and c.rates_are("made", "better"),
    "gives_dealer_a_bower": lambda c: (
        c.view.rules.side_of(c.view.dealer) != c.view.rules.side_of(c.view.seat)
        and c.view.phase == "order"
        and bower(c.view.upcard, c.bad.action.suit) == c.args["bower"]
        and c.rates_are("euchred", "worse")
    ),
    "better_suit": lambda c: (
        len(c.trumps(c.args["suit"])) == c.args["count"] > len(c.trumps(c.bad.action.suit))
        and c.rates_are("euchred", "worse")
    ),
    "too_weak": lambda c: c.hand_is_told(c.bad.action.suit) and c.rates_are("euchred", "worse"),
    "more_trumps": lambda c: (
        (c.args["suit"], c.args["other_suit"]) == (c.good.action.suit, c.bad.action.suit)
        and len(c.trumps(c.args["suit"])) == c.args["count"]
        and len(c.trumps(c.args["other_suit"])) == c.args["fewer"] < c.args["count"]
    ),
    "alone_pays": lambda c: (
        c.good.action == f"{c.bad.action} alone"
        and c.rates_are("march")
        and c.args["points"] == c.view.rules.lone_points
    ),
    "only_a_loner": lambda c: (
        c.good.action.alone and c.view.deals_left == 1 and 2 < c.args["count"] == -c.lead
    ),
    "march_is_enough": lambda c: c.bad.action.alone and c.view.deals_left == 1 and c.lead > -2,
    "lone_euchre_costs": lambda c: (
        c.bad.action.alone
        and c.rates_are("euchred", "worse")
        and c.args["points"] == c.view.rules.lone_euchre_points > 2
    ),
    "no_need_to_go_alone": lambda c: (
        c.bad.action.alone and c.args["count"] == c.needed <= 2 and not c.view.rules.deals
    ),
    "no_need_to_defend_alone": lambda c: (
        c.bad.action == "defend alone"
        and (c.needed <= 2 or c.view.rules.lone_euchre_points == 4 or c.view.deals_left == 1)
    ),
    "no_need_for_the_moon": lambda c: c.bad.action == "bid moon" and c.needed <= 6,
    "lowest_bid_is_enough": lambda c: (
        c.view.seat == c.view.dealer
        and c.bad.action in [one for one in c.view.legal if one.verb == "bid"][1:]
    ),
    "loner_cannot_march": lambda c: (
        c.bad.action.alone
        and c.view.dealer in c.rivals
        and c.args["upcard"] == c.view.upcard
        and not any(beats(card, c.view.upcard, c.bad.action.suit) for card in c.view.hand)
        and c.bad.shares["march"] < 0.02
    ),
    "alone_is_risky": lambda c: (
        c.bad.action.alone
        and abs(c.args["march"] - 100 * c.bad.shares["march"]) < 1
        and c.falls("euchred")
    ),
    "alone_is_hopeless": lambda c: c.bad.shares["march"] < 0.02 and c.falls("euchred"),
    "partner_helps": lambda c: c.bad.action == f"{c.good.action} alone" and c.rises("march"),
    "happens": _happens,
    "more_points": _gains_points,
    "the_score": lambda c: c.good.win > c.bad.win and c.good.points < c.bad.points + 0.01,
}


def _spots():
    for preset, deals in DEALS.items():
        yield from sensible_spots(preset, deals)
    yield from sensible_spots("standard", 3, **HOUSE_RULES)


def _in_the_lessons():
    for exercises in CONVENTION_LESSONS.values():
        yield from (jucker.sample_games(one.view(), 1, seed=0)[0] for one in exercises.values())


@pytest.fixture(scope="module")
def cases():
    """By kind. Reasons that a more telling one would hide are checked too."""
    found = defaultdict(list)
    common = list(_spots())
    for game in (*common, *RARE, *_in_the_lessons()):
        analysis = analyse(game.view(), Effort(120, 120) if game in common else Effort(1000, 1000))
        prices, explainer, given = analysis.prices, Explainer(analysis), []
        for one in prices:
            pairs = [(prices[0], one)]
            if one.close and not one.dominated and len(prices) > 1:
                pairs = [(one, other) for other in explainer.alternatives(one)]
            for pair, words in zip(pairs, explainer.sentences(one), strict=False):
                given += [] if one.close and one.dominated else [Case(game, analysis, *pair, words)]
        for better, worse in combinations(prices, 2):
            two = Comparison(analysis, better, worse)
            told = [*reasons_for(two), *score.remarks(two)] if better.win > worse.win else []
            told += score.stakes(two) if better.close else []
            if worse.close and better.canonical != worse.canonical:
                told += closeness.causes(two)
            given += [Case(game, analysis, better, worse, words) for words in told]
        if (
            len({(one.win, one.points) for one in prices}) == 1 < len(prices)
            and prices[0].action.card
        ):
            told = nothing_at_stake.why_all_alike(Comparison(analysis, *prices[:2]))
            given += [Case(game, analysis, *prices[:2], words) for words in told]
        for case in given:
            near = case.args.get("near")
            for one in (case, case.part(near)) if near else (case,):
                found[_kind(one.words)].append(one)
    return found


def test_every_kind_of_reason_has_a_claim():
    kinds = {
        key.removeprefix("why.") for key in catalogue("en") if key.startswith(("why.", "cause."))
    }
    assert {kind.removesuffix("_one") for kind in kinds} == set(CLAIMS)


@pytest.mark.parametrize("kind", CLAIMS)
def test_the_claim_is_true(cases, kind):
    met = cases[kind]
    assert met, "no position has this reason"
    for case in met[:: -(-len(met) // CHECKED_OF_EACH)]:
        assert CLAIMS[kind](case), (say(case.words), case.view)
    for case in met:
        is_sentence = {say(case.words, language).endswith(".") for language in ("en", "nb")}
        assert is_sentence == {not kind.startswith("cause.")}


def test_only_a_sentence_that_checks_the_own_hand_calls_a_card_the_highest():
    told = {
        key: text for key, text in catalogue("en").items() if key.startswith(("why.", "cause."))
    }
    highest = {key for key, text in told.items() if "highest" in text or "the top of" in text}
    assert highest == {"why.keeps_stopper", "why.gives_ace"}


def test_a_closing_clause_does_not_go_over_the_trick_again(cases):
    of_the_trick = {"cause.both_win", "cause.same_trick", "cause.trick_won_anyway"}
    for case in cases["slight_edge"]:
        reason, cause = case.args["reason"].code, case.args["cause"].code
        assert cause not in of_the_trick
        assert (reason, cause) != ("why.sure_trump_waits", "cause.sure_whenever")


def _codes(game, better, worse):
    analysis = analyse(game.view(), Effort(300, 300))
    prices = {one.action: one for one in analysis.prices}
    return {_kind(one) for one in reasons_for(Comparison(analysis, prices[better], prices[worse]))}


def test_what_is_as_true_of_the_worse_card_is_no_reason():
    game = after(stacked("", "KD AS QS AH TH", kitty="TD", preset="two-player"), "pass, call D")
    codes = _codes(game, "discard TH", "discard QS")
    assert "keeps_likelier" in codes
    assert "keeps_second" not in codes


def test_an_opponent_who_failed_to_trump_a_suit_is_not_feared_in_it():
    game = after(
        stacked("AS 9S 9C TD QD", "KD AD TC QC KC", kitty="9H", preset="two-player"),
        "call H, discard KC, play AS, play TC",
    )
    assert "opponent_may_trump" not in _codes(game, "play 9C", "play 9S")


def test_a_trump_that_the_partner_picked_up_is_no_opponents():
    game = stacked("JH JD KH 9C TC", "9H TH", "", "QH 9S", kitty="AH", dealer=2)
    game = after(game, "pass, call H")
    game = game.act(game.legal[0])
    analysis = analyse(game.view(), Effort(20, 20))._replace(view=game.view(0))
    comparison = Comparison(analysis, *analysis.prices[:2])
    assert comparison.is_safe("KH")
    assert not comparison.is_safe("TC")
