WORDS = {
    "heading.usage": "Uso",
    "heading.commands": "Órdenes",
    "heading.options": "Opciones",
    "heading.examples": "Ejemplos",
    "metavar.command": "ORDEN",
    "metavar.options": "OPCIONES",
    "metavar.number": "N",
    "metavar.order": "N",
    "metavar.seconds": "SEGUNDOS",
    "metavar.language": "en|es",
    "metavar.file": "ARCHIVO",
    "metavar.board": "TABLERO",
    "metavar.cell": "CASILLA",
    "metavar.cell-or-file": "CASILLA_O_ARCHIVO",
    "metavar.from": "ORIGEN",
    "metavar.to": "DESTINO",
    "option.help": "Muestra esta ayuda.",
    "option.version": "Muestra la versión.",
    "option.lang": "El idioma; por defecto, DAMERO_LANG o el del sistema.",
    "option.json": "Responde con un objeto JSON.",
    "option.out": "Guarda el resultado; la extensión decide el formato.",
    "option.seed": "La misma semilla da la misma respuesta.",
    "option.timeout": (
        "Abandona sin decidir pasado este tiempo (búsquedas: 60; recuentos: sin límite)."
    ),
    "option.threads": "Cuántos hilos usar; por defecto, todos los núcleos.",
    "option.board": "Un tamaño, como 12 o 5x8, o un archivo de tablero.",
    "option.queens": "Cuántas reinas; por defecto, el lado más corto del tablero.",
    "option.queens-expected": "Cuántas reinas debe haber.",
    "help.damero": (
        "Reinas, el caballo y cuadrados mágicos.\nUna casilla es FILA,COLUMNA desde 1 arriba a"
        " la izquierda, o un nombre de ajedrez como e4. Un tablero es un tamaño, como 12 o "
        "5x8, o un archivo. También valen reinas, caballo y magico.\nCódigos de salida: 0 "
        "encontrado o correcto, 1 imposible o incorrecto, 2 entrada errónea, 3 sin decidir a "
        "tiempo, 130 interrumpido."
    ),
    "help.queens": "Reinas que no se atacan entre sí.",
    "help.queens.ask": "Pregunta N y dice si caben N reinas en el tablero de ajedrez.",
    "help.queens.place": (
        "Coloca reinas en un tablero.\nEl tablero es un tamaño o un archivo; si se omite, es "
        "el de ajedrez."
    ),
    "help.queens.count": "Cuenta las colocaciones.",
    "help.queens.check": "Encuentra cada par de reinas que se atacan.",
    "help.knight": "El caballo: su salto, rutas y recorridos.",
    "help.knight.ask": "Pregunta dos casillas y dice si forman un salto de caballo.",
    "help.knight.move": "Dice si un salto es legal y, si no, por qué.",
    "help.magic": "Cuadrados mágicos de cualquier orden.",
    "help.magic.ask": "Pregunta un orden y muestra un cuadrado mágico.",
    "help.magic.make": "Construye un cuadrado mágico de orden N.",
    "help.magic.baizi": "Muestra el cuadrado Baizi de Macao y su inscripción.",
    "help.magic.check": "Comprueba un cuadrado y señala cada línea que falla.",
}
