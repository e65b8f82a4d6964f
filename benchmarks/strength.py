"""Prints the strength table of docs/figures.md. The bots were tuned on seeds below 1000."""

import json
import subprocess
import sys
from typing import Any

from jucker.game.presets import PRESETS

SEED = 314159
GAMES = 2400
PAIRS = (("club", "random"), ("club", "novice"), ("novice", "random"))


def arena(a: str, b: str, games: int, seed: int, *flags: str) -> dict[str, Any]:
    command = [sys.executable, "-m", "jucker", "arena", a, b, "--json", *flags]
    command += ["--games", str(games), "--seed", str(seed)]
    return json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))


def share_won(result: dict[str, Any]) -> str:
    low, high = result["win_rate_ci95"]
    unfinished = f", {result['unfinished']} unfinished" if result["unfinished"] else ""
    return f"{100 * result['win_rate']:.1f}% ({100 * low:.1f} to {100 * high:.1f}){unfinished}"


def main() -> None:
    print("| Preset |", " | ".join(f"`{a}` against `{b}`" for a, b in PAIRS), "|")
    print("|---" * (1 + len(PAIRS)) + "|")
    for preset in PRESETS:
        cells = (share_won(arena(a, b, GAMES, SEED, "--preset", preset)) for a, b in PAIRS)
        print(f"| `{preset}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
