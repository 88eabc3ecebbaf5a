"""Where some input came from, so that a complaint about it can say so.

Code that looks only at values raises a `ContentError`, which says what is wrong but not where.
Whoever knows the `Origin` turns that into a whole sentence, which starts with the origin's name.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from damero.model.notes import FileError, InputError, Note, OptionError


class ContentError(InputError):
    """What is wrong with some values, and on which line of their text if `line` is not 0."""

    def __init__(self, key: str, line: int = 0, /, **values: object) -> None:
        super().__init__(f"file.{key}", **values)
        self.line = line


class MaybeColumns(ContentError):
    """Numbers that are no cells, but may be one column for each row."""

    def __init__(self) -> None:
        super().__init__("maybe-columns")


class ValuesError(OptionError):
    """A fault of values that were typed or passed in place of a file. Its sentence names them."""


class MaybeColumnsError(ValuesError):
    """`MaybeColumns` of such values, for a caller that would rather read them again as columns."""


@dataclass(frozen=True, eq=False)
class Origin:
    """A file, or values that a caller gave instead of one, and what a sentence calls it."""

    name: str | Note
    is_file: bool = True

    def error(self, key: str, line: int = 0, /, **values: object) -> InputError:
        """The error for the problem `file.KEY`, which names the origin and, if known, the line."""
        return self._with_name(ContentError(key, line, **values))

    @contextmanager
    def naming_content_errors(self) -> Iterator[None]:
        """Put the origin's name before a `ContentError`. Other errors pass unchanged."""
        try:
            yield
        except ContentError as error:
            raise self._with_name(error) from None

    @contextmanager
    def naming_errors(self) -> Iterator[None]:
        """Put the origin's name before any `InputError` that has none yet, a limit's too."""
        try:
            with self.naming_content_errors():
                yield
        except (FileError, ValuesError):
            raise
        except InputError as error:
            raise self._fault("bad-file.because", why=error.reason) from None

    def _with_name(self, error: ContentError) -> InputError:
        key = "bad-file.line" if error.line else "bad-file"
        if isinstance(error, MaybeColumns) and not self.is_file:
            return MaybeColumnsError(key, file=self.name, line=error.line, problem=error.reason)
        return self._fault(key, line=error.line, problem=error.reason)

    def _fault(self, key: str, **values: Note | int) -> InputError:
        error_type = FileError if self.is_file else ValuesError
        return error_type(key, file=self.name, **values)
