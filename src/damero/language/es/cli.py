WORDS = {
    "welcome": (
        "damero: reinas, el caballo y cuadrados mágicos. Pruebe:\n\n  damero reinas place"
        "          ocho reinas en un tablero de ajedrez\n  damero caballo move f1 e3    ¿es "
        "legal este salto?\n  damero magico make 5         un cuadrado mágico de orden "
        "5\n\ndamero --help muestra lo demás."
    ),
    "interrupted": "Interrumpido.",
    "out-of-memory": "No hay memoria libre suficiente; pruebe con un tamaño menor.",
    "output-failed": "No se puede escribir la respuesta: {cause}.",
    "bad-language": "El idioma debe ser en o es, no «{given}».",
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
}
