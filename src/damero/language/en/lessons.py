WORDS = {
    "bad-choice.lesson": 'There is no lesson "{given}"; {advice}',
    "lesson.queens-greedy": (
        "The mistake: give each queen the first free column, mind only the descending "
        "diagonals, and never go back."
    ),
    "lesson.magic-two-diagonals": (
        "The mistake: keep only the two long diagonals and exchange the rest. It works at "
        "order 4, and fails at order 8."
    ),
    "lesson.knight-warnsdorff": (
        "The mistake: follow Warnsdorff's rule, and say that there is no tour when it gets stuck."
    ),
    "moral.queens-greedy": (
        "The right method minds both families of diagonals, and goes back at a dead end."
    ),
    "moral.magic-two-diagonals": (
        "The right method keeps the diagonals of every 4×4 block, which is half of each row "
        "and column."
    ),
    "moral.knight-warnsdorff": (
        "A rule of thumb that gets stuck proves nothing: from the same start there is a tour."
    ),
    "lesson-sides": "First the mistake, with the checker's faults below; then the right method.",
    "lesson-step.fault": "The checker objects. {why}",
    "lesson-step.greedy-first": "The first queen goes on a random cell, {cell}.",
    "lesson-step.greedy-next": (
        "In row {row}, {cell} is the first cell whose column and descending diagonal are "
        "free. Nobody looks at the rising one."
    ),
    "lesson-step.greedy-stuck": "Row {row} has no such cell, and the shortcut cannot go back.",
    "lesson-step.four-works": (
        "At order 4 the checker passes it, since the long diagonals are half of every line. "
        "Now the same at order 8."
    ),
}
