WORDS = {
    "metavar.program": "PROGRAM",
    "option.run": (
        "Run this command, with no shell, instead of building a program; each PROGRAM is added "
        "at its end."
    ),
    "option.seconds": "The processor's time for each case; by default 3.",
    "option.trust": "Run each program with your own rights, instead of confining it.",
    "cannot-confine": (
        "damero cannot confine programs on this computer, so it has run none; to run them with "
        "your own rights, add --trust."
    ),
    "cannot-confine.ask": (
        "damero cannot confine programs on this computer, so they could read or delete your files. "
        "Run them with your own rights? [y/N]"
    ),
    "was-confined": (
        "The judge lets a program read its own files, and write only in the current folder. It has "
        "no network."
    ),
    "was-elsewhere": (
        "The command of --run starts in an empty folder, and finds only the files and folders that "
        "it names."
    ),
    "no-compiler.broken": (
        "This program needs {name}, which fails here even on a program of one line, saying "
        '"{said}". If it works outside the judge, add --trust; if not, {how}'
    ),
    "not-reached": "It was not judged, since the run was interrupted.",
    "not-reached.all": "{count:# program has/# programs have} no mark yet, from {first} on.",
    "option.points": "The full mark; by default 10.",
    "option.report": "Give the marks as this grader takes them: {names}.",
    "what.seconds": "The time for each case",
    "what.points": "The full mark",
    "bad-amount": '{what} must be a number above 0, not "{given}".',
    "bad-choice.report": 'There is no report "{given}"; {advice}',
    "bad-choice.language": 'There is no example in "{given}"; {advice}',
    "other-language": (
        "{file} is not the name for a program in that language; end it in .{extension}."
    ),
    "bad-command": '"{given}" is not a command: it is empty, or has a quote that is not closed.',
    "no-command": (
        'There is no program "{given}" to run; a program in this folder needs ./ before its name.'
    ),
    "no-program": (
        'Name a program or a folder, as in "damero {puzzle} judge homework.py", or give --run.'
    ),
    "no-programs": (
        'There are no programs in "{given}": sources in Python, C, C++ or Java, or executables.'
    ),
    "not-a-program": (
        "{file} is neither an executable nor a source that ends in {extensions}; for another "
        "language, use --run."
    ),
    "cannot-run": "{file} cannot be run on this computer: {cause}.",
    "no-compiler": "This program needs {name}, which is not installed; {how}",
    "get.c.linux": '"sudo apt install build-essential" gets it on Debian or Ubuntu.',
    "get.c.mac": '"xcode-select --install" gets a compiler.',
    "get.c.windows": (
        "install MinGW-w64 from msys2.org and add its bin folder to PATH, or judge the .exe "
        "that your editor builds."
    ),
    "get.java.linux": '"sudo apt install default-jdk" gets it on Debian or Ubuntu.',
    "get.java.mac": "install a JDK, such as that of adoptium.net.",
    "get.java.windows": "install a JDK, such as that of adoptium.net, and open a new terminal.",
    "limit.source-bytes": "{most} bytes in a program's source",
    "limit.program-seconds": "{most} seconds for a case",
    "limit.points": "{most} points",
    "marks": "Valid: {file} passes {passed} of {total} cases. Score: {score} out of {points}.",
    "marks.invalid": (
        "Not valid: {file} passes {passed} of {total} cases. Score: {score} out of {points}."
    ),
    "cases-passed": "{passed} of {total} passed",
    "left-out": "Left out, as they are not programs: {names}.",
    "column.score": "score",
    "column.passed": "passed",
    "column.total": "cases",
    "column.feedback": "feedback",
    "with-input": "With the input {input}, it printed:",
    "with-input.silent": "With the input {input}:",
    "with-errors": "On the stream of errors, it printed:",
    "fails-alike": "In all, {count} cases fail for this reason.",
    "likely-mistake": "The likely mistake: {mistake}",
    "see-lesson": "To see the right way: {command}",
    "no-compile": "It does not compile.",
    "no-compile.stopped": (
        "It does not compile: the compiler went past its limits, and was stopped."
    ),
    "no-compile.memory": (
        "It does not compile: the compiler ran out of the memory that it has here. In C++, include "
        "only the headers that it uses, and not bits/stdc++.h."
    ),
    "crashed": "It ended with an error.",
    "crashed.signal": (
        "It crashed ({name}). The usual causes are an index outside an array, a missing & in "
        "scanf, a division by 0, and recursion without end."
    ),
    "loops": (
        "It was still working after {seconds:g} s of the processor's time, and was stopped. Look "
        "for a loop that never ends."
    ),
    "waits": (
        "It was still waiting after {seconds:g} s, and was stopped. It must end by itself once "
        "it has answered."
    ),
    "prints-without-end": (
        "It printed more than {most} bytes, and was stopped. Look for a loop whose counter "
        "never changes."
    ),
    "too-much-memory": "It took more than {most} MB of memory, and was stopped.",
    "too-many-processes": "It started more than {most} processes, and was stopped.",
    "asks-more": (
        "It asked for more input before it had answered. It gets just what the dialogue asks "
        "for, one answer a line; in Java, read it all through one Scanner."
    ),
    "not-run": "It was not run.",
    "not-run.count": (
        "Since it had to be stopped, {count:# more case was/# more cases were} not run."
    ),
    "unreadable": (
        "damero cannot read an answer in that, so it does not pass. It looks for {expected}."
    ),
    "unreadable.nothing": "It printed no answer.",
    "expected.no": 'a refusal, such as "No es posible" or "No solution"',
    "not-one-program": (
        "A report is for exactly one program, in one file, and here there {count:is #/are #}. "
        "Hand in one source in Python, C, C++ or Java. (For a whole class, leave out --report.)"
    ),
    "first-error": "The first error is the one to mend:",
    "own-program": (
        "{file} holds a program already, which the model would replace; choose another name, or "
        "add --force."
    ),
    "no-programs.student": "It has no program. A zip file must be unpacked first.",
    "column.points": "out of",
    "program.valid": "valid",
    "program.invalid": "invalid",
    "program.error": "error",
    "programs.valid": "valid",
    "programs.invalid": "invalid",
    "programs.error": "not judged",
}
