WORDS = {
    "bad-choice.lesson": 'There is no lesson "{given}"; {advice}',
    "lesson-sides": "First the mistake, with the checker's faults below; then the right method.",
    "lesson-step.fault": "The checker objects. {why}",
}
