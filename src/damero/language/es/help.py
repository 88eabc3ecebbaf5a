WORDS = {
    "heading.usage": "Uso",
    "heading.commands": "Comandos",
    "heading.options": "Opciones",
    "heading.examples": "Ejemplos",
    "metavar.command": "COMANDO",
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
        "tiempo, 4 fallo de damero o de la máquina, 130 interrumpido."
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
    "metavar.name": "NOMBRE",
    "metavar.order-or-file": "N_O_ARCHIVO",
    "metavar.pin": "FILA,COL=N",
    "option.method": "La construcción: {names}.",
    "option.direction": "Hacia dónde avanza el método siamés: {names}.",
    "option.pandiagonal": "Las diagonales quebradas también dan la misma suma.",
    "option.associative": "Las casillas opuestas respecto al centro suman siempre lo mismo.",
    "option.random": "Elige la respuesta al azar.",
    "option.first": "El primer número, en vez de 1.",
    "option.increment": "El paso de cada número al siguiente, en vez de 1.",
    "option.sum": "La suma de cada línea; los números son enteros distintos.",
    "option.pin-number": "Un número que debe ir en una casilla. Se puede repetir.",
    "option.up-to-symmetry": (
        "Toma como una sola las respuestas que son giros o reflejos entre sí."
    ),
    "option.clues": "Cuántos números se muestran; por omisión, cerca de la mitad.",
    "option.key": "Guarda la solución; la extensión elige el formato.",
    "option.require": "Una propiedad que el cuadrado debe tener: {names}.",
    "option.given": "La ficha, cuyas pistas deben respetarse.",
    "help.magic.complete": (
        "Completa un cuadrado a partir de números elegidos.\nEn un archivo, una casilla vacía "
        "va en blanco o lleva un punto, _, ? o 0."
    ),
    "help.magic.count": "Cuenta los cuadrados que respetan los números dados.",
    "help.magic.puzzle": "Crea una ficha de orden 3 a 8 con solución única.",
    "help.magic.methods": "Enumera las construcciones, o las que sirven para el orden N.",
    "metavar.address": "DIRECCIÓN",
    "option.pin": "Una reina que debe quedarse. Se puede repetir.",
    "option.pin-file": "Un archivo de reinas que deben quedarse.",
    "option.block": "Una casilla en la que no puede haber reina. Se puede repetir.",
    "option.diagonals": "Excluye solo las N primeras diagonales de un archivo de CSPLib.",
    "option.limit": "Se detiene tras esta cantidad.",
    "option.checkpoint": "Guarda aquí el trabajo según avanza, y lo retoma de aquí.",
    "option.cluster": "Trabaja en este planificador de Dask; local arranca uno.",
    "help.queens.list": "Enumera todas las colocaciones, una por línea.",
    "option.closed": "El recorrido debe acabar a un movimiento de su inicio.",
    "option.closed-count": "Cuenta los recorridos cerrados, cada ciclo una vez.",
    "option.start": "La primera casilla.",
    "option.end": "La última casilla.",
    "help.knight.path": "Busca una ruta mínima, o la distancia a cada casilla.",
    "help.knight.tour": "Recorre cada casilla libre una sola vez.",
    "help.knight.count": (
        "Cuenta los recorridos.\nUn recorrido y su inverso son dos, salvo con --closed."
    ),
    "help.knight.check": (
        "Comprueba una cuadrícula numerada o una lista de casillas, y señala cada paso erróneo."
    ),
    "option.steps": "Explica el trabajo paso a paso; con --out x.gif, como animación.",
    "option.port": "El puerto; por omisión el 8064 o, si no, cualquiera libre.",
    "option.no-browser": "No abre el navegador.",
    "help.lesson": (
        "Muestra un error clásico junto al método correcto.\nLas lecciones son queens-greedy, "
        "magic-two-diagonals y knight-warnsdorff."
    ),
    "help.serve": "Juegue y observe en el navegador, solo en este equipo.",
    "option.columns": "Los números son una columna por cada fila, desde arriba.",
}
