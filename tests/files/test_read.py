"""`damero.read` asks each puzzle for its own files, and reads any other as a neutral form."""

import pytest

import damero
from damero.files.read import source
from damero.solving.puzzle import every_puzzle


@pytest.mark.parametrize(
    ("text", "claims", "expected"),
    [
        ("letting n be 2", 1, damero.Board(2)),
        ('{"queens": [[1, 2]]}', 1, [[0, 1]]),
        ('{"path": [[1, 2]], "grid": [[1]]}', 1, [[0, 1]]),
        ('{"distances": [[0, "#"]]}', 1, [[0, 0]]),
        ('{"grid": [[0]], "square": [[1]]}', 1, [[0]]),
        ("2 1\n1 2 4", 1, [[0, 4], [0, 0]]),
        ("..\n..", 0, damero.Board(2)),
        ("row,col\n1,2\n2,1", 0, [[0, 1], [1, 0]]),
        ("1 4 7\n6 # 2", 0, [[1, 4, 7], [6, 0, 2]]),
    ],
)
def test_no_two_puzzles_claim_one_file(tmp_path, text, claims, expected):
    path = tmp_path / "saved"
    path.write_text(text, encoding="utf-8")
    readings = [puzzle.recognise(source.load(path), None) for puzzle in every_puzzle()]
    assert len([reading for reading in readings if reading is not None]) == claims
    found = damero.read(path)
    assert (found if isinstance(found, damero.Board) else found.tolist()) == expected


def test_an_array_is_known_by_its_bytes_and_not_its_name(tmp_path):
    ring = damero.knight.tour(damero.Board(3, blocked=[(1, 1)]))
    damero.write(ring, tmp_path / "ring.npy")
    assert damero.knight.check((tmp_path / "ring.npy").rename(tmp_path / "ring"))
