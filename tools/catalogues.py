"""Fails if a catalogue lacks a message of the template, or has one that is fuzzy or ill-formed.

Usage: catalogues.py TEMPLATE.pot CATALOGUE.po...

msgfmt checks printf's fields but not fmt's, which Python's own parser of braces can read.
"""

import itertools
import re
import string
import sys
from collections.abc import Iterator

import polib  # type: ignore[import]

# French sets a no-break space there, so that a line never starts with the mark.
BREAKABLE_IN_FRENCH = re.compile(r"\S [:;»]|« |[^\W\d] [?!]($|\n)|[^\W\d][;?!](\s|$)")


def fields_of(text: str) -> list[tuple[int, str]]:
    """The number and the format of each field. Raises ValueError for what fmt would refuse."""
    automatic = itertools.count()
    is_numbered = set()
    fields = []

    def gather(part: str) -> None:
        for _, name, form, _ in string.Formatter().parse(part):
            if name is not None:
                is_numbered.add(name != "")
                # A translation may pad a column to another width.
                fields.append((int(name) if name else next(automatic),
                               re.sub(r"^[<>^]\d+|{\d*}", "", form or "")))
                gather(form or "")

    gather(text)
    if len(is_numbered) > 1:
        raise ValueError("some fields are numbered and some are not")
    return sorted(set(fields))


def faults_of(english: str, translation: str, language: str) -> Iterator[str]:
    if not translation:
        yield "is not translated"
        return
    try:
        if fields_of(translation) != fields_of(english):
            yield "has other fields in translation"
    except ValueError as error:
        yield f"has a bad field in translation: {error}"
    if english.endswith("\n") != translation.endswith("\n"):
        yield "must end in a newline in both languages or in neither"
    if language == "fr" and BREAKABLE_IN_FRENCH.search(translation):
        yield "needs a no-break space before : ; ? ! and inside guillemets"


def check(template: str, path: str) -> Iterator[str]:
    catalogue = polib.pofile(path)
    entries = {entry.msgid: entry for entry in catalogue if not entry.obsolete}
    for message in polib.pofile(template):
        entry = entries.get(message.msgid)
        if entry is None or entry.msgid_plural != message.msgid_plural:
            faults = ["is missing: run ./dev format"]
        elif entry.fuzzy:
            faults = ["is fuzzy: correct it, and remove the mark"]
        else:
            faults = [fault for form in list(entry.msgstr_plural.values()) or [entry.msgstr]
                      for fault in faults_of(message.msgid, form, catalogue.metadata["Language"])]
        for fault in dict.fromkeys(faults):
            yield f"{path}:{entry.linenum if entry else 1}: {message.msgid!r} {fault}"


def main() -> int:
    faults = [fault for path in sys.argv[2:] for fault in check(sys.argv[1], path)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
