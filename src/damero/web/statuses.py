"""The HTTP status of each kind of reply, which is the same from the server and in the browser."""

from http import HTTPStatus

from damero.web.handler import Trouble

STATUSES = {
    None: HTTPStatus.OK,
    Trouble.BAD_REQUEST: HTTPStatus.BAD_REQUEST,
    Trouble.NO_SUCH_ACTION: HTTPStatus.NOT_FOUND,
    Trouble.MISHAP: HTTPStatus.INTERNAL_SERVER_ERROR,
}
