"""What a newcomer types before reading the manual."""

from xml.etree import ElementTree

import pytest


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("help", "--help"),
        ("help queens count", "queens count --help"),
        ("queens help", "queens --help"),
        ("ayuda", "--help"),
        ("queens solve 8", "queens place 8"),
        ("knight solve 5", "knight tour 5"),
    ],
)
def test_it_does_what_was_meant(run, typed, meant):
    assert run(typed) == run(meant)


def test_a_command_without_its_puzzle_is_given_each(run):
    done = run("judge x.c")
    assert done.code == 2
    assert all(f'"damero {name} judge x.c"' in done.err for name in ("queens", "knight", "magic"))


@pytest.mark.parametrize(
    ("typed", "near"),
    [("--torus", None), ("--x", None), ("--outt", "--out"), ("--thr", "--threads")],
)
def test_a_suggestion_is_near(run, typed, near):
    told = run(f"queens count {typed}").err
    assert (f"did you mean {near}?" in told) if near else ("did you mean" not in told)


def test_spanish_help_has_spanish_commands(run):
    shown = run("queens place --help --lang es").out
    assert shown.startswith("Uso: damero reinas colocar ")
    assert "damero queens" not in shown


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "line",
    ["queens place 3", "knight tour 4", "regions puzzle 6", "magic puzzle 3", "magic make 2"],
)
def test_a_caption_holds_no_command_line(run, line, language):
    run(f"{line} --out picture.svg --lang {language}")
    caption = " ".join(ElementTree.parse("picture.svg").getroot().itertext())
    assert "--" not in caption
    assert "damero " not in caption


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("magic check 8 1 6 3 5 7 4 9 2", 0),
        ("magic check 8,1,6 3,5,7 4,9,2", 0),
        ("magic check 8 1 6 / 3 5 7 / 4 9 2", 0),
        ("magic check 3 -4 1 -2 0 2 -1 4 -3", 0),
        ("magic check 6,-1,4 1,3,5 2,7,0", 0),
        ("magic check 4 1/2 3 3/2 5/2 7/2 2 9/2 1", 0),
        ("magic check 0.8 0.1 0.6 0.3 0.5 0.7 0.4 0.9 0.2", 0),
        ("magic check 0,8 0,1 0,6 0,3 0,5 0,7 0,4 0,9 0,2", 0),
        ("magic check '8 1 6 3' '5 7' '4 9 2'", 2),
        ("knight check '1 4 7 10' '12 9 2 5' '3 6 11 8'", 0),
        ("knight check 1,1 2,3 3,1 1,2 2,4 3,2 1,3 3,4 2,2 1,4 3,3 2,1", 0),
        ("magic check 8 1 6 3 5 7 4 2 9", 1),
        ("magic check 8 1 6 3 5 7 4 9", 2),
        ("magic check 1", 2),  # a file that is missing, and no square of order 1
        ("knight check 1,4,7,10 12,9,2,5 3,6,11,8", 0),
        ("knight check a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2", 0),
        ("knight check a1 c2 a3", 1),
        ("knight check a1", 2),
    ],
)
def test_every_answer_can_be_typed_on_the_line(run, typed, code):
    assert run(typed).code == code
