"""The files in a zip, unpacked within a budget."""

import io
import zipfile
import zlib

from mechanics.core.errors import RuleError
from mechanics.library.limits import Budget

_DAMAGE = (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, EOFError, OverflowError)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Zip:
    def __init__(self, data: bytes, budget: Budget) -> None:
        budget.files.spend(data.count(b"PK\x01\x02"))  # before the library builds an object for each
        self.budget = budget
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise RuleError("That zip or workbook is damaged. Save it again, or save it as CSV.") from None
        self.files = [file for file in self._archive.infolist() if not file.filename.endswith("/")]

    def read(self, file: zipfile.ZipInfo) -> bytes:
        if file.flag_bits & 1:
            raise RuleError("It is locked with a password.")
        # The library can't stop the other methods at a size.
        if file.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise RuleError("It is packed in an unusual way. Make an ordinary zip.")
        self.budget.unpacked.spend(file.file_size)
        try:
            with self._archive.open(file) as opened:
                return opened.read(file.file_size + 1)
        except _DAMAGE:
            raise RuleError("It is damaged. Save it again.") from None
