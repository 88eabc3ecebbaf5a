"""A picture as PNG, and pictures as an animated GIF."""

from collections.abc import Sequence
from functools import cache
from typing import BinaryIO

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from damero.draw import typeface
from damero.draw.shapes import PAPER, Disc, Label, Outline, Picture, Pixels, Point

_SHARP_PIXELS = 10**6  # smaller pictures are saved at twice the size, for print
_OVERSAMPLING = 2  # a picture is drawn so many times too large and then reduced, to smooth edges
_GIF_SIDE = 900  # pixels, at most
_GIF_COLOURS = 64  # enough for the palette and its smoothed edges
_GLANCE_MS, _MS_A_LETTER, _REST_MS = 600, 40, 2000


def png(picture: Picture, file: BinaryIO, comment: str = "") -> None:
    """Write a picture as PNG, with the comment among its metadata."""
    scale = 2 if picture.width * picture.height < _SHARP_PIXELS else 1
    metadata = PngInfo()
    if comment:
        metadata.add_text("Comment", comment)
    _image(picture, scale).save(file, "PNG", pnginfo=metadata)


def gif(
    pictures: Sequence[Picture], file: BinaryIO, letters: Sequence[int] = (0,), comment: str = ""
) -> None:
    """Show pictures of one size, each for as long as its `letters` take to read, in a loop."""
    scale = min(1, _GIF_SIDE / max(pictures[0].height, pictures[0].width))
    images = (_image(picture, scale) for picture in pictures)
    first, *rest = (image.quantize(_GIF_COLOURS, Image.Quantize.FASTOCTREE) for image in images)
    durations = [_GLANCE_MS + _MS_A_LETTER * count for count in letters]
    durations[-1] += _REST_MS
    first.save(
        file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, comment=comment
    )


def _image(picture: Picture, scale: float) -> Image.Image:
    zoom = _OVERSAMPLING * scale
    image = Image.new("RGB", _whole_pixels((picture.width, picture.height), zoom), PAPER)
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        if isinstance(shape, Outline):
            _draw_outline(pen, shape, zoom)
        elif isinstance(shape, Disc):
            pen.circle(_zoomed(shape.centre, zoom), zoom * shape.radius, shape.fill)
        elif isinstance(shape, Label):
            _draw_label(pen, shape, zoom)
        else:
            _paste_pixels(image, shape, zoom)
    return image.reduce(_OVERSAMPLING)


def _draw_outline(pen: ImageDraw.ImageDraw, outline: Outline, zoom: float) -> None:
    points = [_zoomed(point, zoom) for point in outline.points]
    if outline.fill:
        pen.polygon(points, outline.fill)
    if outline.stroke:
        if outline.closed:
            points += points[:2]  # back to the first point, and on along the first side
        pen.line(points, outline.stroke, max(1, round(zoom * outline.width)))


def _draw_label(pen: ImageDraw.ImageDraw, label: Label, zoom: float) -> None:
    font = _font(zoom * label.size)
    anchor = "ls" if label.is_flush_left else "ms"  # the left or the middle of the baseline
    text = typeface.drawn(label.text)
    pen.text(_zoomed(label.baseline, zoom), text, label.colour, font, anchor=anchor)


def _paste_pixels(image: Image.Image, pixels: Pixels, zoom: float) -> None:
    size = _whole_pixels(pixels.size, zoom)
    stretched = Image.fromarray(pixels.colours).resize(size, Image.Resampling.NEAREST)
    image.paste(stretched, _whole_pixels(pixels.corner, zoom))


def _zoomed(point: Point, zoom: float) -> Point:
    x, y = point
    return zoom * x, zoom * y


def _whole_pixels(point: Point, zoom: float) -> tuple[int, int]:
    x, y = _zoomed(point, zoom)
    return round(x), round(y)


@cache
def _font(size: float) -> ImageFont.FreeTypeFont:
    with typeface.FILE.open("rb") as file:
        return ImageFont.truetype(file, max(1, size), layout_engine=ImageFont.Layout.BASIC)
