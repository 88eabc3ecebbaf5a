"""The page's host when Python runs in the browser itself. `hosted/worker.js` calls this."""

import json
import sys
from typing import Any

from damero import locale, registry
from damero.model.budget import Watcher, watched_by
from damero.model.notes import Note
from damero.web import handler
from damero.web.handler import Reply, Trouble
from damero.web.position import Position, positions_of
from damero.web.setup import setup
from damero.web.statuses import STATUSES

_MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "svg": "image/svg+xml"}
# The codes of the notes that say that a job was too large, where an installed damero may manage.
_TOO_LARGE = ("timeout", "memory", "needs-solver")


class _Unwarned(Watcher):
    def warn(self, note: Note) -> None:
        """The warnings say how to install an engine, which no browser can."""


def warm_up() -> None:
    """Import what a click needs, so that the first one does not wait for it."""
    for spoken in locale.languages():
        with locale.speaking(spoken):
            setup()
    for puzzle in registry.PUZZLES:
        for kind in positions_of(puzzle):
            _make_a_move(puzzle, kind)


def _make_a_move(puzzle: str, kind: type[Position]) -> None:
    tab = kind.tab
    move = {"move": tab.typing.move if tab.typing else tab.click, "cell": [1, 1], "value": "1"}
    played = handler.handle(puzzle, "play", {**kind({}).as_fields(), **move})
    handler.handle(puzzle, "view", json.loads(played.content).get("position", {}))


def answer(puzzle: str, action: str, body: str, spoken: str) -> tuple[bytes, int, str]:
    """The content, HTTP status and media type that the server would give for this JSON body."""
    with locale.speaking(spoken), watched_by(_Unwarned()):
        reply = _with_advice(handler.handle(puzzle, action, json.loads(body)))
    media_type = _MEDIA_TYPES.get(reply.format, "application/octet-stream")
    return reply.content, STATUSES[reply.trouble].value, media_type


def _with_advice(reply: Reply) -> Reply:
    """The same reply, but where a job was too large it says that installing damero helps."""
    if reply.trouble is Trouble.MISHAP:  # here that is nearly always a lack of memory
        print(reply.content.decode(), file=sys.stderr)  # the cause goes to the browser's console
        return handler.refusal(Note("internal.in-browser"), Trouble.MISHAP)
    mentions_one = any(f'"{code}"'.encode() in reply.content for code in _TOO_LARGE)
    if reply.format != "json" or not mentions_one:
        return reply
    advised = json.loads(reply.content, object_hook=_advised)
    return reply._replace(content=json.dumps(advised).encode())


def _advised(fields: dict[str, Any]) -> dict[str, Any]:
    if fields.get("code") in _TOO_LARGE and "message" in fields:
        fields["message"] = locale.say("site.install-it", sentence=fields["message"])
    return fields
