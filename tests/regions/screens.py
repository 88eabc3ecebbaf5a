"""Paint boards of coloured regions as games show them, and the screens round them."""

import colorsys
from io import BytesIO
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageFont

PASTELS = [
    *("#bba3e2", "#ffc992", "#96beff", "#b3dfa0", "#dfdfdf", "#ff7b60", "#e6f388", "#b9b29e"),
    *("#dfa0bf", "#a3d2d8", "#62efea", "#ff93f3", "#8acc6d", "#729aec", "#c387e0", "#ffe04b"),
]
LIGHT, DARK = "#ffffff", "#1b1f23"
CELL = 48  # pixels, at which a board is painted before it is scaled
CROWN = [(-1, -0.6), (-0.5, 0), (0, -0.9), (0.5, 0), (1, -0.6), (0.75, 0.8), (-0.75, 0.8)]


class Look(NamedTuple):
    """How a board is painted. Lengths are in cells."""

    page: str = LIGHT
    ink: str = "#000000"
    thin: float = 0.02  # the lines inside a region
    thick: float = 0.08  # the lines between regions
    frame: float = 0.1
    gap: float = 0  # between rounded tiles
    rounding: float = 0  # of the outer corners
    margin: float = 0.5
    labels: bool = False
    letters: str = ""  # "corner" or "middle"
    crosses: float = 0  # the share of cells with a cross or a dot
    crown: float = 0  # the width of the crowns
    crown_colour: str = "#000000"
    stripes: float = 0  # how much they cover of the cells of one row and one region
    framed: float = 0  # the share of cells with an inner frame


def layout(side, rng, cols=None, count=None):
    """Regions grown at random, some much faster than others."""
    cols, count = cols or side, count or side
    regions = np.full((side, cols), -1)
    regions.flat[rng.choice(side * cols, count, replace=False)] = range(count)
    speeds = rng.uniform(0.05, 0.7, count)
    while (regions < 0).any():
        around = np.pad(regions, 1, constant_values=-1)
        row, col = [(0, 1), (1, 0), (1, 2), (2, 1)][rng.integers(4)]
        beside = around[row : row + side, col : col + cols]
        grows = (regions < 0) & (beside >= 0) & (rng.random(regions.shape) < speeds[beside])
        regions[grows] = beside[grows]
    return regions


def palette(count):
    if count <= len(PASTELS):
        return PASTELS[:count]
    shades = [colorsys.hsv_to_rgb(i / count, 0.35 + 0.3 * (i % 2), 0.95) for i in range(count)]
    return ["#" + bytes(round(255 * part) for part in shade).hex() for shade in shades]


def board(regions, rng, look=None, pitch=30, colours=None, cell=CELL):
    look = look or Look()
    colours = colours or palette(regions.max() + 1)
    rows, cols = regions.shape
    cells = Image.new("RGB", (cols * cell, rows * cell), look.page)
    _fill(cells, regions, colours, look, cell)
    _mark(cells, regions, rng, look, cell)
    _rule(ImageDraw.Draw(cells), regions, look, cell)
    image = _framed(cells, look, cell)
    size = [round(length * pitch / cell) for length in image.size]
    return image.resize(size, Image.Resampling.BICUBIC)


def _fill(image, regions, colours, look, cell):
    pen = ImageDraw.Draw(image)
    inset = round(look.gap * cell / 2)
    for (row, col), region in np.ndenumerate(regions):
        x, y = col * cell, row * cell
        box = (x + inset, y + inset, x + cell - 1 - inset, y + cell - 1 - inset)
        pen.rounded_rectangle(box, 0.15 * cell if look.gap else 0, colours[region])


def _mark(image, regions, rng, look, cell):
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(cell * (0.25 if look.letters == "corner" else 0.4))
    crowns = rng.integers(regions.shape[1], size=len(regions))
    diagonals = np.indices((cell, cell)).sum(axis=0) * 3 / cell % 1
    stripes = Image.fromarray(diagonals < look.stripes)
    width = max(1, round(0.04 * cell))
    for (row, col), region in np.ndenumerate(regions):
        x, y = (col + 0.5) * cell, (row + 0.5) * cell
        if look.stripes and (row == 1 or region == 0):
            image.paste("#e01020", (col * cell, row * cell), stripes)
        if look.letters:
            shift = 0.28 * cell if look.letters == "corner" else 0
            pen.text((x - shift, y - shift), chr(ord("A") + region), "#222222", font, anchor="mm")
        if look.crown and col == crowns[row]:
            half = look.crown * cell / 2
            pen.polygon([(x + half * u, y + half * v) for u, v in CROWN], look.crown_colour)
        elif rng.random() < look.crosses:
            arm = 0.15 * cell
            if len(regions) % 3 == 0:
                pen.circle((x, y), arm / 2, "#222222")
            else:
                pen.line([(x - arm, y - arm), (x + arm, y + arm)], "#222222", width)
                pen.line([(x - arm, y + arm), (x + arm, y - arm)], "#222222", width)
        if rng.random() < look.framed:
            half = 0.45 * cell
            colour = "#d02020" if row % 2 else "#2050d0"
            pen.rectangle((x - half, y - half, x + half, y + half), None, colour, width)


def _rule(pen, regions, look, cell):
    rows, cols = regions.shape
    for row, col, (down, across) in product(range(rows), range(cols), [(0, 1), (1, 0)]):
        if row + down == rows or col + across == cols:
            continue
        is_border = regions[row, col] != regions[row + down, col + across]
        share = look.thick if is_border else look.thin
        if share:
            width = max(1, round(share * cell))
            left, top = (col + across) * cell - width // 2, (row + down) * cell - width // 2
            right, bottom = left + down * cell + width - 1, top + across * cell + width - 1
            pen.rectangle((left, top, right, bottom), look.ink)


