"""A board is found in a picture and read rightly, or else the picture is refused with the cause."""

import struct
import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageOps

from damero.draw.layout import compose
from damero.draw.pieces import QUEEN
from damero.draw.raster import png
from damero.draw.scene import Scene
from damero.files.read.origin import ContentError
from damero.files.screenshot import decode, detect
from damero.model import limits
from damero.model.cell import NUMBERS, Cell, as_pairs
from damero.model.notes import InputError
from damero.regions import inputs
from tests.regions.screens import (
    DARK,
    PASTELS,
    Look,
    SheetLook,
    board,
    hovered,
    layout,
    saved,
    screen,
    shows,
    spreadsheet,
)
from tests.support import key_of

FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"]
LOOKS = {
    "thin and thick lines": Look(),
    "dark page": Look(page=DARK, rounding=0.2),
    "tight with a frame": Look(margin=0),
    "tight without a frame": Look(margin=0, frame=0),
    "white lines": Look(ink="#ffffff", thick=0.14, page=DARK),
    "uniform lines": Look(ink="#777777", thin=0.04, thick=0.04, frame=0.04),
    "tiles": Look(thin=0, thick=0, frame=0, gap=0.12),
    "borders only": Look(thin=0),
    "no lines": Look(thin=0, thick=0, frame=0),
    "labels": Look(labels=True, margin=1, letters="corner"),
    "letters": Look(letters="middle"),
    "played": Look(crosses=1, crown=0.7, framed=0.1),
    "clash": Look(stripes=0.4, crown=0.6, crown_colour="#f0b820"),
}


@pytest.fixture
def rng():
    return np.random.default_rng(7)


def colours_in(data):
    return detect.colours_in(decode.decoded(data)).value


def refusal(data):
    with pytest.raises(ContentError) as caught:
        colours_in(data)
    return key_of(caught.value.reason)


def side_by_side(one, other):
    image = Image.new("RGB", (one.width + other.width, one.height), "white")
    image.paste(one)
    image.paste(other, (one.width, 0))
    return image


@pytest.mark.parametrize("name", LOOKS)
def test_each_look_is_read(name, rng):
    regions = layout(7, rng)
    assert shows(colours_in(saved(board(regions, rng, LOOKS[name], pitch=33.4))), regions)


@pytest.mark.parametrize(("side", "pitch"), [(4, 150), (9, 12.3), (20, 17.7)])
def test_any_side_is_read_at_any_scale(side, pitch, rng):
    regions = layout(side, rng)
    assert shows(colours_in(saved(board(regions, rng, pitch=pitch))), regions)


def test_the_colours_are_those_of_the_picture_even_if_close_or_like_the_page(rng):
    regions = layout(6, rng)
    colours = ["#ffffff", "#dfdfdf", "#d9d9d9", "#333333", "#ffc992", "#fbbf81"]
    read = colours_in(saved(board(regions, rng, colours=colours)))
    assert read.dtype == np.uint8
    assert np.array_equal(read, np.array([ImageColor.getrgb(name) for name in colours])[regions])


@pytest.mark.parametrize(("size", "page"), [((900, 600), "#ffffff"), ((400, 860), DARK)])
def test_a_board_is_found_on_a_crowded_screen_in_a_poor_jpeg(size, page, rng):
    regions = layout(8, rng)
    shown = board(regions, rng, Look(page=page, crosses=0.5, crown=0.6), pitch=38.6)
    image = screen(size, rng, page, shown).filter(ImageFilter.GaussianBlur(0.6))
    assert shows(colours_in(saved(image, "JPEG", quality=55)), regions)


def test_our_own_picture_is_read(rng):
    regions = layout(5, rng)
    fills = {Cell(*cell): PASTELS[region] for cell, region in np.ndenumerate(regions)}
    pairs = [(cell, Cell(cell.row + 1, cell.col)) for cell in fills]
    pairs += [(cell, Cell(cell.row, cell.col + 1)) for cell in fills]
    borders = [(one, other) for one, other in pairs if fills.get(other, fills[one]) != fills[one]]
    standing = as_pairs([(0, 1), (1, 3)])
    scene = Scene(5, 5, fills=fills, borders=borders, labels=NUMBERS, piece=QUEEN)
    file = BytesIO()
    png(compose([scene._replace(standing=standing, marks=(Cell(2, 2),))], "Title", []), file)
    assert shows(colours_in(file.getvalue()), regions)


