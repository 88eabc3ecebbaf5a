WORDS = {
    "without-numba": "Without Numba, large jobs run as plain Python and are far slower; {why}.",
    "without-ortools": "Without OR-Tools, the hardest searches may stay undecided; {why}.",
    "engine.missing": (
        'it is not installed, and "python -m pip install --only-binary :all: {package}" gets it'
        " if there is a build for this Python and this machine"
    ),
    "engine.runtime": (
        "it needs Microsoft's Visual C++ runtime, from "
        "https://learn.microsoft.com/cpp/windows/latest-supported-vc-redist"
    ),
    "engine.broken": (
        'it does not load ({cause}), which "python -m pip install --force-reinstall {package}" '
        "may mend"
    ),
    "engine.memory": (
        "it does not fit in the memory that this process is allowed, so raise that limit"
    ),
    "engine.disabled": "NUMBA_DISABLE_JIT turns it off, so unset that variable",
    "needs-solver": (
        "A grid with more than {most} empty cells is counted by OR-Tools, which is not available."
    ),
    "checkpoint-in-use": (
        "Another count is using {file}, and may be suspended; end it or let it finish, or name "
        "another file."
    ),
    "checkpoint-unlocked": (
        "Cannot lock {file} ({cause}), so take care that no other count uses it."
    ),
    "checkpoint-unsaved": "{why} The count goes on, and keeps trying to save.",
    "cluster.version": (
        'The scheduler at "{address}" has Dask {theirs}, but this machine has {ours}; install '
        "the same version on both."
    ),
    "checkpoint-behind": "{why} The work since the last save is not kept.",
    "checkpoint-in-spare": "{why} The work is kept in {file}, and the same command takes it up.",
}
