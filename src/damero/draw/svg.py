"""A picture as SVG."""

import base64
import io
from html import escape

from damero.draw.shapes import PAPER, Disc, Label, Outline, Picture, Pixels, Shape

_FONTS = "DejaVu Sans, Verdana, sans-serif"


def paint(picture: Picture) -> str:
    """The picture as a whole SVG document."""
    width, height = picture.width, picture.height
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img"'
            f' viewBox="0 0 {width} {height}" font-family="{_FONTS}" text-anchor="middle"'
            ' stroke-linejoin="round">',
            f"<title>{escape(picture.title)}</title>",
            f'<rect width="{width}" height="{height}" fill="{PAPER}"/>',
            *map(element, picture.shapes),
            "</svg>\n",
        ]
    )


def element(shape: Shape) -> str:
    """One shape as an SVG element."""
    if isinstance(shape, Outline):
        return _outline(shape)
    if isinstance(shape, Disc):
        return _circle(shape)
    if isinstance(shape, Label):
        return _text(shape)
    return _image(shape)


def _outline(outline: Outline) -> str:
    tag = "polygon" if outline.closed else "polyline"
    points = " ".join(f"{x:.5g},{y:.5g}" for x, y in outline.points)
    fill = outline.fill or "none"
    stroke = (
        f' stroke="{outline.stroke}" stroke-width="{outline.width:.3g}"' if outline.stroke else ""
    )
    return f'<{tag} points="{points}" fill="{fill}"{stroke}/>'


def _circle(disc: Disc) -> str:
    x, y = disc.centre
    return f'<circle cx="{x:.5g}" cy="{y:.5g}" r="{disc.radius:.4g}" fill="{disc.fill}"/>'


def _text(label: Label) -> str:
    x, y = label.baseline
    style = f'font-size="{label.size:.3g}" fill="{label.colour}"'
    if label.is_flush_left:
        style += ' text-anchor="start"'
    return f'<text x="{x:.5g}" y="{y:.5g}" {style}>{escape(label.text)}</text>'


def _image(pixels: Pixels) -> str:
    """The pixels as a PNG inside the document. No other shape needs Pillow."""
    from PIL import Image  # it is slow to import

    png = io.BytesIO()
    Image.fromarray(pixels.colours).save(png, "PNG")
    x, y = pixels.corner
    width, height = pixels.size
    return (
        f'<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none"'
        ' style="image-rendering:pixelated"'
        f' href="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"/>'
    )
