"""A picture as PNG, and pictures as an animated GIF."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageDraw, ImageFont

from damero.draw.shapes import PAPER, Disc, Label, Outline, Picture

_FONT = Path(__file__).with_name("font") / "DejaVuSans-Latin.ttf"
_SHARP_PIXELS = 10**6  # smaller pictures are saved at twice the size, for print
_GIF_SIDE = 900
_FRAME_MS, _LAST_FRAME_MS = 900, 3000


@cache
def _font(size: float) -> ImageFont.FreeTypeFont:
    with _FONT.open("rb") as file:
        return ImageFont.truetype(file, max(1, size), layout_engine=ImageFont.Layout.BASIC)


def _image(picture: Picture, scale: float) -> Image.Image:
    """Drawn at twice the size and then halved, which smooths the edges."""
    k = 2 * scale
    image = Image.new("RGB", (round(k * picture.width), round(k * picture.height)), PAPER)
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        if isinstance(shape, Outline):
            points = [(k * x, k * y) for x, y in shape.points]
            if shape.fill:
                pen.polygon(points, shape.fill)
            if shape.stroke:
                pen.line(points + points[: 2 * shape.closed], shape.stroke, round(k * shape.width))
        elif isinstance(shape, Disc):
            pen.circle([k * n for n in shape.centre], k * shape.radius, shape.fill)
        elif isinstance(shape, Label):
            baseline = k * shape.centre[0], k * (shape.centre[1] + 0.36 * shape.size)
            pen.text(baseline, shape.text, shape.colour, _font(k * shape.size), "ms")
        else:
            (x, y), (width, height) = ([round(k * n) for n in pair] for pair in shape[:2])
            pixels = Image.fromarray(shape.colours)
            image.paste(pixels.resize((width, height), Image.Resampling.NEAREST), (x, y))
    return image.reduce(2)


def png(picture: Picture, file: BinaryIO) -> None:
    _image(picture, 2 if picture.width * picture.height < _SHARP_PIXELS else 1).save(file, "PNG")


def gif(pictures: Sequence[Picture], file: BinaryIO) -> None:
    height = max(picture.height for picture in pictures)
    scale = min(1, _GIF_SIDE / max(height, pictures[0].width))
    first, *rest = (
        _image(picture._replace(height=height), scale).quantize(64, Image.Quantize.FASTOCTREE)
        for picture in pictures
    )
    durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
