"""The page's host when Python runs in the browser itself. `hosted/worker.js` calls this."""

import json
import sys
from http import HTTPStatus

from damero import locale, registry
from damero.model.budget import Watcher, watched_by
from damero.model.notes import Note
from damero.web import handler
from damero.web.setup import setup
from damero.web.tab import tabs_of


class _Unwarned(Watcher):
    def warn(self, note: Note) -> None:
        """Drop a warning. Warnings say how to install an engine, which no browser can."""


def warm_up() -> None:
    """Import what a click needs, so that the first one does not wait for it."""
    for spoken in locale.languages():
        with locale.speaking(spoken):
            setup()
    for puzzle in registry.PUZZLES:
        for tab in tabs_of(puzzle):
            move = tab.layout.typing.move if tab.layout.typing else tab.layout.click
            body = {"move": move, "cell": [1, 1], "value": "1"}
            handler.handle(puzzle, "play", {**tab.opening().as_fields(), **body})


def answer(puzzle: str, action: str, body: str, spoken: str) -> tuple[bytes, int, str]:
    """The content, HTTP status and media type that the server would give for this JSON body."""
    # The twins `on-site.KEY` say of a job that is too large that an installed damero may manage it.
    with locale.speaking(spoken), locale.preferring("on-site"), watched_by(_Unwarned()):
        reply = handler.handle(puzzle, action, json.loads(body))
        if reply.status == HTTPStatus.INTERNAL_SERVER_ERROR:  # nearly always a lack of memory
            print(reply.content.decode(), file=sys.stderr)  # the cause goes to the console
            reply = handler.failure(Note("internal.in-browser"))
    return reply.content, reply.status.value, reply.media_type
