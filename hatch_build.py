"""Compile the sentences whenever a wheel is built, an editable one included."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileSentences(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "src")))
        from damero.locale import sync

        sync.compile_all()
        build_data["artifacts"].append("*.mo")  # which git ignores, and so hatch would too
