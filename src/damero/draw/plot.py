"""Plots. Matplotlib lays them out, and draws them as shapes, so that every painter can save one."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from damero.draw.shapes import BLUE, INK, PAPER, QUIET, RED, Label, Outline, Picture, Shape

_WIDTH, _HEIGHT = 640, 320
_POINTS_AN_INCH = 72  # so a point is one of the picture's pixels
_MARGINS = {"left": 0.13, "right": 0.69, "top": 0.89, "bottom": 0.15}  # the key is on the right
_STYLE = {
    "font.size": 11,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.edgecolor": QUIET,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 12,
    "grid.color": "#e3e6ec",
    "legend.frameon": False,
    "legend.fontsize": 10,
}
# Okabe and Ito's colours, each with a marker that tells it in black and white.
_PENS = [*zip([BLUE, RED, "#009e73", "#cc79a7", "#e69f00", INK, "#56b4e9"], "os^Dv<>", strict=True)]
_EVEN_SPREAD = 20  # sizes that differ by a greater factor get a logarithmic scale as well
_NAMED_SIZES = 12
_MOST_PLAIN = 10**7  # a larger number is written as 1e+08


class Sample(NamedTuple):
    """The median of what was measured at one size, and its quartiles. All are above 0."""

    size: float
    median: float
    quartiles: tuple[float, float]
    is_final: bool  # if not, the true value may be higher, and its marker is hollow


def by_size(
    series: Mapping[str, Sequence[Sample]], sizes: Mapping[float, str], heading: str, across: str
) -> Picture:
    """Named series on a logarithmic scale. `sizes` has their labels, and `across` names them."""
    with style.context(["default", _STYLE]):
        figure, axes = _blank(heading, across)
        for (name, samples), (colour, marker) in zip(series.items(), _PENS, strict=False):
            places, medians, quartiles, _ = zip(*samples, strict=True)
            axes.plot(places, medians, color=colour, marker=marker, label=name)
            axes.vlines(places, *zip(*quartiles, strict=True), color=colour)
            hollow = [(one.size, one.median) for one in samples if not one.is_final]
            for place in hollow:
                axes.plot(*place, color=colour, marker=marker, markerfacecolor=PAPER)
        axes.set_yscale("log")
        low, high = axes.get_ylim()
        axes.set_ylim(low / 3.2, high * 3.2)  # so that a power of ten is always in view
        axes.yaxis.set_major_formatter(FuncFormatter(_plainly))
        axes.yaxis.set_minor_formatter(NullFormatter())
        if max(sizes) > _EVEN_SPREAD * min(sizes):
            axes.set_xscale("log")
            axes.set_xticks([], minor=True)
        named = sorted(sizes)[:: -(-len(sizes) // _NAMED_SIZES)]
        axes.set_xticks(named, [sizes[size] for size in named])
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
        return _picture(figure, heading)


def staircase(points: Sequence[tuple[int, int]], heading: str, across: str) -> Picture:
    """A whole number that holds from each point until the next."""
    with style.context(["default", _STYLE]):
        figure, axes = _blank(heading, across)
        figure.subplots_adjust(right=0.95)
        axes.step(*zip(*points, strict=True), where="post", color=BLUE, linewidth=1.2)
        axes.plot(*points[-1], color=BLUE, marker="o")
        axes.update_datalim([(0, 0), (1, 1)])
        axes.autoscale_view()
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(6, integer=True))
            axis.set_major_formatter(FuncFormatter(_plainly))
        return _picture(figure, heading)


def _blank(heading: str, across: str) -> tuple[Figure, Axes]:
    figure = Figure((_WIDTH / _POINTS_AN_INCH, _HEIGHT / _POINTS_AN_INCH), _POINTS_AN_INCH)
    figure.subplots_adjust(**_MARGINS)
    return figure, figure.add_subplot(title=heading, xlabel=across)


def _plainly(number: float, _: object) -> str:
    return f"{number:.6f}".rstrip("0").rstrip(".") if number <= _MOST_PLAIN else f"{number:g}"


def _picture(figure: Figure, title: str) -> Picture:
    recorder = _Recorder()
    figure.draw(recorder)
    return Picture(_WIDTH, _HEIGHT, recorder.shapes, title)


class _Recorder(RendererBase):
    """A renderer that keeps what is drawn, as shapes. It can neither turn a text nor clip."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes: list[Shape] = []

    def get_canvas_width_height(self) -> tuple[float, float]:
        return _WIDTH, _HEIGHT

    def draw_path(
        self, gc: GraphicsContextBase, path: Path, transform: Any, face: Any = None
    ) -> None:
        fill = None if face is None else to_hex(face)
        stroke = to_hex(gc.get_rgb()) if gc.get_linewidth() else None
        for polygon in path.to_polygons(transform, closed_only=False):
            points = [(x, _HEIGHT - y) for x, y in polygon.tolist()]  # type: ignore[union-attr]
            self.shapes.append(Outline(points, fill, stroke, gc.get_linewidth(), bool(fill)))

    def draw_text(self, gc: Any, x: float, y: float, s: str, prop: Any, *_: Any, **__: Any) -> None:
        label = Label((x, 0), s, prop.get_size_in_points(), is_flush_left=True)
        self.shapes.append(label._replace(at=(x, y - label.baseline[1])))
