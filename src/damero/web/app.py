"""The page over HTTP: the routes, and the guards that keep other sites and big requests out."""

import asyncio
import json
import re
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from damero import locale
from damero.backends import policy
from damero.model import limits
from damero.model.budget import Watcher, watched_by
from damero.model.notes import Note, unforeseen
from damero.web import handler
from damero.web.fields import Body
from damero.web.handler import Reply, Trouble
from damero.web.setup import setup
from damero.web.statuses import STATUSES

_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "csv": "text/csv",
    "svg": "image/svg+xml",
    "png": "image/png",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_ACTION_PATH = re.compile(r"api/(?P<puzzle>[^/]+)/(?P<action>[^/]+)")
_WATCH_SECONDS = 0.05


class _TurnedAway(Exception):
    """A request that never reaches the handler."""

    def __init__(self, status: HTTPStatus, reason: Note) -> None:
        self.status = status
        self.reason = reason


class _Caller(Watcher):
    has_left = False

    def cancelled(self) -> bool:
        return self.has_left


def _response(reply: Reply, status: HTTPStatus | None = None) -> Response:
    status = status or STATUSES[reply.trouble]
    return Response(reply.content, status.value, _HEADERS, _MEDIA_TYPES[reply.format])


def _require_own_site(request: Request) -> None:
    host = request.headers.get("host", "")
    is_foreign = not _OWN_HOST.fullmatch(host)
    if request.method == "POST":
        is_foreign = (
            is_foreign
            or request.headers.get("origin") not in (None, f"http://{host}")
            or request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        )
    if is_foreign:
        raise _TurnedAway(HTTPStatus.FORBIDDEN, Note("foreign-site"))


async def _body(request: Request, most: int) -> Body:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip()
    if media_type != _MEDIA_TYPES["json"]:
        raise _TurnedAway(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, Note("bad-request"))
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            reason = Note("limit.page-body", most=most)
            raise _TurnedAway(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)
    try:
        body = json.loads(data)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise _TurnedAway(HTTPStatus.BAD_REQUEST, Note("bad-request"))
    return body


class _Site:
    def __init__(self) -> None:
        self._files = {
            file.name: Reply(file.read_bytes(), file.suffix.removeprefix("."))
            for file in _STATIC.glob("*.*")
        }
        self._searches = 0

    async def respond(self, request: Request) -> Response:
        with locale.speaking(request.query_params.get("lang")):
            try:
                _require_own_site(request)
                path = request.path_params["path"] or "index.html"
                if request.method == "POST":
                    return _response(await self._post(request, path))
                return _response(self._get(path))
            except _TurnedAway as error:
                return _response(handler.refusal(error.reason), error.status)
            except ClientDisconnect:
                return _response(handler.refusal(Note("cancelled")))
            except Exception as error:
                return _response(handler.refusal(unforeseen(error), Trouble.MISHAP))

    def _get(self, path: str) -> Reply:
        if path == "api/setup":
            return handler.as_json(setup())
        if path not in self._files:
            raise _TurnedAway(HTTPStatus.NOT_FOUND, Note("no-route"))
        return self._files[path]

    async def _post(self, request: Request, path: str) -> Reply:
        route = _ACTION_PATH.fullmatch(path)
        if route is None or not handler.offers(route["puzzle"], route["action"]):
            raise _TurnedAway(HTTPStatus.NOT_FOUND, Note("no-route"))
        body = await _body(request, handler.most_bytes(route["puzzle"], route["action"]))

        def work() -> Reply:
            return handler.handle(route["puzzle"], route["action"], body)

        return await self._aside(request, work) if handler.may_be_slow(route["action"]) else work()

    async def _aside(self, request: Request, work: Callable[[], Reply]) -> Reply:
        """Work on another thread, and give up if the caller hangs up."""
        if self._searches >= limits.PAGE_SEARCHES.most:
            raise _TurnedAway(HTTPStatus.TOO_MANY_REQUESTS, Note("too-busy"))
        self._searches += 1
        caller = _Caller()
        with watched_by(caller), policy.serving():
            task = asyncio.ensure_future(run_in_threadpool(work))
        try:
            while not task.done():
                await asyncio.wait([task], timeout=_WATCH_SECONDS)
                if await request.is_disconnected():
                    caller.has_left = True
            return task.result()
        finally:
            self._searches -= 1
            caller.has_left = True


def application() -> Starlette:
    return Starlette(routes=[Route("/{path:path}", _Site().respond, methods=["GET", "POST"])])
