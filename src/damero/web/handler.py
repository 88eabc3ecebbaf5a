"""Answer the page's requests for any host: the server, or a Python in the browser."""

import io
from http import HTTPStatus
from typing import NamedTuple

from damero import locale, registry
from damero.files import write
from damero.files.report import Report, Status
from damero.files.write import to_json
from damero.model import limits
from damero.model.cell import NUMBERS, Notation
from damero.model.notes import InputError, Note, unforeseen
from damero.web import actions, fields, search
from damero.web.actions import Request
from damero.web.fields import Body
from damero.web.layout import ControlKind
from damero.web.tab import tab_for, tabs_of

JSON = "application/json"
MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "csv": "text/csv",
    "svg": "image/svg+xml",
    "png": "image/png",
}
_DOWNLOAD = "download"
_BYTES_A_PIXEL = 4  # in base64
_DOWNLOAD_FORMATS = ("svg", "png", "csv")


class Reply(NamedTuple):
    """What a host sends back."""

    content: bytes
    media_type: str = JSON
    status: HTTPStatus = HTTPStatus.OK


def handle(puzzle: str, action: str, body: Body) -> Reply:
    """Do one of a puzzle's actions on the position in `body`, in the current language.

    `docs/routes.md` describes each action. What goes wrong is a reply too, so this never raises.
    """
    with locale.preferring("on-page"):
        try:
            if not offers(puzzle, action):
                return refusal(Note("no-route"), HTTPStatus.NOT_FOUND)
            tab = tab_for(puzzle, body)
            request = Request(puzzle, tab, tab.position.parse(body), body)
            if action == _DOWNLOAD:
                return _download(request)
            return as_json(actions.answer(action, request), request.position.notation)
        except InputError as error:
            return refusal(error.reason)
        except Exception as error:
            return failure(unforeseen(error))


def offers(puzzle: str, action: str) -> bool:
    """Whether there is such a route."""
    return puzzle in registry.PUZZLES and (action == _DOWNLOAD or action in actions.names(puzzle))


def most_bytes(puzzle: str, action: str) -> int:
    """The limit on the request for an action that is offered."""
    controls = [control for tab in tabs_of(puzzle) for control in tab.layout.every_control()]
    if any(one.kind is ControlKind.PICTURE and one.name == action for one in controls):
        return limits.PAGE_BYTES.most + _BYTES_A_PIXEL * limits.PAGE_PIXELS.most
    return limits.PAGE_BYTES.most


def as_json(value: object, notation: Notation = NUMBERS) -> Reply:
    """The reply that holds a value."""
    return Reply("".join(to_json.encode(value, notation)).encode())


def refusal(reason: Note, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> Reply:
    """The reply to a request that is not answered."""
    reply = as_json({"status": Status.ERROR, "code": reason.code, "message": reason.message})
    return reply._replace(status=status)


def failure(reason: Note) -> Reply:
    """The reply when damero or the machine has failed."""
    return refusal(reason, HTTPStatus.INTERNAL_SERVER_ERROR)


def _download(request: Request) -> Reply:
    _, tab, position, body = request
    kind = body.get("format")
    if kind not in _DOWNLOAD_FORMATS:
        raise fields.bad_field("format")
    search.require_readable(position)
    view = tab.view(position, tab.faults(position))
    scene = view.picture or view.scene
    file = io.BytesIO()
    write.dump(Report(Status.SHOWN, position.notation, scene=scene, data=view.data), kind, file)
    return Reply(file.getvalue(), MEDIA_TYPES[kind])