def test_a_board_is_not_taken_for_one_of_half_the_side(run):
    """This puzzle's borders lie mostly on every second line, and its other lines are thin."""
    for name in ("made.png", "made.txt"):
        run(f"regions puzzle 8 --seed 3777556956 --out {name}")
    pictured, written = (run(f"regions place made.{kind} --json") for kind in ("png", "txt"))
    assert pictured.code == 0
    assert pictured.json["queens"] == written.json["queens"]


@pytest.mark.parametrize("name", ["thin and thick lines", "borders only", "no lines"])
def test_single_cells_among_blocks_of_four_are_not_passed_over(name, rng):
    """Without its four single cells, this would be a good board of side 4."""
    regions = layout(4, rng).repeat(2, axis=0).repeat(2, axis=1)
    regions[[1, 3, 4, 6], [2, 6, 1, 5]] = [4, 5, 6, 7]
    assert shows(colours_in(saved(board(regions, rng, LOOKS[name]))), regions)
    regions[6, 5] = 6
    cause = refusal(saved(board(regions, rng, LOOKS[name])))
    assert cause in ("file.colour-count", "file.unclear-colours")


@pytest.mark.parametrize("seed", [79, 847])
def test_large_crowns_are_not_taken_for_a_region(seed):
    """One of these crowns hides a region of one cell, so the number of colours would be right."""
    rng = np.random.default_rng(seed)
    regions = layout(int(rng.integers(4, 13)), rng)
    image = board(regions, rng, Look(crosses=0.6, crown=0.9), pitch=rng.uniform(14, 70))
    assert refusal(saved(image, "JPEG", quality=60)) == "file.unclear-colours"


def test_each_kind_of_file_is_read(rng):
    regions = layout(4, rng)
    greys = ["#505050", "#808080", "#b0b0b0", "#e0e0e0"]
    image = board(regions, rng, colours=greys)
    clear = np.array(image.convert("RGBA"))
    clear[clear[:, :, 0] == 255] = 0
    turned = Image.Exif()
    turned[0x0112] = 6  # the picture is to be turned to the right
    for data in (
        saved(image.quantize(64)),
        saved(image.convert("L")),
        saved(Image.fromarray(clear)),
        saved(Image.fromarray(np.asarray(image.convert("L")).astype(np.uint16) * 257)),
        saved(image.convert("CMYK"), "JPEG"),
        saved(image, "JPEG", progressive=True),
        saved(image.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=turned),
    ):
        assert shows(colours_in(data), regions)


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_is_read_whatever_the_file_is_called(kind, rng, tmp_path):
    regions = layout(6, rng)
    (tmp_path / "shot.txt").write_bytes(saved(board(regions, rng, pitch=40), kind))
    numbers = inputs.regions(tmp_path / "shot.txt").value.numbers
    assert shows(np.dstack([numbers] * 3), regions)


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP", "TIFF", "AVIF"])
def test_only_the_first_frame_is_read(kind, rng):
    first, second = layout(5, rng), layout(5, rng)
    data = saved(board(first, rng), kind, save_all=True, append_images=[board(second, rng)])
    assert shows(colours_in(data), first)


