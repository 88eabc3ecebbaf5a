"""Files that hold no board and no answer, and what each is called, so that a refusal can say."""

import re

from damero.files.read.origin import ContentError

SAMPLE_BYTES = 2**12  # in which a format shows itself
_ONLY_NUMBERS_AND_SIGNS = b"0123456789 \t\r\n,;.-#Q"
_SOURCE_LETTERS = 2**20  # a longer text is no student's program
# The start of each format's files, and its name.
_FORMATS = [
    (rb"\x89PNG", "PNG"),
    (rb"\xff\xd8\xff", "JPEG"),
    (rb"GIF8[79]a", "GIF"),
    (rb"RIFF....WEBP", "WebP"),
    (rb"BM....\0\0\0\0", "BMP"),
    (rb"II\*\0|MM\0\*", "TIFF"),
    (rb"....ftypavi[fs]", "AVIF"),
    (rb"....ftyp(?:hei[cx]|mif1)", "HEIC"),
    (rb"%PDF-", "PDF"),
    (rb"\{\\rtf", "RTF"),
    (rb"\xd0\xcf\x11\xe0", "Office 97 (.xls, .doc)"),
    (rb"PK.*vnd\.oasis\.opendocument", "OpenDocument"),
    (rb"PK.*word/(?:_rels/)?document\.xml", "Word"),
    (rb"\x1f\x8b\x08", "gzip"),
    (rb"Rar!\x1a", "RAR"),
    (rb"MATLAB \d\.\d MAT-file", "MATLAB (.mat)"),
    (rb"\x80[\x02-\x05]", "pickle"),
    (rb".*<instance\b[^>]*XCSP3|(?:.*\n)?(?:v )?\s*<instantiation\b", "XCSP3"),
    (rb"\s*(?:<\?xml[^>]*>\s*)?<svg\b", "SVG"),
    (rb'\s*\{\s*"cells"\s*:\s*\[\s*\{.*"cell_type"', "Jupyter"),
    (rb"(?:c\b[^\n]*\n)*p cnf \d", "DIMACS CNF"),
]
_EXECUTABLE = rb"\x7fELF|MZ[^\n]*\0|\xca\xfe\xba\xbe|\xcf\xfa\xed\xfe"
# Lines that a program has, in the usual languages, and its output has not.
_CODE = (
    r'(?m)^[ \t]*+(?:#include ?[<"]|#!/|def \w+\(.*\).*:|import java\.|public (?:static|class) '
    r"|(?:int|void|fn|func) main ?\(|function \w+ ?\(.*\) ?\{|constraint [a-z].*\("
    r"|(?:print|printf|console\.log|System\.out\.print\w*)\(.*\))"
)


def require_known_format(start: bytes) -> None:
    """Refuse a file, given its first bytes, if it is in a format that can be named but not read."""
    if not start.translate(None, _ONLY_NUMBERS_AND_SIGNS):  # which spares most files the patterns
        return
    if re.match(_EXECUTABLE, start):
        raise ContentError("program")
    for pattern, name in _FORMATS:
        if re.match(pattern, start, re.DOTALL):
            raise ContentError("other-format", name=name)


def is_source_code(text: str) -> bool:
    """Whether a text is a program. A report that quotes one between fences is not."""
    may_be_code = len(text) <= _SOURCE_LETTERS and ("(" in text or "#i" in text)
    return may_be_code and "```" not in text and re.search(_CODE, text) is not None
