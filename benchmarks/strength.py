"""Prints the strength table of docs/figures.md. The bots were tuned on seeds below 1000."""

import json
import subprocess
import sys

from jucker.game.presets import PRESETS

SEED = 314159
GAMES = 2400
PAIRS = (("club", "random"), ("club", "novice"), ("novice", "random"))


def cell(preset: str, a: str, b: str) -> str:
    flags = ["--preset", preset, "--games", str(GAMES), "--seed", str(SEED), "--json"]
    command = [sys.executable, "-m", "jucker", "arena", a, b, *flags]
    result = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    low, high = result["win_rate_ci95"]
    unfinished = f", {result['unfinished']} unfinished" if result["unfinished"] else ""
    return f"{100 * result['win_rate']:.1f}% ({100 * low:.1f} to {100 * high:.1f}){unfinished}"


def main() -> None:
    print("| Preset |", " | ".join(f"`{a}` against `{b}`" for a, b in PAIRS), "|")
    print("|---" * (1 + len(PAIRS)) + "|")
    for preset in PRESETS:
        print(f"| `{preset}` |", " | ".join(cell(preset, *pair) for pair in PAIRS), "|", flush=True)


if __name__ == "__main__":
    main()
