"""Every limit on what damero takes. `docs/limits.md` lists them."""

from typing import NamedTuple

from damero.model.notes import InputError, Note, quoted
from damero.model.widths import MOST_INT32, MOST_INT64, require_fit


class Limit(NamedTuple):
    """The most that is taken of something. Its wording is `limit.<name>` in the catalogues."""

    name: str
    most: int

    def enforce(self, amount: int) -> None:
        """Refuse an amount that is over the limit, with an `InputError` that names it."""
        if amount > self.most:
            what = Note(f"limit.{self.name}", most=self.most)
            raise InputError("limit", given=quoted(amount), limit=what)


SIDE = Limit("side", 10**18)
QUEENS = Limit("queens", 200_000_000)
CELLS = Limit("cells", 900_000_000)
COUNTING_SIDE = Limit("counting-side", 1000)
COUNTING_CELLS = Limit("counting-cells", 20_000)
ESTIMATED_ORDER = Limit("estimated-order", 100)
LISTING_CELLS = Limit("listing-cells", 20_000)
ANSWERS = Limit("answers", 1_000_000)  # in a list or an iterator that a program has checked
ROUTE = Limit("route", 100_000_000)
LISTING_SIDE = Limit("listing-side", 256)
LISTING_EMPTY = Limit("listing-empty", 62)  # the bits of a kernel's word
BLOCKED = Limit("blocked", 50_000_000)
STEPS = Limit("steps", 20_000)  # past it, just the first and the last are kept
STEPS_SIDE = Limit("steps-side", 40)
ARGUMENT = Limit("argument", 200)  # cases; a longer one is only measured
EXPORTED_SIDE = Limit("exported-side", 1000)
CLAUSES = Limit("clauses", 50_000_000)
TEXTBOOK_SIDE = Limit("textbook-side", 500)  # a row is a level of recursion
LOCAL_SIDE = Limit("local-side", 10_000)
SIZES = Limit("sizes", 100)
DIGITS = Limit("digits", 1000)
# A square's last number is its first plus many increments, and a line's sum is longer still.
SAVED_DIGITS = Limit("saved-digits", DIGITS.most + 20)
DENOMINATOR_DIGITS = Limit("denominator-digits", 100)
REPEATS_ORDER = Limit("repeats-order", 100)
LISTED_NUMBERS = Limit("listed-numbers", 1_000_000)
NUMBER_SPREAD = Limit("number-spread", 10**12)
PROPERTY_ORDER = Limit("property-order", 1000)
SOLVING_ORDER = Limit("solving-order", 200)
SOLVING_PANDIAGONAL = Limit("solving-pandiagonal", 20)
EXERCISES = Limit("exercises", 500)
TRIALS = Limit("trials", 100_000)
VERSIONS = Limit("versions", 100)
ALL_EXERCISES = Limit("all-exercises", 3000)
PER_PAGE = Limit("per-page", 60)
PAPER_SIDE = Limit("paper-side", 1200)  # millimetres
BLANK_SIDE = Limit("blank-side", 30)
LARGEST_SUM = Limit("largest-sum", 1_000_000)
PRODUCT_DIGITS = Limit("product-digits", 1000)
NUMBERED_CELLS = Limit("numbered-cells", 121)  # a kernel's word holds the steps of one colour
HINTED_SIDE = Limit("hinted-side", 30)
TITLE = Limit("title", 120)
GALLERY = Limit("gallery", 1000)
GALLERY_CELLS = Limit("gallery-cells", 100_000)
SLIDES = Limit("slides", 2000)
REGIONS_SIDE = Limit("regions-side", 50)
REGIONS_BYTES = Limit("regions-bytes", 2**20)
PICTURE_PIXELS = Limit("picture-pixels", 50_000_000)
SOURCE_BYTES = Limit("source-bytes", 2**20)
PROGRAM_SECONDS = Limit("program-seconds", 600)
PROGRAM_MEGABYTES = Limit("program-megabytes", 512)
PROGRAM_OUTPUT = Limit("program-output", 2**18)
PROGRAM_PROCESSES = Limit("program-processes", 32)
COMPILER_SECONDS = Limit("compiler-seconds", 60)
COMPILER_MEGABYTES = Limit("compiler-megabytes", 2048)
TASK_CASES = Limit("task-cases", 10_000)
TASK_BYTES = Limit("task-bytes", 2**16)
TEMPLATE = Limit("template", 200)
SOURCES = Limit("sources", 200)
ARCHIVE_BYTES = Limit("archive-bytes", 2**29)
ARCHIVE_FILES = Limit("archive-files", 20_000)
POINTS = Limit("points", 10_000)
THREADS = Limit("threads", 1024)
TEXT_BYTES = Limit("text-bytes", 2**25)
STREAM_BYTES = Limit("stream-bytes", 2**28)
NESTING = Limit("nesting", 20)
SHEET_BYTES = Limit("sheet-bytes", 2**28)
SHEET_ROWS = Limit("sheet-rows", 1_048_576)
SHEET_COLUMNS = Limit("sheet-columns", 16_384)
SHEET_CELLS = Limit("sheet-cells", 4_000_000)
PAGE_SIDE = Limit("page-side", 30)
PAGE_CELLS = Limit("page-cells", PAGE_SIDE.most**2)
PAGE_SECONDS = Limit("page-seconds", 20)
PAGE_SEARCHES = Limit("page-searches", 4)
PAGE_BYTES = Limit("page-bytes", 65_536)
PAGE_PASTE = Limit("page-paste", 15_000)
PAGE_EXERCISES = Limit("page-exercises", 200)
PAGE_PIXELS = Limit("page-pixels", 4_000_000)

# These limits are round numbers under what the kernels' integers hold, and must stay under it.
require_fit(2 * SIDE.most, MOST_INT64)  # a row plus a column
require_fit(6 * QUEENS.most, MOST_INT32)  # line numbers: a queen may need 3 rows and 3 columns
require_fit(2 * CELLS.most, MOST_INT32)  # twice a cell's number
require_fit(2 * LISTED_NUMBERS.most * NUMBER_SPREAD.most, MOST_INT64)  # twice the sum of a set
