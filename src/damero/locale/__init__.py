"""Words: which language is spoken, and how a key is worded in it.

A language is a folder here, named for its code. Each module in it holds `WORDS`, the sentences of
one topic by their keys, and its `puzzles` folder has one such module for each puzzle.
"""

from damero.locale.choice import current, known, languages, own_name, speaking
from damero.locale.topics import catalogue, names_in, template, verbs_in
from damero.locale.wording import described, on_the_page, say

__all__ = [
    "catalogue",
    "current",
    "described",
    "known",
    "languages",
    "names_in",
    "on_the_page",
    "own_name",
    "say",
    "speaking",
    "template",
    "verbs_in",
]
