"""How the user is told that a kernel is being compiled, which takes seconds."""

from contextlib import AbstractContextManager, nullcontext

from damero.model.budget import Watcher
from damero.model.notes import Note


class CompileWatcher(Watcher):
    """A watcher that also wants to know when each compile ends."""

    def during_compile(self, note: Note) -> AbstractContextManager[None]:
        """A block round one compile, on the thread that does it. The note is for the user."""
        self.notice(note)
        return nullcontext()


def announced(note: Note, to: Watcher) -> AbstractContextManager[None]:
    """Tell a watcher of the compile inside the block."""
    if isinstance(to, CompileWatcher):
        return to.during_compile(note)
    to.notice(note)
    return nullcontext()
