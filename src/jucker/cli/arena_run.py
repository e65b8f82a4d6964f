"""Plays what `jucker arena` asks for, with its progress and its files."""

import math
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from jucker.arena.checkpoint import open_checkpoint
from jucker.arena.duplicate import Match, SetResult
from jucker.arena.records import open_records
from jucker.arena.running import play_sets
from jucker.arena.statistics import Report, report
from jucker.cli.common import complain, system_language
from jucker.cli.progress import progress
from jucker.text import message, printable, say

if TYPE_CHECKING:
    from jucker.arena.round_robin import Outcome, RoundRobin


@dataclass(frozen=True)
class Run:
    games: int
    workers: int | None
    scheduler: str | None
    records: Path | None

    def match(self, match: Match, checkpoint: Path | None) -> Report:
        sets = math.ceil(self.games / match.rules.sides)
        if checkpoint is None:
            results: list[SetResult] = []
            self._play([match], 0, sets, results.append)
            return report(results)
        with open_checkpoint(checkpoint, match) as saved:
            try:
                self._play([saved.match], len(saved.results), sets, saved.add)
            except KeyboardInterrupt:
                path, done = printable(checkpoint, 300), len(saved.results) * match.rules.sides
                complain(say(message("arena.stopped", games=done, path=path), system_language()))
                raise
        return report(saved.results[:sets])

    def round_robin(self, tournament: "RoundRobin") -> "Outcome":
        results: list[SetResult] = []
        self._play(tournament.matches, 0, tournament.sets_for(self.games), results.append)
        return tournament.outcome(results)

    def _play(
        self, matches: Sequence[Match], done: int, sets: int, keep: Callable[[SetResult], None]
    ) -> None:
        label = say(message("arena.games"), system_language())
        games_a_set, numbers = len(matches) * matches[0].rules.sides, range(min(done, sets), sets)
        with (
            open_records(self.records, matches[0], done) as record,
            progress(label, sets * games_a_set) as add,
            closing(play_sets(matches, numbers, self.workers, self.scheduler)) as results,
        ):
            add(numbers.start * games_a_set)
            for result in results:
                record(result)
                keep(result._replace(records=()))
                add(result.games)
