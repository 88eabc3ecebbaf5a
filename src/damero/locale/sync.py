"""Merge the English into each translation, check them, and compile them. This needs Babel.

    python -m damero.locale.sync

The shared sentences are in `en/damero.pot`, and each puzzle's own in `en/PUZZLE.pot`. An entry has
the key as its context and the English as its id. One with plurals names the value that chooses:

    #. Plural by {count}
    msgctxt "headline.counted"
    msgid "{count} way: {subject}."
    msgid_plural "{count} ways: {subject}."
    msgstr[0] ""
    msgstr[1] ""

gettext gives an entry one count. A second count, `{cols}`, gets an entry of its own with the key
`KEY:cols`, whose phrase ("3 columns") then stands for `{cols}` in the sentence.

The command adds new entries to each `.po`, drops those that are gone, and marks as fuzzy those
whose English has changed. It lists what is left to translate, which is spoken in English meanwhile.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import TypeAlias

from babel.messages import Catalog, Message, mofile, pofile

from damero import locale
from damero.locale import COMPILED, ENGLISH, FOLDER, INDEX

Entries: TypeAlias = dict[str, Message]  # by key
_SHARED = "damero"  # the domain of the sentences that are no puzzle's own
_PLURAL_BY = re.compile(r"Plural by \{(\w+)\}")


class CatalogueError(Exception):
    """A fault that leaves nothing to compile."""


def main() -> int:
    try:
        for language in _translated():
            merge(language)
        compile_all()
        found = list(faults())
    except CatalogueError as error:
        found = [str(error)]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


def templates() -> dict[str, Entries]:
    """The English entries of each domain."""
    files = sorted((FOLDER / ENGLISH).glob("*.pot"))
    domains = {file.stem: _entries(_read(file)) for file in files}
    for key, times in Counter(key for entries in domains.values() for key in entries).items():
        if times > 1:
            raise CatalogueError(f"{key} is in more than one .pot file")
    return domains


def merge(language: str) -> None:
    """Make a language's `.po` files follow the templates, matching their entries by key."""
    for domain, english in templates().items():
        file = _po(language, domain)
        old = _read(file)
        translated = _entries(old)
        if _outline(translated) == _outline(english) and not old.obsolete:
            continue  # so that it stays as a translator's editor laid it out
        new = _with_header_of(old)
        for key, source in english.items():
            entry = new.add(source.id, context=key, auto_comments=source.auto_comments)
            if before := translated.get(key):
                forms = _forms(before.string)
                entry.string = tuple(forms) if entry.pluralizable else forms[-1]
                entry.user_comments = before.user_comments
                if any(forms) and (before.fuzzy or before.id != source.id):
                    entry.flags.add("fuzzy")
        _write(new, file)


def faults() -> Iterator[str]:
    """What keeps each translation from being complete and current, a line for each entry."""
    domains = templates()
    for language in _translated():
        plural_forms = _read(_po(language, _SHARED)).plural_forms
        for file in (FOLDER / language).glob("*.po"):
            if file.stem not in domains:
                yield f"{file}: there is no {file.stem}.pot"
        for domain, english in domains.items():
            file = _po(language, domain)
            catalog = _read(file)
            entries = _entries(catalog)
            if catalog.plural_forms != plural_forms:
                yield f"{file}: Plural-Forms is not that of {_SHARED}.po"
            extra = [key for key in entries if key not in english]
            for key in extra + [str(message.context) for message in catalog.obsolete.values()]:
                yield f"{file}: {key} is obsolete"
            for key, source in english.items():
                if fault := _fault(source, entries.get(key)):
                    yield f"{file}: {key} {fault}"


def is_compiled() -> bool:
    """Whether each language's `.mo` file was made from its sources as they are now."""
    return all(
        (FOLDER / language / COMPILED).exists()
        and locale.CompiledCatalogue(language).checksum == locale.checksum(language)
        for language in locale.languages()
    )


