"""A base for values whose attributes are set once, as they are made."""


class Immutable:
    """A value that cannot change, though its `__init__` may work out its fields as usual."""

    def __setattr__(self, name: str, value: object) -> None:
        if name in vars(self) or hasattr(type(self), name):
            self.__delattr__(name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"a {type(self).__name__} is immutable, so {name!r} cannot be changed")
