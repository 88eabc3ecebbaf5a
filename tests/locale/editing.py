"""Edit the catalogues of a copy of damero, as a translator would."""

import shutil
import sys

from babel.messages import pofile

from damero.locale import FOLDER
from tests.support import spawn


def copy_of_damero(place):
    ignore = shutil.ignore_patterns("__pycache__")
    # The contents alone: Wine lacks the call by which Python would copy the dates too.
    shutil.copytree(FOLDER.parent, place / "damero", ignore=ignore, copy_function=shutil.copyfile)
    return place / "damero"


def run_sync(folder):
    """What the command reports for a copy's `locale` folder."""
    program = [sys.executable, "-m", "damero.locale.sync"]
    done = spawn(program=program, PYTHONPATH=str(folder.parent.parent), PYTHONUTF8="1")
    assert done.returncode == bool(done.stderr)
    assert "Traceback" not in done.stderr
    return done.stderr


def translate(file, key, *forms):
    with open(file, "rb") as opened:
        catalog = pofile.read_po(opened)
    (entry,) = [message for message in catalog if message.context == key]
    entry.string = forms if entry.pluralizable else forms[0]
    entry.flags.discard("fuzzy")
    with open(file, "wb") as opened:
        pofile.write_po(opened, catalog)
