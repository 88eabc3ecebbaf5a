WORDS = {
    "welcome": (
        "damero: queens, the knight and magic squares. Try:\n\n  damero queens place         "
        "eight queens on a chess board\n  damero knight move f1 e3    is this move legal?\n  "
        "damero magic make 5         a magic square of order 5\n\ndamero --help shows the rest."
    ),
    "interrupted": "Interrupted.",
    "out-of-memory": "There is not enough free memory for this; try a smaller size.",
    "output-failed": "Cannot write the answer: {cause}.",
    "bad-language": 'The language must be en or es, not "{given}".',
    "no-answer": 'The input ended before the answer to "{prompt}".',
    "extra-answer": '"{prompt}" takes one answer, but "{given}" follows it.',
    "usage": 'That is not how the command is written; see "{command} --help".',
    "usage.extra": '"{given}" is more than the command takes; see "{command} --help".',
    "usage.command": 'There is no command "{given}"; {advice}',
    "usage.no-command": '"{command}" needs one of these commands: {names}.',
    "usage.option": "There is no option {given} here; {advice}",
    "usage.missing": '{name} is missing, as in "damero {example}".',
    "usage.value": "The option {given} lacks its value, or has one that it does not take.",
    "time-left": "About {time} left.",
    "time.seconds": "{amount} s",
    "time.minutes": "{amount} min",
    "time.hours": "{amount} h",
    "time.days": "{amount} days",
    "time.years": "{amount} years",
    "no-files": 'There are no files in "{given}".',
    "steps-in-batch": "--steps explains one file at a time; name just one.",
    "batch": "{files:# file/# files} ({counts}).",
    "tally": "{status}: {count}",
    "column.file": "file",
    "column.status": "status",
    "column.reason": "reason",
    "column.seconds": "seconds",
    "column.method": "method",
    "status.found": "found",
    "status.impossible": "impossible",
    "status.unknown": "unknown",
    "status.valid": "valid",
    "status.invalid": "invalid",
    "status.error": "error",
    "out-in-use": (
        "This command also uses {file}, which --out would replace; choose another name."
    ),
    "method.checker": "checker",
    "method.theorem": "theorem",
    "method.construction": "construction",
    "method.pins": "pins",
    "method.forced": "forced",
    "method.repair": "repair",
    "method.merge": "merge",
    "method.cover": "cover",
    "method.search": "search",
    "method.cp-sat": "cp-sat",
    "steps-cut": (
        "Time ran out after {shown} of the {total} steps, so the rest are not shown; --timeout "
        "allows more."
    ),
}
