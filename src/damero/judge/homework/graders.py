"""The files with which Gradescope and Moodle's VPL run the judge."""

import re
import zipfile
from collections.abc import Mapping
from importlib import metadata
from io import BytesIO
from pathlib import Path

from damero.judge.assignment import Assignment
from damero.judge.homework.statement import TASK_FILE
from damero.judge.scores import plain

_PACKAGE = Path(__file__).parents[2]
_EXECUTABLE, _PLAIN = 0o100755, 0o100644

_SETUP = """#!/bin/bash
# The default image's Python is too old, so uv fetches a newer one.
set -e
apt-get update
apt-get install -y python3-venv build-essential default-jdk-headless
python3 -m venv /opt/uv
/opt/uv/bin/pip install uv
/opt/uv/bin/uv venv --python '>=3.11' /opt/damero
/opt/uv/bin/uv pip install --compile-bytecode --python /opt/damero \\
    -r /autograder/source/requirements.txt
"""
_RUN_AUTOGRADER = """#!/bin/bash
export PATH="/opt/damero/bin:$PATH"
cd /autograder/source || exit
python3 -m damero {puzzle} judge /autograder/submission --task {task_file} \\
    --report gradescope --out /autograder/results/results.json --force
[ $? -le 1 ]  # 1 only means that the program is wrong
"""
# The task is written as the script runs, so no file of a student's can take its place.
_VPL_EVALUATE = """#!/bin/bash
cat > vpl_execution <<'END'
#!/bin/bash
. ./vpl_environment.sh
cat > .task.toml <<'TASK'
{task}TASK
files=()
for name in ${{!VPL_SUBFILE*}}; do
    [ "$name" = VPL_SUBFILES ] || files+=("./${{!name}}")
done
exec damero {puzzle} judge "${{files[@]:-./program}}" --task .task.toml \\
    --report vpl --points "${{VPL_GRADEMAX:-{points}}}"
END
chmod +x vpl_execution
"""


def gradescope(assignment: Assignment) -> dict[str, bytes]:
    """The ZIP to upload, which has damero itself in it, and its two scripts for reading."""
    running = _RUN_AUTOGRADER.format(puzzle=assignment.puzzle, task_file=TASK_FILE)
    scripts = {"setup.sh": _SETUP.encode(), "run_autograder": running.encode()}
    needed = [one for one in metadata.requires("damero") or [] if not re.search(r"\bextra ==", one)]
    texts = {TASK_FILE: assignment.as_toml(), "requirements.txt": "\n".join([*needed, ""])}
    package = {
        file.relative_to(_PACKAGE.parent).as_posix(): file.read_bytes()
        for file in sorted(_PACKAGE.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    }
    whole = scripts | {name: text.encode() for name, text in texts.items()} | package
    return {"autograder.zip": zipped(whole), **scripts}


def vpl(assignment: Assignment) -> dict[str, bytes]:
    values = {"puzzle": assignment.puzzle, "points": plain(assignment.points)}
    return {"vpl_evaluate.sh": _VPL_EVALUATE.format(task=assignment.as_toml(), **values).encode()}


def is_script(content: bytes) -> bool:
    return content.startswith(b"#!")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A ZIP file with no dates in it, in which the scripts can be run."""
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, or its permissions would be ignored
            member.external_attr = (_EXECUTABLE if is_script(data) else _PLAIN) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
