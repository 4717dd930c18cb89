"""The failures that users are told about. Each carries the exit code of the contract."""


class Error(Exception):
    """A build or a check failed."""

    exit_code = 1


class BadInput(Error):
    """Bad usage, a bad file or an impossible request."""

    exit_code = 2


class HostNotReady(Error):
    """This machine lacks something that the request needs."""

    exit_code = 3
