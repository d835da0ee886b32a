class StorageError(Exception):
    """The database can't be used. The message says why, and quotes no address or content."""


NEWER = "This database was written by a newer Hearthward; upgrade Hearthward to open it."
