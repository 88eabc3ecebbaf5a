"""A picture as PNG, and pictures as an animated GIF."""

import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import BinaryIO

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from damero.draw import typeface
from damero.draw.shapes import PAPER, Disc, Label, Outline, Picture, Pixels, Point, Shape, placed

_SHARP_PIXELS = 10**6  # smaller pictures are saved at twice the size, for print
_OVERSAMPLING = 2  # a picture is drawn so many times too large and then reduced, to smooth edges
_GIF_SIDE = 900  # pixels, at most
_GIF_COLOURS = 64  # enough for the palette and its smoothed edges
_KEPT_WORDS, _KEPT_SPRITES, _OPAQUE = 2048, 2048, 255
_WORD = re.compile(r" *[^ ]+")  # each is set once, since frames have most words in common
_GLANCE_MS, _MS_A_LETTER, _REST_MS = 600, 40, 2000


def png(picture: Picture, file: BinaryIO, comment: str = "") -> None:
    """Write a picture as PNG, with the comment among its metadata."""
    scale = 2 if picture.width * picture.height < _SHARP_PIXELS else 1
    metadata = PngInfo()
    if comment:
        metadata.add_text("Comment", comment)
    _image(picture, scale).save(file, "PNG", pnginfo=metadata)


def gif(frames: Iterable[tuple[Picture, int]], file: BinaryIO, comment: str = "") -> None:
    """Show pictures of one size in a loop, each for as long as so many letters take to read."""
    images, durations, palettes = [], [], dict[frozenset[object], Image.Image]()
    for picture, letters in frames:
        image = _frame(picture, min(1, _GIF_SIDE / max(picture.height, picture.width)))
        # A palette is slow to choose, so frames that have the same inks share one.
        inks = frozenset(map(_inks_of, picture.shapes))
        if inks not in palettes:
            palettes[inks] = image.quantize(_GIF_COLOURS, Image.Quantize.FASTOCTREE)
        images.append(image.quantize(palette=palettes[inks], dither=Image.Dither.NONE))
        durations.append(_GLANCE_MS + _MS_A_LETTER * letters)
    first, *rest = images
    durations[-1] += _REST_MS
    first.save(
        file,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=durations,
        loop=0,
        comment=comment,
        optimize=False,  # it costs more time than it saves room
    )


def _inks_of(shape: Shape) -> object:
    if isinstance(shape, Outline):
        return shape.fill, shape.stroke
    if isinstance(shape, Pixels):
        return shape.colours.tobytes()
    return shape.fill if isinstance(shape, Disc) else shape.colour


def _image(picture: Picture, scale: float) -> Image.Image:
    """A picture that is drawn too large and then reduced, which smooths all its edges."""
    zoom = _OVERSAMPLING * scale
    image = Image.new("RGB", _whole_pixels((picture.width, picture.height), zoom), PAPER)
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        _draw(image, pen, shape, zoom)
    return image.reduce(_OVERSAMPLING)


def _frame(picture: Picture, zoom: float) -> Image.Image:
    """The same at a fraction of the cost: only curves are smoothed, and each just once."""
    image = Image.new("RGB", _whole_pixels((picture.width, picture.height), zoom), PAPER)
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        if isinstance(shape, Outline) and not _is_upright(shape):
            shape = shape._replace(points=tuple(shape.points))
        elif not isinstance(shape, Disc):
            _draw(image, pen, shape, zoom)
            continue
        is_trail = isinstance(shape, Outline) and not shape.closed  # it is large, and comes once
        sprite, corner = (_smoothed if is_trail else _smoothed_once)(shape, zoom)
        image.paste(sprite, corner, sprite)
    return image


def _is_upright(outline: Outline) -> bool:
    return all(x == to_x or y == to_y for (x, y), (to_x, to_y) in pairwise(outline.points))


def _smoothed(shape: Outline | Disc, zoom: float) -> tuple[Image.Image, tuple[int, int]]:
    """A shape with smooth edges on a clear ground, and where its corner goes."""
    points, rim = (
        ([shape.centre], shape.radius) if isinstance(shape, Disc) else (shape.points, shape.width)
    )
    left, top = (math.floor(zoom * (min(axis) - rim)) for axis in zip(*points, strict=True))
    right, bottom = (math.ceil(zoom * (max(axis) + rim)) for axis in zip(*points, strict=True))
    size = _whole_pixels((right - left + 1, bottom - top + 1), _OVERSAMPLING)
    sprite = Image.new("RGBa", size)  # premultiplied, so it is reduced with no conversion
    moved = placed(shape, -left / zoom, -top / zoom)
    _draw(sprite, ImageDraw.Draw(sprite), moved, _OVERSAMPLING * zoom)
    return sprite.reduce(_OVERSAMPLING), (left, top)


_smoothed_once = lru_cache(_KEPT_SPRITES)(_smoothed)


def _draw(image: Image.Image, pen: ImageDraw.ImageDraw, shape: Shape, zoom: float) -> None:
    if isinstance(shape, Outline):
        _draw_outline(pen, shape, zoom)
    elif isinstance(shape, Disc):
        pen.circle(_zoomed(shape.centre, zoom), zoom * shape.radius, shape.fill)
    elif isinstance(shape, Label):
        _draw_label(pen, shape, zoom)
    else:
        _paste_pixels(image, shape, zoom)


def _draw_outline(pen: ImageDraw.ImageDraw, outline: Outline, zoom: float) -> None:
    points = [_zoomed(point, zoom) for point in outline.points]
    if outline.fill:
        pen.polygon(points, outline.fill)
    if outline.stroke:
        if outline.closed:
            points += points[:2]  # back to the first point, and on along the first side
        pen.line(points, outline.stroke, max(1, round(zoom * outline.width)))


def _draw_label(pen: ImageDraw.ImageDraw, label: Label, zoom: float) -> None:
    x, y = _zoomed(label.baseline, zoom)
    words = [_lettering(word, zoom * label.size) for word in _WORD.findall(label.text)]
    if not label.is_flush_left:
        x -= sum(advance for *_, advance in words) / 2
    for mask, (left, top), advance in words:
        pen.bitmap((round(x) + left, round(y) + top), mask, label.colour)
        x += advance


@lru_cache(_KEPT_WORDS)
def _lettering(word: str, size: float) -> tuple[Image.Image, tuple[int, int], float]:
    """A word's mask, its corner from the start of its baseline, and its length."""
    font, text = _font(size), typeface.drawn(word)
    left, top, right, bottom = map(round, font.getbbox(text, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, _OPAQUE, font, anchor="ls")
    return mask, (left, top), font.getlength(text)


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
