"""Files in the forms that real programs, courses and web pages use."""

import pytest

from tests.support import DATA, data


@pytest.mark.parametrize(
    ("folder", "case"),
    [
        pytest.param(folder, case, id=" ".join([case["file"], *case["args"][3:]]))
        for folder in ("forms", "reports")
        for case in data(f"{folder}/cases.json")
    ],
)
def test_each_sample(run, folder, case):
    file = DATA / folder / case["file"]
    answer = run("", *(file if arg == "{}" else arg for arg in case["args"]), "--json").json
    if case.get("may_refuse") and answer["status"] == "error":
        assert (answer["code"], case["file"] in answer["message"]) == ("bad-file", True)
        return
    if "board" in answer:
        answer["board"] = {side: answer["board"][side] for side in ("rows", "cols")}
    assert {name: answer.get(name) for name in case["expect"]} == case["expect"], answer
