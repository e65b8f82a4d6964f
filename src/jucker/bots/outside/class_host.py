"""The process in which a Python class plays. Its arguments are the class's spec and a seed.

It speaks bot lines, after one line that says whether the class loaded. A fault is sent as a code,
so that the parent can word it in the reader's language.
"""

import json
import sys
from typing import BinaryIO

from jucker.bots.outside.class_bot import ClassBot
from jucker.errors import JuckerError
from jucker.formats.bot_request import read_request
from jucker.workers.supervision import take_standard_streams


def send(answers: BinaryIO, answer: object) -> None:
    answers.write(f"{json.dumps(answer)}\n".encode())
    answers.flush()


def _serve(spec: str, seed: int | None) -> None:
    requests, answers = take_standard_streams()
    try:
        bot = ClassBot(spec, seed)
        send(answers, {})
        for line in requests:
            send(answers, {"action": bot.answer(read_request(line))})
    except JuckerError as error:
        details = {key: str(value) for key, value in error.message.args.items()}
        send(answers, {"fault": {"code": error.code, "details": details}})
        requests.read()  # The parent can find the bot's own children only while this lives.


if __name__ == "__main__":
    _, spec, seed = sys.argv
    del sys.argv[1:]  # A bot's file may read flags of its own as it loads.
    _serve(spec, json.loads(seed))
