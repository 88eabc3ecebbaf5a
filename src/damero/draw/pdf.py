"""Pictures as the pages of a PDF, in vectors. A pixel of a picture is a point on the page."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from typing import Any, BinaryIO

from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from damero.draw import typeface
from damero.draw.shapes import Disc, Label, Outline, Picture, Pixels, Point

_ROUND_JOIN = 1
_KEPT_SHAPES = 2**14  # more than the largest board has


def pages(pictures: Iterable[Picture], file: BinaryIO, subject: str = "") -> None:
    """Write a PDF with a page for each picture."""
    # An invariant file has no date in it, so that the same pictures give the same bytes.
    first_font: Any = font()  # ReportLab's stubs take this name for a number
    canvas = Canvas(file, invariant=True, pageCompression=True, initialFontName=first_font)
    canvas.setCreator("damero")
    canvas.setAuthor("")
    canvas.setSubject(subject)
    label = lru_cache(_KEPT_SHAPES)(partial(_label, canvas))
    for number, picture in enumerate(pictures):
        if number == 0:
            canvas.setTitle(picture.title)
        canvas.setPageSize((picture.width, picture.height))
        canvas.translate(0, picture.height)  # so that heights are just the picture's, negated
        canvas.setLineJoin(_ROUND_JOIN)
        codes: list[str] = []
        for shape in picture.shapes:
            if isinstance(shape, Outline):
                codes.append(_outline(tuple(shape.points), *shape[1:]))
            elif isinstance(shape, Disc):
                codes.append(_disc(shape))
            elif isinstance(shape, Label):
                codes.append(label(shape))
            else:
                canvas.addLiteral("\n".join(codes))
                codes.clear()
                _draw_pixels(canvas, shape)
        canvas.addLiteral("\n".join(codes))
        canvas.showPage()
    # Compressed pages are left as bytes, since ReportLab is slow to spell them out in ASCII.
    usual, rl_config.useA85 = rl_config.useA85, 0
    try:
        canvas.save()
    finally:
        rl_config.useA85 = usual


@cache
def font() -> str:
    """The name of the bundled font, which ReportLab is told of just once."""
    name = "damero-DejaVuSans"
    pdfmetrics.registerFont(TTFont(name, str(typeface.FILE)))
    return name


# Slides have nearly the same shapes on every page, so each shape's operators are written once.


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.4f}" for part in bytes.fromhex(colour[1:]))


def _path(points: Iterable[Point]) -> list[str]:
    return [f"{x:.2f} {-y:.2f}" for x, y in points]


@lru_cache(_KEPT_SHAPES)
def _outline(
    points: tuple[Point, ...], fill: str | None, stroke: str | None, width: float, closed: bool
) -> str:
    first, *later = _path(points)
    inks = [f"{_rgb(fill)} rg"] if fill else []
    inks += [f"{_rgb(stroke)} RG {width:.2f} w"] if stroke else []
    paint = {(True, True): "B*", (True, False): "f*", (False, True): "S", (False, False): "n"}
    path = [f"{first} m", *(f"{point} l" for point in later), *["h"] * closed]
    return " ".join([*inks, *path, paint[bool(fill), bool(stroke)]])


@lru_cache(_KEPT_SHAPES)
def _disc(disc: Disc) -> str:
    """A disc is a thick line of next to no length, with round ends."""
    x, y = disc.centre
    start, end = _path([(x, y), (x + 0.02, y)])
    return f"q {_rgb(disc.fill)} RG {2 * disc.radius:.2f} w 1 J {start} m {end} l S Q"


def _label(canvas: Canvas, label: Label) -> str:
    (x, y), text = label.baseline, typeface.drawn(label.text)
    if not label.is_flush_left:
        x -= pdfmetrics.stringWidth(text, font(), label.size) / 2
    written = canvas.beginText(x, -y)
    written.setFont(font(), label.size)
    written.textOut(text)
    return f"{_rgb(label.colour)} rg {written.getCode()}"


def _draw_pixels(canvas: Canvas, pixels: Pixels) -> None:
    x, y = pixels.corner
    width, height = pixels.size
    canvas.drawImage(ImageReader(Image.fromarray(pixels.colours)), x, -y - height, width, height)
