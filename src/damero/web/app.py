"""The routes, and the guards that keep other sites and oversized requests out."""

import asyncio
import io
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from damero import language
from damero.core import limits
from damero.core.budget import Watcher, watched_by
from damero.core.notes import InputError, Note, unforeseen
from damero.formats import write, write_json
from damero.web import actions, play

_STATIC = Path(__file__).with_name("static")
_TYPES = {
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
_WATCH_SECONDS = 0.05


class _Refusal(InputError):
    status = 400


class _Caller(Watcher):
    gone = False

    def cancelled(self) -> bool:
        return self.gone


def _refusal(status: int, key: str, **values: object) -> _Refusal:
    refusal = _Refusal(key, **values)
    refusal.status = status
    return refusal


def _reply(content: str | bytes, kind: str = "json", status: int = 200) -> Response:
    return Response(content, status, _HEADERS, _TYPES[kind])


def _json(value: object, status: int = 200) -> Response:
    return _reply("".join(write_json.encode(value)), status=status)


def _error(reason: Note, status: int) -> Response:
    return _json({"status": "error", "code": reason.code, "message": reason.message}, status)


def _require_own_site(request: Request) -> None:
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    if not _OWN_HOST.fullmatch(host):
        raise _refusal(403, "foreign-site")
    elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if request.method == "POST" and (elsewhere or origin not in (None, f"http://{host}")):
        raise _refusal(403, "foreign-site")


async def _body(request: Request) -> dict[str, Any]:
    if request.headers.get("content-type", "").partition(";")[0].strip() != _TYPES["json"]:
        raise _refusal(415, "bad-request")
    data = b""
    async for chunk in request.stream():
        data += chunk
        if len(data) > limits.PAGE_BYTES.most:
            raise _refusal(413, "limit.page-body", most=limits.PAGE_BYTES.most)
    try:
        body = json.loads(data)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise InputError("bad-request")
    return body


def _download(body: dict[str, Any], position: play.Position) -> Response:
    kind, file = body.get("format"), io.BytesIO()
    if kind not in ("svg", "png", "csv"):
        raise InputError("bad-request.field", name="format")
    write.dump(position.report(), kind, file)
    return _reply(file.getvalue(), kind)


class _Site:
    def __init__(self) -> None:
        self.files = {file.name: file.read_bytes() for file in _STATIC.glob("*.*")}
        self.searches = 0

    async def respond(self, request: Request) -> Response:
        with language.speaking(
            language.known(request.query_params.get("lang", "")) or language.current()
        ):
            try:
                _require_own_site(request)
                path = request.path_params["path"] or "index.html"
                return (
                    await self.post(request, path) if request.method == "POST" else self.get(path)
                )
            except InputError as error:
                return _error(error.reason, getattr(error, "status", 400))
            except ClientDisconnect:
                return _json({}, 400)
            except Exception as error:
                return _error(unforeseen(error), 500)

    def get(self, path: str) -> Response:
        if path == "api/setup":
            return _json(actions.setup())
        if path not in self.files:
            raise _refusal(404, "no-route")
        return _reply(self.files[path], path.rpartition(".")[2])

    async def post(self, request: Request, path: str) -> Response:
        puzzle, _, name = path.removeprefix("api/").partition("/")
        action = actions.of(puzzle).get(name)
        if (
            not path.startswith("api/")
            or puzzle not in play.PUZZLES
            or not (action or name in ("view", "download"))
        ):
            raise _refusal(404, "no-route")
        body = await _body(request)
        position = play.PUZZLES[puzzle](body)
        if name == "view":
            return _json(position.view())
        work = (
            (lambda: _json(action(position, body))) if action else lambda: _download(body, position)
        )
        return await self.search(request, work)

    async def search(self, request: Request, work: Callable[[], Response]) -> Response:
        """Work on another thread, and give up if the caller hangs up."""
        if self.searches >= limits.PAGE_SEARCHES.most:
            raise _refusal(429, "too-busy")
        self.searches, caller = self.searches + 1, _Caller()
        with watched_by(caller):
            task = asyncio.ensure_future(run_in_threadpool(work))
        try:
            while not (await asyncio.wait([task], timeout=_WATCH_SECONDS))[0]:
                caller.gone = caller.gone or await request.is_disconnected()
            return task.result()
        finally:
            self.searches, caller.gone = self.searches - 1, True


def application() -> Starlette:
    return Starlette(routes=[Route("/{path:path}", _Site().respond, methods=["GET", "POST"])])
