import pytest

from damero.backends import memory

GIGABYTE = 2**30


@pytest.mark.parametrize(
    ("own", "folder", "limit", "unlimited", "used"),
    [
        ("0::/slurm/job_7/step_0", "", "memory.max", "max", "anon"),
        (
            "5:cpu:/\n4:memory:/slurm/job_7/step_0",
            "memory",
            "memory.limit_in_bytes",
            2**63,
            "total_rss",
        ),
    ],
    ids=["version 2", "version 1"],
)
def test_the_tightest_of_its_own_groups(tmp_path, monkeypatch, own, folder, limit, unlimited, used):
    groups = {"": unlimited, "slurm/job_7": 3 * GIGABYTE, "slurm/job_7/step_0": unlimited}
    for name, most in {**groups, "slurm/job_8": 1}.items():
        group = tmp_path / folder / name
        group.mkdir(parents=True, exist_ok=True)
        (group / limit).write_text(f"{most}\n")
        (group / "memory.stat").write_text(f"file {GIGABYTE}\n{used} {2 * GIGABYTE}\n")
    (tmp_path / "own").write_text(f"{own}\n")
    monkeypatch.setattr(memory, "_OWN_GROUPS", tmp_path / "own")
    monkeypatch.setattr(memory, "_GROUPS", tmp_path)
    assert memory.available() <= memory.group_room() == GIGABYTE


def test_a_system_without_groups(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "_OWN_GROUPS", tmp_path / "absent")
    assert memory.group_room() == memory.PLENTY
