"""The settings of a textbook method, which `--set NAME=VALUE` changes."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from damero.inputs import arguments
from damero.model.notes import OptionError, quoted


class Setting(NamedTuple):
    """A number that steers a method. It is a whole one if `least` is."""

    name: str
    default: float | None  # None if the method works it out, or has no such limit
    least: float
    most: float

    def checked(self, value: object) -> float:
        number, is_whole = arguments.real(value), isinstance(self.least, int)
        if math.isnan(number) or not self.least <= number <= self.most or (is_whole and number % 1):
            key = "bad-setting.whole" if is_whole else "bad-setting.real"
            bounds = {"least": str(self.least), "most": str(self.most)}
            raise OptionError(key, name=self.name, given=quoted(value), **bounds)
        return int(number) if is_whole else number


RESTARTS = Setting("restarts", default=None, least=0, most=10**9)


def are_given(given: object) -> bool:
    return not (given is None or (isinstance(given, tuple | list | dict) and not given))


def chosen(given: object, offered: Sequence[Setting]) -> dict[str, float]:
    """The settings in a mapping, or in texts such as `sideways=100`. Each must be on offer."""
    by_name, found = {setting.name: setting for setting in offered}, {}
    pairs = given if isinstance(given, Mapping) else arguments.one_or_several(given)
    for name, value in arguments.pins(pairs, "bad-setting"):
        if not by_name:
            raise OptionError("no-settings")
        setting = by_name[arguments.choice(name, "setting", list(by_name))]
        found[setting.name] = setting.checked(value)
    return found
