"""Screenshots in each format that a browser opens."""

import re

import numpy as np
import pytest

from tests.regions.screens import Look, board, hovered, saved
from tests.web.browsing import expect, says

ROWS = "1,2,2,2;1,1,3,2;4,3,3,3;4,4,4,3"


@pytest.mark.parametrize("kind", ["WEBP", "GIF", "BMP", "AVIF"])
def test_a_screenshot_with_a_hovered_cell(page, kind, tmp_path):
    regions = np.array([row.split(",") for row in ROWS.split(";")], int) - 1
    image = board(regions, np.random.default_rng(1), pitch=50)
    file = tmp_path / f"shot.{kind.lower()}"
    file.write_bytes(saved(hovered(image, regions, Look(), (2, 2), 0.8), kind))
    page.click("#tab-regions")
    expect(page).to_have_url(re.compile("regions"))
    page.set_input_files("#screenshot-file", file)
    says(page, "the mouse was over it")
    expect(page).to_have_url(re.compile(f"regions={ROWS}&colours="))
