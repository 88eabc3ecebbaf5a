"""Pictures as the pages of a PDF, in vectors. A pixel of a picture is a point on the page."""

from collections.abc import Iterable
from functools import cache
from typing import Any, BinaryIO

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from damero.draw import typeface
from damero.draw.shapes import Disc, Label, Outline, Picture, Pixels

_ROUND_JOIN = 1


def pages(pictures: Iterable[Picture], file: BinaryIO, subject: str = "") -> None:
    """Write a PDF with a page for each picture."""
    # An invariant file has no date in it, so that the same pictures give the same bytes.
    first_font: Any = font()  # ReportLab's stubs take this name for a number
    canvas = Canvas(file, invariant=True, pageCompression=True, initialFontName=first_font)
    canvas.setCreator("damero")
    canvas.setAuthor("")
    canvas.setSubject(subject)
    for number, picture in enumerate(pictures):
        if number == 0:
            canvas.setTitle(picture.title)
        canvas.setPageSize((picture.width, picture.height))
        canvas.translate(0, picture.height)  # so that heights are just the picture's, negated
        canvas.setLineJoin(_ROUND_JOIN)
        for shape in picture.shapes:
            if isinstance(shape, Outline):
                _draw_outline(canvas, shape)
            elif isinstance(shape, Disc):
                _draw_disc(canvas, shape)
            elif isinstance(shape, Label):
                _draw_label(canvas, shape)
            else:
                _draw_pixels(canvas, shape)
        canvas.showPage()
    canvas.save()


@cache
def font() -> str:
    """The name of the bundled font, which ReportLab is told of just once."""
    name = "damero-DejaVuSans"
    pdfmetrics.registerFont(TTFont(name, str(typeface.FILE)))
    return name


def _draw_outline(canvas: Canvas, outline: Outline) -> None:
    path = canvas.beginPath()
    (x, y), *later = outline.points
    path.moveTo(x, -y)
    for x, y in later:
        path.lineTo(x, -y)
    if outline.closed:
        path.close()
    if outline.fill:
        canvas.setFillColor(outline.fill)
    if outline.stroke:
        canvas.setStrokeColor(outline.stroke)
        canvas.setLineWidth(outline.width)
    canvas.drawPath(path, stroke=bool(outline.stroke), fill=bool(outline.fill))


def _draw_disc(canvas: Canvas, disc: Disc) -> None:
    x, y = disc.centre
    canvas.setFillColor(disc.fill)
    canvas.circle(x, -y, disc.radius, stroke=False, fill=True)


def _draw_label(canvas: Canvas, label: Label) -> None:
    x, y = label.baseline
    canvas.setFillColor(label.colour)
    canvas.setFont(font(), label.size)
    draw = canvas.drawString if label.is_flush_left else canvas.drawCentredString
    draw(x, -y, typeface.drawn(label.text))


def _draw_pixels(canvas: Canvas, pixels: Pixels) -> None:
    x, y = pixels.corner
    width, height = pixels.size
    canvas.drawImage(ImageReader(Image.fromarray(pixels.colours)), x, -y - height, width, height)
