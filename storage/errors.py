class StorageError(Exception):
    """The database can't be used. The message says why, and quotes no address or content."""


class StorageOutageError(StorageError):
    """One that may end by itself."""


NEWER = "This database was written by a newer Hearthward; upgrade Hearthward to open it."
