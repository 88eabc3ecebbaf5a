WORDS = {
    "help.prepare": (
        "Compile the fast code now, and list this machine's engines.\n"
        "Small questions never need it. Without this command, each large job compiles its own "
        "part the first time that it runs."
    ),
    "compiling.seconds": "Compiling: {seconds} s",
    "prepare.compiling": "Compiling the fast code for this processor, which may take a minute.",
    "prepare.numba": "Numba {version} compiles the fast code, with {vectors} vector instructions.",
    "prepare.numba-portable": (
        "Numba {version} compiles the fast code, with portable vector instructions."
    ),
    "prepare.no-numba": "Numba is not available, so large jobs run as plain Python.",
    "prepare.ortools": "OR-Tools {version} has the solver CP-SAT, for the hardest positions.",
    "prepare.no-ortools": "OR-Tools is not available, so there is no solver CP-SAT.",
    "prepare.dask": "Dask {version} can spread a count over a cluster.",
    "prepare.no-dask": "Dask is not installed, and only --cluster needs it.",
    "prepare.threads": "A large job uses {count:# thread/# threads}.",
    "prepare.done": "All the fast code is compiled, and is kept in {folder}.",
    "prepare.already": "All the fast code was compiled already, and is kept in {folder}.",
    "prepare.nothing": "There is nothing to compile.",
    "prepare.unwritable": (
        "The fast code cannot be kept; set DAMERO_CACHE to a writable folder with room for it."
    ),
}
