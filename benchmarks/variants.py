"""Prints the variants' table of docs/engine.md. Give it a folder, to keep its progress in."""

import sys
from pathlib import Path

from matches import points_a_deal
from strength import arena, share_won

from jucker.game.presets import PRESETS

SEED = 1_414_213
"""Used for neither training nor tuning."""
MATCHES = (("expert", "club", 600), ("master", "pimc:20", 120))
LONGER = {"three-player": 7}
"""Its margins are small, so it has this many times the games, and a seed of its own."""
HOUSE_RULES = ("deck=28", "no_trump", "going_under", "farmers_hand", "defend_alone=always")


def main(folder: Path, *presets: str) -> None:
    folder.mkdir(exist_ok=True)
    rows = [(preset, ()) for preset in PRESETS] + [("standard", HOUSE_RULES)]
    for number, (preset, options) in enumerate(rows):
        if presets and preset not in presets:
            continue
        cells = [f"`{preset}`" + (", with house rules" if options else "")]
        for a, b, games in MATCHES:
            flags = ["--checkpoint", str(folder / f"{number}-{a}.jsonl"), "--preset", preset]
            times = LONGER.get(preset, 1)
            seed = SEED * times + number
            result = arena(a, b, games * times, seed, *flags, *(f"-o{each}" for each in options))
            cells += [share_won(result), points_a_deal(result)]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
