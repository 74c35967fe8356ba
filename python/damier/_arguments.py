"""Says which argument of a call was at fault, where nanobind lists every signature."""

import collections.abc
import inspect
import os
import re
import types
import typing
from typing import Any

import numpy.typing

import damier

from ._core import tr

# The signatures are written in terms of these modules.
MODULES = {
    "collections": collections, "damier": damier, "numpy": numpy, "os": os, "typing": typing,
}


def signatures_of(function: Any) -> list[inspect.Signature]:
    signatures = []
    for text, *_ in function.__nb_signature__:
        scope: dict[str, Any] = dict(MODULES)
        # The text has a numbered mark in place of each default, and a setter has no name.
        parameters = re.sub(r"\\=?\d+", "...", text[text.index("("):text.rindex(" -> ")])
        exec(f"def overload{parameters}: ...", scope)
        signatures.append(inspect.signature(scope["overload"]))
    return signatures


def is_union(kind: Any) -> bool:
    return typing.get_origin(kind) in (typing.Union, types.UnionType)


def accepts(kind: Any, value: object) -> bool:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if kind is inspect.Parameter.empty:
        return True
    if kind == numpy.typing.ArrayLike:
        return not isinstance(value, (str, bytes))
    if is_union(kind):
        return any(accepts(part, value) for part in parts)
    if origin in (tuple, collections.abc.Sequence):
        if isinstance(value, str) or not isinstance(value, collections.abc.Sequence):
            return False
        wanted = parts if origin is tuple else parts * len(value)
        return len(wanted) == len(value) and all(map(accepts, wanted, value))
    protocols = {int: typing.SupportsIndex, float: typing.SupportsFloat}
    return isinstance(value, protocols.get(kind, origin or kind))


def name_of(kind: Any) -> str:
    if kind == numpy.typing.ArrayLike:
        return "ArrayLike"
    if is_union(kind):
        return " | ".join(dict.fromkeys(map(name_of, typing.get_args(kind))))
    return re.sub(r"Supports(Index|Int)", "int", re.sub(
        r"<class '|'>|\w+\.|(?<=None)Type", "", str(kind)))


def described(value: object) -> str:
    """A short sequence is shown whole, since its items may be what is wrong."""
    if isinstance(value, (tuple, list)) and len(value) <= 4:
        return f"{type(value).__name__}[{', '.join(type(item).__name__ for item in value)}]"
    return name_of(type(value))


def out_of_range(given: dict[str, object]) -> str:
    """A signature does not say how wide an integer is, so the widest kind is suspected first."""
    for least, beyond in ((-2**63, 2**63), (-2**31, 2**31), (0, 2**63), (0, 256)):
        suspects = [name for name, value in given.items()
                    if isinstance(value, int) and not least <= value < beyond]
        if suspects:
            return tr("{} is out of range").format(" / ".join(suspects))
    return ""


def fault_in(function: Any, values: list[object], keywords: dict[str, object]) -> str:
    """Goes by the overloads that take the most arguments before they refuse one."""
    refusals: list[tuple[int, inspect.Parameter, object]] = []
    misfit = ""
    for signature in signatures_of(function):
        try:
            given = signature.bind(*values, **keywords).arguments
        except TypeError as error:
            misfit = misfit or str(error)
            continue
        pairs = [(signature.parameters[name], value) for name, value in given.items()]
        wrong = [(index, parameter, value) for index, (parameter, value) in enumerate(pairs)
                 if not accepts(parameter.annotation, value)]
        if not wrong:
            # Every type is right, so a number must be too large or too small for its place.
            return out_of_range({parameter.name: value for parameter, value in pairs})
        refusals.append(wrong[0])
    if not refusals:
        return misfit
    furthest, parameter, value = max(refusals, key=lambda refusal: refusal[0])
    kinds = dict.fromkeys(name_of(other.annotation) for at, other, _ in refusals if at == furthest)
    # nanobind calls an argument that has no name `arg`.
    name = tr("the value") if parameter.name.startswith("arg") else repr(parameter.name)
    return tr("{} must be {}, not {}").format(name, " | ".join(kinds), described(value))


def reworded(message: str, function: Any, values: list[object], names: tuple[str, ...]) -> str:
    """Gives nothing if it has nothing to add. The last of the values were passed by those names."""
    if not message.startswith(f"{function.__name__}(): incompatible function arguments"):
        return ""
    positional = len(values) - len(names)
    fault = fault_in(function, values[:positional], dict(zip(names, values[positional:])))
    if not fault or not function.__name__:
        return fault
    return f"{function.__qualname__.removesuffix('.__init__')}(): {fault}"