def _framed(cells, look, cell):
    frame = round(look.frame * cell)
    margin = round(look.margin * cell)
    edge = frame + margin
    image = Image.new("RGB", (cells.width + 2 * edge, cells.height + 2 * edge), look.page)
    pen = ImageDraw.Draw(image)
    radius = look.rounding * cell
    if frame:
        box = (margin, margin, image.width - margin - 1, image.height - margin - 1)
        pen.rounded_rectangle(box, radius, look.ink)
    mask = Image.new("1", cells.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, cells.width - 1, cells.height - 1), radius, 1)
    image.paste(cells, (edge, edge), mask)
    if look.labels:
        font = ImageFont.load_default(0.35 * cell)
        for line in range(cells.height // cell):
            along, beside = edge + (line + 0.5) * cell, margin - 0.3 * cell
            pen.text((beside, along), str(line + 1), "#777777", font, anchor="mm")
            pen.text((along, beside), str(line + 1), "#777777", font, anchor="mm")
    return image


def hovered(image, regions, look, place, brightness):
    """The picture of a `board` with one cell darker or lighter, as it is under the mouse."""
    edge = (round(look.frame * CELL) + round(look.margin * CELL)) / CELL
    pitch = image.width / (regions.shape[1] + 2 * edge)
    top, left = ((edge + line + look.gap / 2) * pitch for line in place)
    side = (1 - look.gap) * pitch
    box = tuple(map(round, (left, top, left + side, top + side)))
    image = image.copy()
    image.paste(ImageEnhance.Brightness(image.crop(box)).enhance(brightness), box)
    return image


class SheetLook(NamedTuple):
    """How a spreadsheet shows a board. Lengths are in pixels."""

    pitch: int = 40
    heading: str = LIGHT
    corner: str = LIGHT
    lines: str = "#555555"
    heading_size: tuple[int, int] = (40, 40)  # the height of a column's, and the width of a row's
    font: int = 14
    blanks: tuple[int, int, int, int] = (0, 0, 0, 0)  # cells above, left, below and right


def spreadsheet(regions, look, colours=None):
    """A board of filled cells, with letters over the columns and numbers beside the rows."""
    above, before, below, after = look.blanks
    fills = [*(colours or palette(regions.max() + 1)), LIGHT]
    cells = np.pad(regions, ((above, below), (before, after)), constant_values=-1)
    ys, xs = (
        [0, *(first + look.pitch * line for line in range(count + 1))]
        for first, count in zip(look.heading_size, cells.shape, strict=True)
    )
    image = Image.new("RGB", (xs[-1] + 1, ys[-1] + 1))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(look.font)
    for row, col in product(range(len(ys) - 1), range(len(xs) - 1)):
        box = (xs[col], ys[row], xs[col + 1], ys[row + 1])
        if row and col:
            pen.rectangle(box, fills[cells[row - 1, col - 1]], look.lines)
        elif row or col:
            pen.rectangle(box, look.heading, look.lines)
            middle = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
            label = str(row) if row else chr(ord("A") + col - 1)
            pen.text(middle, label, "#222222", font, anchor="mm")
        else:
            pen.rectangle(box, look.corner, look.lines)
    return image


def screen(size, rng, page=LIGHT, shown=None):
    """A page of text, buttons, photographs, tables and icons, with a picture somewhere on it."""
    image = Image.new("RGB", size, page)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, size[0], rng.integers(30, 90)), "#0a66c2")
    for number in range(20):
        x, y = (int(rng.integers(length)) for length in size)
        _CLUTTER[number % len(_CLUTTER)](image, pen, x, y, rng)
    if shown:
        x, y = (int(rng.integers(a - b + 1)) for a, b in zip(size, shown.size, strict=True))
        image.paste(shown, (x, y))
    return image


def _text(image, pen, x, y, rng):
    font = ImageFont.load_default(int(rng.integers(11, 36)))
    pen.text((x, y), "Fill the little hills\nEach row holds 1 queen", "#808080", font)


def _button(image, pen, x, y, rng):
    box = (x, y, x + rng.integers(60, 400), y + rng.integers(24, 80))
    pen.rounded_rectangle(box, int(rng.integers(12)), str(rng.choice(PASTELS)), "#555555")


def _photograph(image, pen, x, y, rng):
    grain = int(rng.integers(4, 60))
    blobs = Image.fromarray(rng.integers(256, size=(grain, grain, 3), dtype=np.uint8))
    image.paste(blobs.resize((300, 220), Image.Resampling.BICUBIC), (x, y))


def _table(image, pen, x, y, rng):
    width, height = rng.integers(24, 110), rng.integers(18, 40)
    for row, col in product(range(6), range(5)):
        left, top = x + col * width, y + row * height
        fill = "#eeeeee" if row % 2 else None
        pen.rectangle((left, top, left + width, top + height), fill, "#999999")


def _icons(image, pen, x, y, rng):
    for number in range(6):
        left = x + 44 * number
        pen.rounded_rectangle((left, y, left + 32, y + 32), 6, str(rng.choice(PASTELS)))


_CLUTTER = (_text, _button, _photograph, _table, _icons)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **{"compress_level": 1, **options})
    return file.getvalue()


def shows(colours, regions):
    """Whether the colours that were read part the cells just as the regions do."""
    if colours.shape != (*regions.shape, 3):
        return False
    read = list(map(tuple, colours.reshape(-1, 3).tolist()))
    return (
        len(set(read)) == len(set(regions.flat)) == len(set(zip(read, regions.flat, strict=True)))
    )
