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
from damero.web import actions, handler
from damero.web.fields import Body
from damero.web.handler import JSON, Reply
from damero.web.setup import setup

_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_ACTION_PATH = re.compile(r"api/(?P<puzzle>[^/]+)/(?P<action>[^/]+)")
_WATCH_SECONDS = 0.05


class _Refused(Exception):
    """A request that never reaches the handler."""

    def __init__(self, status: HTTPStatus, reason: Note) -> None:
        self.status = status
        self.reason = reason


class _Caller(Watcher):
    """The client of a search, which cancels it by hanging up."""

    has_left = False

    def cancelled(self) -> bool:
        return self.has_left


def _response(reply: Reply) -> Response:
    return Response(reply.content, reply.status.value, _HEADERS, reply.media_type)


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
        raise _Refused(HTTPStatus.FORBIDDEN, Note("foreign-site"))


async def _body(request: Request, most: int) -> Body:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip()
    if media_type != JSON:
        raise _Refused(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, Note("bad-request"))
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            reason = Note("limit.page-body", most=most)
            raise _Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)
    try:
        body = json.loads(data)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise _Refused(HTTPStatus.BAD_REQUEST, Note("bad-request"))
    return body


class _Site:
    """The page's files and routes."""

    def __init__(self) -> None:
        self._files = {
            file.name: Reply(file.read_bytes(), handler.MEDIA_TYPES[file.suffix[1:]])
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
            except _Refused as error:
                return _response(handler.refusal(error.reason, error.status))
            except ClientDisconnect:
                return _response(handler.refusal(Note("cancelled")))
            except Exception as error:
                return _response(handler.failure(unforeseen(error)))

    def _get(self, path: str) -> Reply:
        if path == "api/setup":
            return handler.as_json(setup())
        if path not in self._files:
            raise _Refused(HTTPStatus.NOT_FOUND, Note("no-route"))
        return self._files[path]

    async def _post(self, request: Request, path: str) -> Reply:
        route = _ACTION_PATH.fullmatch(path)
        if route is None or not handler.offers(route["puzzle"], route["action"]):
            raise _Refused(HTTPStatus.NOT_FOUND, Note("no-route"))
        body = await _body(request, handler.most_bytes(route["puzzle"], route["action"]))

        def work() -> Reply:
            return handler.handle(route["puzzle"], route["action"], body)

        if route["action"] in actions.INSTANT:
            return work()
        return await self._on_a_thread(request, work)

    async def _on_a_thread(self, request: Request, work: Callable[[], Reply]) -> Reply:
        """Work on another thread, and give up if the caller hangs up."""
        if self._searches >= limits.PAGE_SEARCHES.most:
            raise _Refused(HTTPStatus.TOO_MANY_REQUESTS, Note("too-busy"))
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
    """The page as an ASGI application."""
    return Starlette(routes=[Route("/{path:path}", _Site().respond, methods=["GET", "POST"])])
