"""Files in the forms that real programs, courses and web pages use."""

import pytest

from tests.support import DATA, data


@pytest.mark.parametrize("case", data("forms/cases.json"), ids=lambda case: case["file"])
def test_each_sample(run, case):
    file = DATA / "forms" / case["file"]
    answer = run("", *(file if arg == "{}" else arg for arg in case["args"]), "--json").json
    if case.get("may_refuse") and answer["status"] == "error":
        assert (answer["code"], case["file"] in answer["message"]) == ("bad-file", True)
        return
    if "board" in answer:
        answer["board"] = {side: answer["board"][side] for side in ("rows", "cols")}
    assert {name: answer.get(name) for name in case["expect"]} == case["expect"], answer
