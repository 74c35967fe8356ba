"""Checks that Boum's functions have contracts and its `while` loops reasons for ending.

A contract is `@requires`, `@assigns` and `@ensures` in the comment above a function's first
declaration. A reason is a sentence that starts with "Ends" in the comment above the loop. A `for`
with an empty clause needs one too. Lambdas, and functions that are defaulted or deleted, need no
contract. It exits with 1 if any is missing.
"""

import argparse
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

WITH_CONTRACTS = (
    "include/damier/boum*.hpp",
    "src/boum/*.?pp",
    "src/boum/rules/*.?pp",
    "src/boum/solver/*.hpp",
    "src/play/boum/*.?pp",
    "apps/plain/boum_*.?pp",
)
WITH_REASONS = (*WITH_CONTRACTS, "src/boum/**/*.?pp", "apps/*/boum_*.?pp", "apps/*/boum/*.?pp")
CLAUSES = ("@requires", "@assigns", "@ensures")

TOKEN = re.compile(
    r"""(?P<skipped> //[^\n]* | /\*.*?\*/ | ^[ ]*\#(?:\\\n|[^\n])* | \[\[.*?\]\]
                   | \b(?:public|protected|private): )
      | R"(?P<fence>\w*)\(.*?\)(?P=fence)" | "(?:\\.|[^"\\])*" | \d[\w.']* | '(?:\\.|[^'\\])+'
      | operator\s*(?:\(\)|\[\]|[^\w\s(]+) | \w+ | :: | -> | \S""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
CLOSING = {"(": ")", "{": "}", "[": "]", "<": ">"}


@dataclass(frozen=True)
class Token:
    text: str
    line: int


@dataclass(frozen=True)
class Function:
    name: str
    line: int
    is_local: bool  # In an unnamed namespace or static, so that no header declares it.


def tokenise(source: str) -> list[Token]:
    return [
        Token(match[0], source.count("\n", 0, match.start()) + 1)
        for match in TOKEN.finditer(source)
        if match["skipped"] is None
    ]


def after_brackets(tokens: list[Token], start: int) -> int:
    """The index after the bracket that closes the one at `start`."""
    opening, depth = tokens[start].text, 0
    for index in range(start, len(tokens)):
        depth += (tokens[index].text == opening) - (tokens[index].text == CLOSING[opening])
        if depth == 0:
            return index + 1
    return len(tokens)


def take_declaration(tokens: list[Token], start: int) -> tuple[list[str], int]:
    """Its words, each bracketed part cut to its opening, and the index of the `;` or body after."""
    words: list[str] = []
    index = start
    while index < len(tokens) and (text := tokens[index].text) != ";":
        in_initialisers = "(" in words and ":" in words and words[-1].isidentifier()
        if text == "{" and "=" not in words and not in_initialisers:
            break
        words.append(text)
        is_bracket = text in CLOSING and (text != "<" or "=" not in words)
        index = after_brackets(tokens, index) if is_bracket else index + 1
    return words, index


def function_name(words: list[str]) -> str | None:
    if "(" not in words or "=" in words or words[0] in ("using", "static_assert"):
        return None
    name = words.index("(") - 1
    # A qualified name defines what was declared, with its contract, elsewhere.
    return None if name > 0 and words[name - 1] == "::" else words[name]


def functions_in(tokens: list[Token], is_local: bool = False) -> Iterator[Function]:
    """Those declared in a namespace or a class whose contents are `tokens`."""
    start = 0
    while start < len(tokens):
        words, end = take_declaration(tokens, start)
        has_body = end < len(tokens) and tokens[end].text == "{"
        after = after_brackets(tokens, end) if has_body else end + 1
        if name := function_name(words):
            yield Function(name, tokens[start].line, is_local or "static" in words)
        elif has_body and "enum" not in words and {"namespace", "class", "struct"} & set(words):
            is_hidden = words == ["namespace"] or "namespace" not in words
            yield from functions_in(tokens[end + 1:after - 1], is_local or is_hidden)
        start = after


def omits_a_clause(tokens: list[Token], opening: int) -> bool:
    """Whether the `for` whose bracket is at `opening` leaves one of its three clauses empty."""
    words = [token.text for token in tokens[opening:after_brackets(tokens, opening)]]
    return any(pair in (("(", ";"), (";", ";"), (";", ")")) for pair in zip(words, words[1:]))


def loops_in(tokens: list[Token]) -> Iterator[int]:
    """The first line of each `while` or `do` loop, and of each `for` that stands in for one."""
    ends_of_do = set()
    for index, token in enumerate(tokens):
        if token.text == "do" and tokens[index + 1].text == "{":
            ends_of_do.add(after_brackets(tokens, index + 1))
            yield token.line
        elif token.text == "while" and index not in ends_of_do:
            yield token.line
        elif token.text == "for" and omits_a_clause(tokens, index + 1):
            yield token.line


def comment_above(lines: list[str], line: int) -> str:
    first = line - 1
    while first > 0 and lines[first - 1].lstrip().startswith("//"):
        first -= 1
    return " ".join(text.lstrip(" /") for text in lines[first:line - 1])


def contract_faults(path: Path, source: str) -> Iterator[tuple[int, str]]:
    lines = source.splitlines()
    for function in functions_in(tokenise(source)):
        if path.suffix == ".cpp" and not function.is_local:
            continue
        comment = comment_above(lines, function.line)
        for clause in CLAUSES:
            if not re.search(rf"{clause} +[^@ ]", comment):
                yield function.line, f"{function.name} has no {clause}"
        if re.search(r"@ensures +Nothing\.?$", comment):
            yield function.line, f"{function.name} promises nothing in its @ensures"


def reason_faults(source: str) -> Iterator[tuple[int, str]]:
    lines = source.splitlines()
    for line in loops_in(tokenise(source)):
        if not re.search(r"\bEnds( \S+){3}", comment_above(lines, line)):
            yield line, 'this loop has no comment that says why it "Ends ..."'


def files_matching(root: Path, patterns: tuple[str, ...]) -> set[Path]:
    return {path for pattern in patterns for path in root.glob(pattern)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the top folder of the sources")
    root = parser.parse_args().root
    with_contracts = files_matching(root, WITH_CONTRACTS)
    if not with_contracts:
        parser.error(f"there are none of Boum's sources under {root}")
    status = 0
    for path in sorted(files_matching(root, WITH_REASONS)):
        source = path.read_text(encoding="utf-8")
        faults = list(reason_faults(source))
        if path in with_contracts:
            faults += contract_faults(path, source)
        for line, fault in sorted(faults):
            print(f"{path.relative_to(root)}:{line}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    raise SystemExit(main())