def compile_all() -> None:
    """Write each language's `.mo` file: all its domains in one, with the keys as message ids."""
    domains = templates()
    plural_by = {key: _count(entry) for each in domains.values() for key, entry in each.items()}
    for language in locale.languages():
        compiled = _with_header_of(_read(_po(language, _SHARED)))
        for domain, english in domains.items():
            entries = _entries(_read(_po(language, domain)))
            for key, source in english.items():
                forms = _spoken(source, entries.get(key), compiled.num_plurals)
                if source.pluralizable:
                    compiled.add((key, key), forms)
                else:
                    compiled.add(key, forms[0])
        index = {"plural_by": plural_by, "checksum": locale.checksum(language)}
        compiled.add(INDEX, json.dumps(index))
        with open(FOLDER / language / COMPILED, "wb") as file:
            mofile.write_mo(file, compiled)


def _spoken(source: Message, translation: Message | None, plurals: int) -> list[str]:
    """The forms of the translation if it is sound, or else those of the English."""
    if translation and not _fault(source, translation):
        return _forms(translation.string)
    singular, *plural = _forms(source.id)
    return [singular, *plural * (plurals - 1)]


def _fault(source: Message, translation: Message | None) -> str | None:
    if translation is None or not all(_forms(translation.string)):
        return "is not translated"
    if translation.id != source.id:
        return "is stale: the English has changed"
    if translation.fuzzy:
        return "is fuzzy: check it against the English, and remove the flag"
    # A form may spell its number out, as in "one queen".
    count = {f"{{{_count(source)}}}"}
    wanted = _placeholders(_forms(source.id)[-1])
    if any(_placeholders(form) | count != wanted | count for form in _forms(translation.string)):
        return f"must have these placeholders: {' '.join(sorted(wanted)) or 'none'}"
    return None


def _count(source: Message) -> str | None:
    """The name of the value that chooses an entry's plural form, which must be in its text."""
    placeholders = _placeholders(_forms(source.id)[-1])
    if not source.pluralizable:
        return None
    named = _PLURAL_BY.search(" ".join(source.auto_comments))
    if not named or f"{{{named[1]}}}" not in placeholders:
        raise CatalogueError(f"{source.context} must name its count: #. Plural by {{NAME}}")
    return named[1]


def _placeholders(sentence: str) -> set[str]:
    try:
        fields = [field for field in Formatter().parse(sentence) if field[1] is not None]
    except ValueError:
        raise CatalogueError(f"The braces do not match in: {sentence}") from None
    return {f"{{{name}:{spec}}}" if spec else f"{{{name}}}" for _, name, spec, _ in fields}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """An id or a translation as a list of its plural forms, of which it may have just one."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _outline(entries: Entries) -> list[object]:
    return [(key, entry.id, entry.auto_comments) for key, entry in entries.items()]


def _translated() -> list[str]:
    return [language for language in locale.languages() if language != ENGLISH]


def _po(language: str, domain: str) -> Path:
    return FOLDER / language / f"{domain}.po"


def _read(file: Path) -> Catalog:
    """A file's catalogue, or an empty one with Babel's plural rule for its folder's language."""
    if not file.exists():
        header = "# Edit, and then run: python -m damero.locale.sync"
        return Catalog(file.parent.name, header_comment=header, project="damero", fuzzy=False)
    try:
        with open(file, "rb") as opened:
            catalog = pofile.read_po(opened, abort_invalid=True)
    except (pofile.PoFileError, ValueError) as error:
        raise CatalogueError(f"{file}: {error}") from None
    for key, times in Counter(message.context for message in catalog if message.id).items():
        if not key or times > 1:
            raise CatalogueError(f"{file}: each entry needs a msgctxt of its own ({key or 'none'})")
    return catalog


def _entries(catalog: Catalog) -> Entries:
    return {message.context: message for message in catalog if message.context}


def _with_header_of(catalog: Catalog) -> Catalog:
    empty = Catalog(header_comment=catalog.header_comment, fuzzy=False)
    empty.mime_headers = catalog.mime_headers
    return empty


def _write(catalog: Catalog, file: Path) -> None:
    for message in catalog:
        message.flags.discard("python-format")  # Babel's guess at a sentence that shows C's `%d`
    with open(file, "wb") as opened:
        pofile.write_po(opened, catalog, width=0)  # unwrapped, so that a search finds a sentence


if __name__ == "__main__":
    sys.exit(main())
