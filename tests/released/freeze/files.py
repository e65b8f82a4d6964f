"""The files that the commands write."""

import json

import numpy as np

from support.command import jucker_command


def write_json(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False) + "\n", encoding="utf-8")


def run(*arguments):
    done = jucker_command(*arguments, timeout=900)
    assert done.returncode == 0, done.stderr


def freeze_files(folder):
    match = ("--games", 6, "--seed", 1, "--workers", 1)
    run("arena", "club", "novice", *match, "--checkpoint", folder / "checkpoint.jsonl")


def freeze_training(folder, scratch):
    """A network is megabytes, so only its arrays' shapes are kept, and their single values."""
    run("train", scratch, "--network", "buck", "--further", "--deals", 400, "--workers", 1)
    described = {
        name: {
            key: {"type": array.dtype.str, "shape": array.shape}
            | ({} if array.ndim else {"value": array.item()})
            for key, array in np.load(scratch / name).items()
        }
        for name in ("buck.npz", "checkpoint.npz")
    }
    plan = json.loads((scratch / "plan.json").read_text(encoding="utf-8"))
    write_json(folder / "training.json", {"plan": plan, "files": described})
