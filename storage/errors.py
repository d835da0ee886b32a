class StorageError(Exception):
    """The database can't be used. The message says why, and quotes no address or content."""


class StorageOutageError(StorageError):
    """One that may end by itself."""


class UnconfirmedCommitError(StorageOutageError):
    """The server went away during a commit, which it may or may not have made."""


NEWER = "This database was written by a newer Hearthward; upgrade Hearthward to open it."


class ConflictError(StorageError):
    """Another process wrote to the campaign after the snapshot was taken."""

    def __init__(self) -> None:
        super().__init__("Something else kept changing this campaign.")
