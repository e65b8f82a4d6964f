"""One game at the prompt, from a keyboard or a pipe."""

import asyncio
import sys
import time
from concurrent.futures import wait
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from jucker.background.searcher import BackgroundSearcher
from jucker.bots.lineup import SOLO_SEAT, Bots, BotTurn, bot_turn
from jucker.bots.outside.roster import Roster
from jucker.coach.advice_text import advice_lines
from jucker.errors import JuckerError
from jucker.formats.files import read_lines, standard_input, write_file
from jucker.formats.record import write_record
from jucker.formats.typed.words import meanings
from jucker.game.actions import Action
from jucker.game.game import Game
from jucker.game.view import View
from jucker.narration.deal_numbers import deal_label
from jucker.narration.events import events_between
from jucker.narration.names import names_for
from jucker.narration.results import announce_ending
from jucker.narration.rulebook import goal
from jucker.terminal.questions import Question, alone_question, suit_question, usual_question
from jucker.terminal.screen import Screen
from jucker.text import Message, message, printable

MAX_REFUSALS = 1000
"""Bad lines in a row. It ends a pipe that keeps repeating one."""
_PAUSE_SECONDS = 0.5
_RESULT_PAUSE_SECONDS = 2.0


class _QuitError(Exception):
    """The player quit, or the input ended."""


class Session:
    def __init__(
        self, game: Game, bots: Bots, roster: Roster, language: str, save: Path | None, fast: bool
    ) -> None:
        self._game, self._bots, self._save, self._language = game, bots, save, language
        self._names = names_for(game.rules, SOLO_SEAT)
        self._screen = Screen(language, self._names)
        self._at_keyboard = sys.stdin is not None and sys.stdin.isatty()
        self._paced = self._at_keyboard and not fast
        self._piped = None if self._at_keyboard else read_lines(standard_input())
        on_compiling = partial(self._notify, message("game.compiling"))
        self._searcher = BackgroundSearcher(filter(None, bots), roster, on_compiling)

    def run(self) -> None:
        self._write_record(self._game)
        rules = self._game.rules
        self._screen.tell(message("terminal.welcome", preset=rules.preset), "bold")
        self._screen.tell(goal(rules))
        self._screen.tell(message("terminal.hint"))
        if self._at_keyboard:
            with suppress(ImportError):  # Line editing for `input`. Windows has its own.
                import_module("readline")
        try:
            with closing(self._searcher):
                self._retell_deal()
                while not (ending := announce_ending(self._game, self._names)):
                    self._step()
            self._screen.console.print()
            self._screen.tell(ending, "bold reverse")
        except (_QuitError, KeyboardInterrupt):
            self._screen.console.print()
            self._screen.tell(message("terminal.left"))
            if not self._save:
                self._screen.tell(message("terminal.not_saved"))
        if self._save:
            self._screen.tell(message("terminal.saved", path=printable(self._save, 300)))

    def _retell_deal(self) -> None:
        """A resumed game starts with what has happened in its deal so far."""
        deal = self._game.current
        if deal is None or not deal.legal:
            return
        before = self._game.before_current_deal()
        self._show(before, game := before.deal_as(deal.layout))
        for _, action in deal.history:
            self._show(game, game := game.act(action))

    def _step(self) -> None:
        before = self._game
        if before.turn is None:
            after = before.deal()
        elif turn := bot_turn(before, self._bots):
            after = before.act(self._bot_action(turn))
        else:
            after = before.act(self._players_action())
        self._write_record(after)
        self._game = after
        self._show(before, after)

    def _bot_action(self, turn: BotTurn) -> Action:
        move = self._searcher.submit_move(turn)
        self._pause(_PAUSE_SECONDS)
        while not move.done():
            wait([move], 0.1)  # On Windows, Ctrl+C cannot interrupt a wait.
        return move.result()

    def _notify(self, notice: Message) -> None:
        """Prints what depends on timing to stderr, so that a seed gives the same stdout."""
        print(self._screen.words(notice), file=sys.stderr, flush=True)

    def _show(self, before: Game, after: Game) -> None:
        if before.turn is None:
            self._screen.heading(deal_label(before.rules, before.results))
        for event in events_between(before, after, SOLO_SEAT):
            self._screen.event(event)
        if after.turn is None:
            self._screen.result(after.view(SOLO_SEAT))
            self._pause(_RESULT_PAUSE_SECONDS)

    def _players_action(self) -> Action:
        view = self._game.view(SOLO_SEAT)
        if not view.board.dealer_makes:
            return self._ask(usual_question(view))
        call = self._ask(suit_question(view))
        if call.suit and view.rules.partnerships:
            return self._ask(alone_question(view, call.suit))
        return call

    def _ask(self, question: Question) -> Action:
        view, choices, read = question
        self._screen.situation(view, choices)
        for _ in range(MAX_REFUSALS):
            line = self._read_line()
            match meanings(line):
                case ["QUIT"]:
                    raise _QuitError
                case ["HELP"]:
                    self._screen.tell(message("terminal.help"))
                case ["HINT"] if not view.hand:
                    self._screen.tell(message("game.no_blind_hint"))
                case ["HINT"]:
                    self._hint(view)
                case ["LAST"]:
                    self._screen.last_trick(view)
                case ["RULES"]:
                    self._screen.rules(view)
                    self._screen.situation(view, choices)
                case [] if len(view.legal) == 1:
                    return view.legal[0]
                case []:
                    self._screen.situation(view, choices)
                case _:
                    try:
                        return read(line)
                    except JuckerError as error:
                        self._screen.tell(error.message, "bold red")
        raise JuckerError("too_many_refusals", count=MAX_REFUSALS)

    def _hint(self, view: View) -> None:
        last_error = None
        while last_error in (None, "coach_waking"):
            try:
                advice = asyncio.run(self._searcher.hint(view))
            except JuckerError as error:
                if error.code != last_error:
                    self._notify(error.message)
                last_error = error.code
            else:
                self._screen.tell("\n".join(advice_lines(advice, self._language, in_words=True)))
                return

    def _read_line(self) -> str:
        if self._piped is None:
            try:
                return input("> ")
            except EOFError:
                raise _QuitError from None
            except UnicodeError:
                return ""
        _, line = next(self._piped, (0, None))
        if line is None:
            raise _QuitError
        self._screen.tell(f"> {printable(line.strip().lstrip(chr(0xFEFF)))}")
        return line

    def _write_record(self, game: Game) -> None:
        if self._save:
            write_file(self._save, write_record(game) + "\n")

    def _pause(self, seconds: float) -> None:
        if self._paced:
            time.sleep(seconds)
