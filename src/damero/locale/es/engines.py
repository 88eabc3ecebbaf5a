WORDS = {
    "without-numba": (
        "Sin Numba, los trabajos grandes corren en Python puro y son mucho más lentos; {why}."
    ),
    "without-ortools": (
        "Sin OR-Tools, las búsquedas más difíciles pueden quedar sin decidir; {why}."
    ),
    "engine.missing": (
        "no está instalado, y «python -m pip install --only-binary :all: {package}» lo instala "
        "si existe para este Python y esta máquina"
    ),
    "engine.runtime": (
        "necesita el entorno de ejecución de Visual C++ de Microsoft, que está en "
        "https://learn.microsoft.com/cpp/windows/latest-supported-vc-redist"
    ),
    "engine.broken": (
        "no se puede cargar ({cause}), lo que quizá arregle «python -m pip install "
        "--force-reinstall {package}»"
    ),
    "engine.memory": (
        "no cabe en la memoria que se permite a este proceso, así que aumente ese límite"
    ),
    "engine.disabled": "NUMBA_DISABLE_JIT lo desactiva, así que quite esa variable",
    "needs-solver": (
        "Una cuadrícula con más de {most} casillas vacías se cuenta con OR-Tools, que no está "
        "disponible."
    ),
    "checkpoint-in-use": (
        "Otro recuento está usando {file}, y puede estar suspendido; termínelo o deje que "
        "acabe, o indique otro archivo."
    ),
    "checkpoint-unlocked": (
        "No se puede bloquear {file} ({cause}), así que cuide de que ningún otro recuento lo use."
    ),
    "checkpoint-unsaved": "{why} El recuento continúa, y seguirá intentando guardar.",
    "cluster.version": (
        "El planificador de «{address}» tiene Dask {theirs}, pero esta máquina tiene {ours}; "
        "instale la misma versión en ambos."
    ),
    "checkpoint-behind": (
        "{why} El trabajo hecho desde que se guardó por última vez no se conserva."
    ),
    "checkpoint-in-spare": "{why} El trabajo se conserva en {file}, y la misma orden lo retoma.",
}
