"""`damero serve`."""

from typing import Any

from damero.cli.commands import flag, option
from damero.cli.grammar import Command


def _serve(port: Any, no_browser: bool) -> None:
    from damero.web import server

    server.serve(port=port, browser=not no_browser)


serve = Command(
    "serve",
    callback=_serve,
    params=[option("--port"), flag("--no-browser")],
    examples=["serve", "serve --port 8000 --no-browser"],
)
