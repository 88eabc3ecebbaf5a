"""Scenes as the page's script draws them. Each is sent as what has changed since the one before.

A *layer* says something of some cells: what each holds, its colour, or just that it is marked. A
change of one is a list of `[row, col, value]`, counted from 1, with null where a cell has left it.
"""

import json
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from damero.draw.scene import Scene, contents
from damero.files.write.to_json import Encoded
from damero.model.cell import NO_CELLS, Cell, Notation, as_cells
from damero.web.tab import Total


class SceneDiffer:
    """The encoder of one board's scenes, which remembers the last that it was given."""

    def __init__(self, notation: Notation) -> None:
        self._notation = notation
        self._layers: dict[str, Mapping[Cell, object]] = {}
        self._whole: dict[str, object] = {}
        self._line = NO_CELLS

    def diff(
        self, scene: Scene, more: Mapping[str, Sequence[Cell]] = {}, totals: Sequence[Total] = ()
    ) -> Encoded:
        """What has changed since the last scene, as JSON. For the first, that is everything.

        `more` has the layers that only the page draws.
        """
        layers = _layers(scene) | {name: dict.fromkeys(more[name], True) for name in more}
        whole = {**self._frame(scene), "totals": _totals(scene, totals)}
        patch = {name: value for name, value in whole.items() if self._whole.get(name) != value}
        patch["layers"] = {
            name: _differences(self._layers.get(name, {}), layer)
            for name, layer in layers.items()
            if self._layers.get(name, {}) != layer
        }
        goes_on = np.array_equal(scene.line[: len(self._line)], self._line)
        kept = len(self._line) if goes_on else 0
        patch["line"] = {"keep": kept, "add": (scene.line[kept:] + 1).tolist()}
        self._layers, self._whole, self._line = layers, whole, scene.line
        return Encoded(json.dumps(patch, ensure_ascii=False))

    def _frame(self, scene: Scene) -> dict[str, object]:
        """A scene's size, labels and lines. The board itself may be just the `inner` part of it."""
        first, last = scene.board_corners()
        rows, cols = range(first.row, last.row + 1), range(first.col, last.col + 1)
        names = self._notation
        return {
            "inner": {"top": rows[0], "left": cols[0], "rows": len(rows), "cols": len(cols)},
            "rowNames": [names.row(n - rows[0]) if n in rows else "" for n in range(scene.rows)],
            "colNames": [names.col(n - cols[0]) if n in cols else "" for n in range(scene.cols)],
            "borders": _pairs(scene.borders),
            "links": _pairs(scene.links),
        }


def _layers(scene: Scene) -> dict[str, Mapping[Cell, object]]:
    arrays = {
        "blocked": scene.blocked,
        "given": scene.given,
        "shaded": scene.shaded,
        "dotted": scene.dotted,
        "outside": scene.outside,
        "absent": scene.absent,
    }
    return {
        "contents": contents(scene),
        "fills": dict(scene.fills),
        "tags": dict(scene.tags),
        "marked": dict.fromkeys(scene.marks, True),
        "faulty": dict.fromkeys(scene.faults, True),
        **{name: dict.fromkeys(as_cells(cells), True) for name, cells in arrays.items()},
    }


def _differences(before: Mapping[Cell, object], after: Mapping[Cell, object]) -> list[object]:
    changed = [(cell, None) for cell in before.keys() - after.keys()]
    return [
        [int(row) + 1, int(col) + 1, value]
        for (row, col), value in (*changed, *(after.items() - before.items()))
    ]


def _pairs(pairs: Iterable[tuple[Cell, Cell]]) -> list[list[int]]:
    return [[int(part) + 1 for cell in pair for part in cell] for pair in pairs]


def _totals(scene: Scene, totals: Sequence[Total]) -> list[dict[str, str]]:
    if totals:
        return [{"text": str(t.number), "state": t.state, "title": t.title.message} for t in totals]
    texts = scene.margins.every() if scene.margins else []
    return [{"text": text, "state": "wrong" if is_wrong else "right"} for text, is_wrong in texts]
