"""The one kind of error that is meant for users."""


class Refusal(Exception):
    """One sentence that names the input, the cause and the remedy. Shown without a traceback."""


REFUSED = 2
"""The exit status of a process that has already said why it stopped."""


def sentence(error: Refusal | OSError) -> str:
    if isinstance(error, OSError):
        return f"Cannot use {error.filename or 'the disk'} ({error.strerror}); check the path and the disk."
    return str(error)
