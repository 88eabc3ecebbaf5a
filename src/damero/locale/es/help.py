WORDS = {
    "heading.usage": "Uso",
    "heading.commands": "Comandos",
    "heading.options": "Opciones",
    "heading.examples": "Ejemplos",
    "metavar.command": "COMANDO",
    "metavar.options": "OPCIONES",
    "metavar.number": "N",
    "metavar.seconds": "SEGUNDOS",
    "metavar.file": "ARCHIVO",
    "metavar.board": "TABLERO",
    "metavar.cell": "CASILLA",
    "option.help": "Muestra esta ayuda.",
    "option.version": "Muestra la versión.",
    "option.lang": "El idioma; por defecto, DAMERO_LANG o el del sistema.",
    "option.json": "Responde con un objeto JSON.",
    "option.out": "Guarda el resultado; la extensión decide el formato.",
    "option.force": "Reemplaza un archivo que de otro modo estaría protegido.",
    "option.seed": "La misma semilla da la misma respuesta.",
    "option.timeout": (
        "Abandona sin decidir pasado este tiempo (búsquedas: 60; recuentos y listas: sin límite)."
    ),
    "option.threads": "Cuántos hilos usar; por defecto, todos los núcleos.",
    "option.board": "Un tamaño, como 12 o 5x8, o un archivo de tablero.",
    "help.damero": (
        "Reinas, el caballo, cuadrados mágicos y regiones de colores.\nUna casilla es "
        "FILA,COLUMNA desde 1 arriba a la izquierda, o un nombre de ajedrez como e4. Un tablero"
        " es un tamaño, como 12 o 5x8, o un archivo. También valen reinas, caballo y "
        "magico.\nCódigos de salida: 0 encontrado o correcto, 1 imposible o incorrecto, 2 "
        "entrada errónea, 3 sin decidir a tiempo, 4 fallo de damero o de la máquina, 130 "
        "interrumpido."
    ),
    "metavar.name": "NOMBRE",
    "option.random": "Elige la respuesta al azar.",
    "option.up-to-symmetry": (
        "Toma como una sola las respuestas que son giros o reflejos entre sí."
    ),
    "option.limit": "Se detiene tras esta cantidad.",
    "option.steps": (
        "Explica el trabajo paso a paso; con --out, x.gif es una animación y x.pdf, diapositivas."
    ),
    "option.port": "El puerto; por omisión el 8064 o, si no, cualquiera libre.",
    "option.no-browser": "No abre el navegador.",
    "help.lesson": "Muestra un error clásico junto al método correcto.\nLas lecciones son {names}.",
    "help.serve": "Juegue y observe en el navegador, solo en este equipo.",
    "option.base": (
        "Desde dónde se cuentan casillas y pasos, si el archivo no lo muestra: {names}."
    ),
    "metavar.text": "TEXTO",
    "option.key": "Guarda la solución; la extensión elige el formato.",
    "option.level": "La dificultad: {names}.",
    "option.count": "Cuántos ejercicios; por omisión, 6.",
    "option.title": "El título de la hoja.",
    "option.columns": "Los números son una columna por cada fila, desde arriba.",
    "metavar.cell-or-file": "CASILLA_O_ARCHIVO",
}
