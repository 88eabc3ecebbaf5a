WORDS = {
    "help.prepare": (
        "Compile ahora el código rápido, y vea los motores de esta máquina.\n"
        "Las preguntas pequeñas nunca lo necesitan. Sin esta orden, cada trabajo grande compila "
        "su parte la primera vez que se ejecuta."
    ),
    "compiling.seconds": "Compilando: {seconds} s",
    "prepare.compiling": (
        "Compilando el código rápido para este procesador, lo que puede tardar un minuto."
    ),
    "prepare.numba": (
        "Numba {version} compila el código rápido, con instrucciones vectoriales {vectors}."
    ),
    "prepare.numba-portable": (
        "Numba {version} compila el código rápido, con instrucciones vectoriales portables."
    ),
    "prepare.no-numba": (
        "Numba no está disponible, así que los trabajos grandes corren en Python puro."
    ),
    "prepare.ortools": (
        "OR-Tools {version} aporta el resolutor CP-SAT, para las posiciones más difíciles."
    ),
    "prepare.no-ortools": "OR-Tools no está disponible, así que falta el resolutor CP-SAT.",
    "prepare.dask": "Dask {version} puede repartir un recuento en un clúster.",
    "prepare.no-dask": "Dask no está instalado, y solo lo necesita --cluster.",
    "prepare.threads": "Un trabajo grande usa {count:# hilo/# hilos}.",
    "prepare.done": "Todo el código rápido está compilado, y se guarda en {folder}.",
    "prepare.already": "Todo el código rápido ya estaba compilado, y se guarda en {folder}.",
    "prepare.nothing": "No hay nada que compilar.",
    "prepare.unwritable": (
        "No se puede guardar el código rápido; indique en DAMERO_CACHE una carpeta con permiso de "
        "escritura y con espacio."
    ),
}
