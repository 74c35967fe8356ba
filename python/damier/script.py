"""Makes a function into a script that the window and the terminal can run."""

import inspect
import sys
import typing
from collections.abc import Callable

from ._core import Pattern, parse_pattern, tr
from .errors import Error

__all__ = ["run"]

# RLE spells out every cell, where macrocell lists each repeated square once.
MOST_SPELLED_OUT = 1_000_000

TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
READERS: dict[type, Callable[[str], object]] = {
    str: str, float: float, int: int, bool: lambda word: TRUTHS[word.lower()],
}


def arguments_for(function: Callable[..., Pattern], words: list[str]) -> list[object]:
    parameters = list(inspect.signature(function).parameters.values())[1:]
    required = [parameter for parameter in parameters if parameter.default is parameter.empty]
    if not len(required) <= len(words) <= len(parameters):
        names = (each.name.upper() if each in required else f"[{each.name.upper()}]"
                 for each in parameters)
        raise Error(tr("its arguments are: {}").format(" ".join(names)) if parameters
                    else tr("it takes no arguments"))
    hints = inspect.get_annotations(function, eval_str=True)
    values: list[object] = []
    for parameter, word in zip(parameters, words):
        hint = hints.get(parameter.name, type(parameter.default))
        kind = next((kind for kind in READERS if kind in (hint, *typing.get_args(hint))), str)
        try:
            values.append(READERS[kind](word))
        except (KeyError, ValueError):
            message = tr("{} must be {}, not {}")
            raise Error(message.format(parameter.name.upper(), kind.__name__, repr(word))) from None
    return values


def run(function: Callable[..., Pattern], *, replace: bool = False) -> None:
    """Calls `function` with the pattern on standard input, and prints the pattern that it returns.

    The command line gives its other arguments. Each is a text, unless its annotation or its default
    is an `int`, a `float` or a `bool`. With `replace`, the result takes the place of the cells that
    were given. A `damier.Error` ends the script with its message.
    """
    try:
        arguments = arguments_for(function, sys.argv[1:])
        result = function(parse_pattern(sys.stdin.buffer.read()), *arguments)
        if not isinstance(result, Pattern):
            message = tr("its function must return a Pattern, not {}")
            raise Error(message.format(type(result).__name__))
        result = result.replace(comments=["damier: replace"] if replace else [])
        is_large = result.population > MOST_SPELLED_OUT and not result.ageing
        print(result.to_text("macrocell" if is_large else "rle"), end="")
    except Error as error:
        sys.exit(str(error))
