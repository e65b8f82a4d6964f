"""Plays what `jucker arena` asks for, with its progress and its files."""

import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from jucker.arena.checkpoint import Checkpoint, open_checkpoint
from jucker.arena.duplicate import Match, SetResult
from jucker.arena.parallel import play_sets
from jucker.arena.records import open_records
from jucker.arena.round_robin import RoundRobin, RoundRobinReport
from jucker.arena.statistics import Report, report
from jucker.cli.common import complain, system_language
from jucker.cli.progress import progress
from jucker.text import message, printable, say


@dataclass(frozen=True)
class ArenaRun:
    games: int
    workers: int | None
    scheduler: str | None
    records: Path | None

    def match(self, match: Match, checkpoint: Path | None) -> Report:
        sets = math.ceil(self.games / match.rules.sides)
        if checkpoint is None:
            return report(self._play([match], sets))
        with open_checkpoint(checkpoint, match) as saved:
            try:
                return report(self._play([saved.match], sets, saved)[:sets])
            except KeyboardInterrupt:
                path, done = printable(checkpoint, 300), len(saved.results) * match.rules.sides
                complain(say(message("arena.stopped", games=done, path=path), system_language()))
                raise

    def round_robin(self, tournament: RoundRobin) -> RoundRobinReport:
        return tournament.report(self._play(tournament.matches, tournament.sets_for(self.games)))

    def _play(
        self, matches: Sequence[Match], sets: int, saved: Checkpoint | None = None
    ) -> list[SetResult]:
        """All the results, beginning with those already in the checkpoint."""
        results = list(saved.results) if saved else []
        sets_done = len(results) if saved and saved.begun else None
        numbers = range(min(len(results), sets), sets)
        games_a_set = len(matches) * matches[0].rules.sides
        with (
            open_records(self.records, matches[0], sets_done) as record,
            progress(say(message("arena.games"), system_language()), sets * games_a_set) as add,
            closing(play_sets(matches, numbers, self.workers, self.scheduler)) as played,
        ):
            add(numbers.start * games_a_set)
            for result in played:
                # In this order, the two files can be resumed together wherever the run stops.
                if saved:
                    saved.begin()
                record(result)
                results.append(result._replace(records=()))
                if saved:
                    saved.add(results[-1])
                add(result.games)
        return results
