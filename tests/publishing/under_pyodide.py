"""The script that `test_pyodide.py` runs on the browser's Python, in the checkout's folder."""

import os
import sys
from unittest.mock import MagicMock

import pytest

TESTS = [
    "tests/publishing/brute_force.py",
    "tests/verdicts/test_impossible.py",
    "tests/kernels/test_widths.py",
    "tests/queens/test_place.py",
    "tests/knight/test_route.py",
    "tests/knight/test_tour.py",
    "tests/magic/test_complete.py",
    "tests/magic/test_make.py",
    "tests/magic/test_solve.py",
]
LEFT_OUT = [
    # It reads a workbook.
    "test_solve.py::test_where_a_release_wrote_zero_for_empty_it_stays_empty",
    # These are too slow without Numba.
    "test_complete.py::test_a_pinned_order_five_by_series_and_by_search",
    "test_complete.py::test_pins_from_a_real_square",
    "test_complete.py::test_published_counts",
    "test_complete.py::test_symmetries_must_keep_the_pins",
    "test_make.py::test_random_squares_are_more_than_turns_and_follow_the_seed",
    "test_route.py::test_open_boards_against_networkx",
    "test_tour.py::test_every_open_block_with_every_start",
    "test_tour.py::test_long_and_large_boards",
    "test_widths.py::test_queens_on_a_long_line_beside_one_free_cell",
    "test_widths.py::test_the_complete_search_itself_on_a_long_line",
]


class Selection:
    """Leaves out those tests, and the ones of the command line, which the site does not have."""

    def pytest_collection_modifyitems(self, items):
        items[:] = [
            item
            for item in items
            if "run" not in item.fixturenames
            and f"{item.path.name}::{item.originalname}" not in LEFT_OUT
        ]


# Hypothesis has no build for this Python. `brute_force.py` stands in for the tests that use it.
hypothesis = MagicMock(given=lambda *_: pytest.mark.skip("needs Hypothesis"))
hypothesis.settings.return_value = lambda test: test
sys.modules["hypothesis"] = hypothesis
sys.modules["openpyxl"] = MagicMock()  # only tests that are left out use it
os.environ["DAMERO_LANG"] = "en"

options = ["--noconftest", "--capture=sys", "-q", "--no-header", "--tb=short", "-o", "addopts="]
options += ["--import-mode=importlib", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
assert pytest.main([*options, *TESTS], [Selection()]) == 0
