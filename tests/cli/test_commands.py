import pytest


@pytest.mark.sample
@pytest.mark.compile
@pytest.mark.parametrize(
    ("line", "code", "status"),
    [
        ("queens place", 0, "found"),
        ("reinas place 3", 1, "impossible"),
        ("queens count 3", 0, "counted"),
        ("queens count 24 --timeout 0.1", 3, "unknown"),
        ("queens check a1 c3", 1, "invalid"),
        ("caballo move f1 e3", 0, "valid"),
        ("knight move h1 i3", 1, "invalid"),
        ("magico make 2", 1, "impossible"),
        ("magic baizi", 0, "found"),
        ("magic make x", 2, "error"),
    ],
)
def test_exit_codes_and_one_json_object(run, line, code, status):
    done = run(f"{line} --json")
    assert (done.code, done.json["status"]) == (code, status)
    assert run(line).code == code


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("queens place x", '"x" is neither a size'),
        ("queens place 0", "from 1 up"),
        ("queens place -3", "from 1 up"),
        ("queens place --queens", "--queens"),
        ("queens plase", "did you mean place?"),
        ("queens place --quens 3", "did you mean --queens?"),
        ("queens count 1001", "limit of 1000"),
        ("queens check 9,9 --board 8", "not on the 8×8 board"),
        ("knight move f1", "give two cells"),
        ("knight move z1 e3", "not on the 8×8 board"),
        ("magic make", "N is missing"),
        ("magic check absent.csv", "no such file"),
        ("magic make 3 --out square.doc", "extension"),
        ("magic make 3 --lang fr", "the choices are en, es"),
    ],
)
def test_bad_input_gets_one_sentence(run, line, cause):
    done = run(line)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


def test_size_and_number_mixed_up(run):
    assert "--queens 3" in run("queens place 3").out
    assert "place 9" in run("queens place --queens 9").out


def test_the_welcome_has_an_example_that_works_for_each_puzzle(run):
    examples = [line.split("  ")[1] for line in run("").out.splitlines() if line.startswith("  ")]
    assert [run(example.removeprefix("damero")).code for example in examples] == [0, 0, 0, 0]


@pytest.mark.parametrize("extension", ["txt", "csv", "json", "npy", "xlsx"])
@pytest.mark.parametrize("line", ["queens place 9", "queens place 300", "magic make 6"])
def test_check_reads_what_out_wrote(run, line, extension):
    assert run(f"{line} --out saved.{extension}").code == 0
    assert run(f"{line.split()[0]} check saved.{extension} --json").json["status"] == "valid"
