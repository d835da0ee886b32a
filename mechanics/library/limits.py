"""How much one upload may hold."""

from mechanics.core.errors import RuleError

MOST_BYTES = 10 << 20
MOST_UNPACKED = 32 << 20
MOST_FILES = 5000  # in a zip
MOST_SHEETS = 50  # in a workbook
MOST_TABLES = 200  # sheets and CSV files, each of which is searched for its header
MOST_CELLS = 500_000  # or values, in JSON and YAML
MOST_ROWS = 2000  # in one sheet or list
MOST_ROWS_IN_ALL = 5000
MOST_COLUMNS = 100
LONGEST_CELL = 20_000
MOST_NESTING = 5  # for an entry that is read by its keys
DEEPEST = 40  # for anything


class TooLargeError(RuleError):
    """Refuses the whole upload, where another fault would only skip one file of a zip."""


class Allowance:
    """A running total with a ceiling."""

    def __init__(self, most: int, what: str) -> None:
        self.left, self._what = most, what

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise TooLargeError(f"That file is over the limit of {self._what}. Split it into smaller files.")


class Budget:
    """Shared by everything in one upload, so that a zip can't multiply the limits."""

    def __init__(self) -> None:
        self.unpacked = Allowance(MOST_UNPACKED, f"{MOST_UNPACKED >> 20} MB unpacked")
        self.files = Allowance(MOST_FILES, f"{MOST_FILES} files in a zip")
        self.cells = Allowance(MOST_CELLS, f"{MOST_CELLS:,} cells or values")
        self.text = Allowance(MOST_UNPACKED, f"{MOST_UNPACKED >> 20} MB of text, counting what it repeats")
        self.parts = Allowance(MOST_FILES, f"{MOST_FILES} lists and blocks")
        self.tables = Allowance(MOST_TABLES, f"{MOST_TABLES} sheets and CSV files")
        self.rows = Allowance(MOST_ROWS_IN_ALL, f"{MOST_ROWS_IN_ALL} rows in all")
