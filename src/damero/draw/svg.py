"""A picture as SVG."""

import base64
import io
from html import escape

from damero.draw.shapes import PAPER, Disc, Label, Outline, Picture, Shape

_FONTS = "DejaVu Sans, Verdana, sans-serif"


def paint(picture: Picture) -> str:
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
    if isinstance(shape, Outline):
        points = " ".join(f"{x:.5g},{y:.5g}" for x, y in shape.points)
        stroke = f' stroke="{shape.stroke}" stroke-width="{shape.width}"' if shape.stroke else ""
        kind = "polygon" if shape.closed else "polyline"
        return f'<{kind} points="{points}" fill="{shape.fill or "none"}"{stroke}/>'
    if isinstance(shape, Disc):
        (x, y), radius, fill = shape
        return f'<circle cx="{x:.5g}" cy="{y:.5g}" r="{radius:.4g}" fill="{fill}"/>'
    if isinstance(shape, Label):
        (x, y), text, size, colour = shape
        place = f'x="{x:.5g}" y="{y + 0.36 * size:.5g}"'
        return f'<text {place} font-size="{size:.3g}" fill="{colour}">{escape(text)}</text>'
    from PIL import Image

    (x, y), (width, height), png = shape.corner, shape.size, io.BytesIO()
    Image.fromarray(shape.colours).save(png, "PNG")
    return (
        f'<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none"'
        ' style="image-rendering:pixelated"'
        f' href="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"/>'
    )
