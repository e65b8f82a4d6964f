"""Loads all that a first game needs, before the snapshot of Python's memory is taken.

It must keep no random number and no time, since every later start gets the same memory.
"""

import jucker.bots.club
import jucker.bots.novice
import jucker.browser.javascript  # noqa: F401
from jucker.text import catalogue

catalogue("en")
