"""Answer the page without knowing HTTP, so that any host can: a server, or a browser's Python."""

import io
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from damero import locale, registry
from damero.files import write
from damero.files.report import Report, Status
from damero.files.write import to_json
from damero.model import limits
from damero.model.cell import NUMBERS, Notation
from damero.model.notes import InputError, Note, unforeseen
from damero.web import actions, fields
from damero.web.fields import Body
from damero.web.position import Position, position_in, positions_of
from damero.web.tab import ControlKind

_DOWNLOAD = "download"
_BYTES_A_PIXEL = 4  # in base64
_DOWNLOAD_FORMATS = ("svg", "png", "csv")


class Trouble(Enum):
    NO_SUCH_ACTION = auto()
    BAD_REQUEST = auto()
    MISHAP = auto()  # a failure of damero or of the machine


class Reply(NamedTuple):
    content: bytes
    format: str = "json"  # as a file's extension
    trouble: Trouble | None = None  # if there is any, the content says what


def handle(puzzle: str, action: str, body: Body) -> Reply:
    """Do one of a puzzle's actions on the position in `body`, in the current language.

    `docs/page.md` describes each action. What goes wrong is a reply too, so this never raises.
    """
    with locale.on_the_page():
        try:
            if not offers(puzzle, action):
                return refusal(Note("no-route"), Trouble.NO_SUCH_ACTION)
            position = position_in(puzzle, body)
            if action == _DOWNLOAD:
                return _download(position, body)
            answer = actions.answer(action, actions.Asked(puzzle, position, body))
            return as_json(answer, position.notation)
        except InputError as error:
            return refusal(error.reason)
        except Exception as error:
            return refusal(unforeseen(error), Trouble.MISHAP)


def offers(puzzle: str, action: str) -> bool:
    return puzzle in registry.PUZZLES and (action == _DOWNLOAD or action in _actions_of(puzzle))


@cache
def _actions_of(puzzle: str) -> list[str]:
    return actions.names(puzzle)


def most_bytes(puzzle: str, action: str) -> int:
    """The limit on the request for an action that is offered."""
    controls = positions_of(puzzle)[0].tab.every_control()
    if any(one.kind is ControlKind.PICTURE and one.name == action for one in controls):
        return limits.PAGE_BYTES.most + _BYTES_A_PIXEL * limits.PAGE_PIXELS.most
    return limits.PAGE_BYTES.most


def may_be_slow(action: str) -> bool:
    """Whether a host should run it aside, where it can be cancelled. The others take no time."""
    return action not in actions.INSTANT


def as_json(value: object, notation: Notation = NUMBERS) -> Reply:
    return Reply("".join(to_json.encode(value, notation)).encode())


def refusal(reason: Note, trouble: Trouble = Trouble.BAD_REQUEST) -> Reply:
    reply = as_json({"status": Status.ERROR, "code": reason.code, "message": reason.message})
    return reply._replace(trouble=trouble)


def _download(position: Position, body: Body) -> Reply:
    kind = body.get("format")
    if kind not in _DOWNLOAD_FORMATS:
        raise fields.bad_field("format")
    file = io.BytesIO()
    write.dump(
        Report(Status.SHOWN, position.notation, scene=position.picture(), data=position.data()),
        kind,
        file,
    )
    return Reply(file.getvalue(), kind)
