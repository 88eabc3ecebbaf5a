WORDS = {
    "welcome": (
        "damero: reinas, el caballo, cuadrados mágicos y regiones de colores. "
        "Pruebe:\n\n{examples}\n\ndamero --help muestra lo demás."
    ),
    "interrupted": "Interrumpido.",
    "out-of-memory": "No hay memoria libre suficiente; pruebe con un tamaño menor.",
    "output-failed": "No se puede escribir la respuesta: {cause}.",
    "bad-language": "No existe el idioma «{given}»; las opciones son {names}.",
    "no-answer": "La entrada terminó antes de responder a «{prompt}».",
    "extra-answer": "«{prompt}» admite una sola respuesta, pero le sigue «{given}».",
    "usage": "La orden no se escribe así; consulte «{command} --help».",
    "usage.extra": "Sobra «{given}»; consulte «{command} --help».",
    "usage.command": "No existe la orden «{given}»; {advice}",
    "usage.no-command": "«{command}» necesita una de estas órdenes: {names}.",
    "usage.option": "Aquí no existe la opción {given}; {advice}",
    "usage.missing": "Falta {name}, como en «damero {example}».",
    "usage.value": "A la opción {given} le falta su valor, o lleva uno que no admite.",
    "time-left": "Tiempo restante aproximado: {time}.",
    "time.seconds": "{amount} s",
    "time.minutes": "{amount} min",
    "time.hours": "{amount} h",
    "time.days": "{amount} días",
    "time.years": "{amount} años",
    "no-files": "No hay archivos en «{given}».",
    "steps-in-batch": "{option} explica un solo archivo cada vez; indique solo uno.",
    "batch": "{files:# archivo/# archivos} ({counts}).",
    "tally": "{status}: {count}",
    "column.file": "archivo",
    "column.status": "estado",
    "column.reason": "motivo",
    "column.seconds": "segundos",
    "column.method": "método",
    "status.found": "resuelto",
    "status.impossible": "imposible",
    "status.unknown": "sin decidir",
    "status.valid": "válido",
    "status.invalid": "no válido",
    "status.error": "error",
    "out-in-use": "Esta orden también usa {file}, que {option} reemplazaría; elija otro nombre.",
    "protected.no-table": (
        "{option} reemplazaría {file}, que no es una tabla de fallos o de notas de damero; elija "
        "otro nombre o añada --force."
    ),
    "protected.workbook": (
        "{option} reemplazaría {file}, un libro que damero no escribió o que se ha editado "
        "después; elija otro nombre o añada --force."
    ),
    "holds-answers": (
        "{file} contiene las soluciones y la semilla; dé a los alumnos otro formato, como .pdf."
    ),
    "method.checker": "comprobador",
    "method.theorem": "teorema",
    "method.construction": "construcción",
    "method.repair": "reparación",
    "method.search": "búsqueda",
    "method.cp-sat": "cp-sat",
    "steps-cut": (
        "El tiempo se agotó tras {shown} de los {total} pasos, así que no se muestra el resto; "
        "--timeout permite más tiempo."
    ),
    "column.board": "tablero",
    "column.read_as": "leído así",
}
