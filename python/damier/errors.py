"""What damier raises."""


class Error(Exception):
    """Any failure of damier's. The words may change, so programs should go by the attributes."""

    def __init__(
        self, message: str, kind: str = "invalid", file: str | None = None,
        line: int | None = None, column: int | None = None,
    ) -> None:
        super().__init__(message)
        #: invalid, content, unsupported, unknown_name, already_exists, storage, memory or lossy.
        self.kind = kind
        #: Where the fault is, if it is in a file. Lines and columns count from 1.
        self.file = file
        self.line = line
        self.column = column


class OutOfRangeError(Error, IndexError):
    """A row or a column that a grid does not have."""