@pytest.mark.parametrize("kind", FORMATS)
def test_a_file_that_is_cut_short_is_damaged(kind, rng):
    data = saved(board(layout(4, rng), rng), kind)
    for length in (16, 20, 40, len(data) // 2):
        assert refusal(data[:length]) == "file.damaged-picture"


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_is_held_to_the_limit(kind, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", limits.Limit("picture-pixels", 99))
    with pytest.raises(InputError, match="over the limit of 99"):
        colours_in(saved(Image.new("RGB", (10, 10)), kind))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("side", [7_100, 10_000, 100_000])
def test_a_vast_picture_is_refused_by_its_header(side):
    data = saved(Image.new("RGB", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(InputError) as caught:
        colours_in(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert key_of(caught.value.reason) == "limit"


def test_a_picture_without_a_board_is_refused(rng):
    blanks = [Image.new("RGB", size) for size in [(1, 1), (3, 500), (36, 36)]]
    for image in (*blanks, screen((700, 500), rng)):
        assert refusal(saved(image)) == "file.no-board-in-picture"


@pytest.mark.parametrize(("side", "count"), [(6, 1), (6, 5), (6, 7), (4, 8)])
def test_colours_are_counted_and_not_made_to_fit(side, count, rng):
    image = board(layout(side, rng, count=count), rng)
    assert refusal(saved(image)) == "file.colour-count"


def test_an_oblong_board_is_refused(rng):
    regions = np.vstack([layout(5, rng), np.full((1, 5), 5)])
    assert refusal(saved(board(regions, rng))) == "file.cut-board"


@pytest.mark.parametrize("lost", [0.4, 0.75, 1, 1.3])
def test_a_board_that_is_cut_off_is_not_read_as_a_smaller_one(lost, rng):
    regions = np.pad(layout(6, rng), (0, 1), mode="edge")
    regions[-1, -1] = 6  # so that what is left has as many colours as rows
    image = board(regions, rng, Look(frame=0.1, margin=0.5), pitch=30)
    end = round(30 * (7.6 - lost))
    assert refusal(saved(image.crop((0, 0, end, end)))) == "file.cut-board"


@pytest.mark.parametrize("box", [(65, 65, 125, 100), (46, 46, 109, 109)])
def test_a_covered_cell_is_not_guessed(box, rng):
    image = board(layout(6, rng), rng)
    ImageDraw.Draw(image).rectangle(box, PASTELS[4])
    assert refusal(saved(image)) == "file.unclear-colours"


def test_two_boards_are_refused_but_a_thumbnail_is_ignored(rng):
    regions = layout(7, rng)
    large, small = board(regions, rng), board(layout(4, rng), rng, pitch=20)
    assert refusal(saved(side_by_side(large, large))) == "file.several"
    assert shows(colours_in(saved(side_by_side(large, small))), regions)
    faulty = board(layout(7, rng, count=6), rng)
    assert refusal(saved(side_by_side(faulty, small))) == "file.colour-count"


def test_the_page_is_not_taken_for_one_more_region(rng):
    regions = layout(6, rng)
    image = board(regions, rng, Look(thin=0, thick=0, frame=0, margin=2), pitch=30)
    # A box that is in line with the cells, but open on the left
    ImageDraw.Draw(image).line([(30, 60), (240, 60), (240, 270), (30, 270)], "black")
    assert shows(colours_in(saved(image)), regions)


BLOCKS = np.array(
    [[0, 0, 0, 1, 1], [0, 2, 0, 1, 1], [0, 0, 0, 3, 1], [4, 4, 3, 3, 3], [4, 4, 4, 4, 3]]
)
GREY, DARKER_GREY = "#dfdfdf", "#b2b2b2"


def notes_on(image):
    return [note.message for note in detect.colours_in(np.asarray(image)).notes]


@pytest.mark.parametrize("name", LOOKS)
@pytest.mark.parametrize(("kind", "pitch"), [("PNG", 24), ("JPEG", 47.5), ("WEBP", 70)])
def test_a_hovered_cell_is_read_with_its_region(name, kind, pitch):
    rng = np.random.default_rng([len(name), int(pitch)])
    regions, place = layout(6, rng), rng.integers(6, size=2)
    image = hovered(board(regions, rng, LOOKS[name], pitch), regions, LOOKS[name], place, 0.8)
    assert shows(colours_in(saved(image, kind, quality=85)), regions)


def test_any_cell_may_be_hovered_and_the_reading_says_which(rng):
    image = board(BLOCKS, rng)
    for (row, col), region in np.ndenumerate(BLOCKS):
        shown = hovered(image, BLOCKS, Look(), (row, col), 0.8)
        assert shows(colours_in(saved(shown)), BLOCKS)
        said = f"cell ({row + 1},{col + 1}) is darker only because the mouse was over it"
        assert notes_on(shown) == ([] if region == 2 else [said])


def test_a_hovered_cell_may_lie_apart_from_its_region(rng):
    regions = np.where(BLOCKS == 2, 0, BLOCKS)
    regions[[0, 2, 4], [4, 0, 2]] = 2
    image = hovered(board(regions, rng), regions, Look(), (2, 0), 0.8)
    assert shows(colours_in(saved(image)), regions)


@pytest.mark.parametrize("name", ["thin and thick lines", "uniform lines", "tiles"])
def test_a_region_that_is_a_shade_of_the_next_is_kept(name, rng):
    image = board(BLOCKS, rng, LOOKS[name], colours=[GREY, PASTELS[0], DARKER_GREY, *PASTELS[1:3]])
    assert shows(colours_in(saved(image)), BLOCKS)


@pytest.mark.parametrize("place", [(0, 0), (4, 1)])
def test_only_borders_tell_a_hovered_cell_from_a_region_of_a_like_shade(place, rng):
    """The first of these cells takes on just the colour of another region."""
    colours = [GREY, PASTELS[0], DARKER_GREY, *PASTELS[1:3]]
    bordered, plain = (
        saved(hovered(board(BLOCKS, rng, look, colours=colours), BLOCKS, look, place, 0.8))
        for look in (Look(), LOOKS["uniform lines"])
    )
    assert shows(colours_in(bordered), BLOCKS)
    assert refusal(plain) == "file.hover-or-region"


def test_a_hovered_cell_is_no_stand_in_for_a_missing_region_nor_hides_an_extra_one(rng):
    too_few = np.where(BLOCKS == 2, 0, BLOCKS)
    image = hovered(board(too_few, rng), too_few, Look(), (1, 1), 0.8)
    assert refusal(saved(image)) == "file.colour-count"
    too_many = BLOCKS.copy()
    too_many[4, 0] = 5
    image = board(too_many, rng, colours=[*PASTELS[:4], GREY, DARKER_GREY])
    assert refusal(saved(image)) == "file.colour-count"


@pytest.mark.parametrize("blanks", [(0, 0, 0, 0), (0, 0, 1, 1), (1, 1, 0, 0), (2, 1, 1, 2)])
@pytest.mark.parametrize("heading", ["#ffffff", "#e6e6e6", "#d3e3fd"])
def test_a_spreadsheets_headings_and_empty_cells_are_no_regions(heading, blanks, rng):
    regions = layout(6, rng)
    image = spreadsheet(regions, SheetLook(heading=heading, corner=heading, blanks=blanks))
    assert shows(colours_in(saved(image)), regions)
    assert "labels are no part of the board" in notes_on(image)[0]


def test_empty_cells_without_headings_could_be_a_region(rng):
    image = spreadsheet(layout(6, rng), SheetLook(blanks=(0, 0, 1, 1)))
    on_a_page = ImageOps.expand(image.crop((40, 40, *image.size)), 30, "white")
    assert refusal(saved(on_a_page)) == "file.margin-or-region"


@pytest.mark.parametrize("name", ["thin and thick lines", "labels", "letters", "played"])
@pytest.mark.parametrize("outer", ["#ffffff", PASTELS[9]])
def test_a_region_along_two_sides_is_not_taken_for_headings(name, outer, rng):
    regions = np.pad(layout(5, rng) + 1, (1, 0))
    image = board(regions, rng, LOOKS[name], 41.3, [outer, *PASTELS[:5]])
    assert shows(colours_in(saved(image)), regions)


def test_crosses_are_not_taken_for_labels(rng):
    regions = np.pad(layout(5, rng) + 1, (1, 0))
    image = board(regions, rng, Look(crosses=1), 41.3)
    ImageDraw.Draw(image).rectangle((32, 32, 58, 58), PASTELS[0])  # the corner has no cross
    assert shows(colours_in(saved(image)), regions)


def test_a_column_is_not_dropped_to_match_a_row_that_does_not_show():
    rows = ["0011223", "0001224", "5111244", "5555246", "5665246", "5665246", "6666666"]
    regions = np.array([list(map(int, row)) for row in rows])
    colours = ["#ffab4f", "#f2695c", "#ffc6de", "#ffe45c", "#80eee6", "#7fb0f5", "#fbfbfb"]
    image = board(regions, np.random.default_rng(1), LOOKS["tiles"], pitch=46, colours=colours)
    with pytest.raises(ContentError, match="cut off"):
        detect.colours_in(np.asarray(image))
