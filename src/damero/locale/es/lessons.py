WORDS = {
    "bad-choice.lesson": "No existe la lección «{given}»; {advice}",
    "lesson-sides": (
        "Primero el error, con los fallos que ve el comprobador debajo; después, el método "
        "correcto."
    ),
    "lesson-step.fault": "El comprobador protesta. {why}",
}
