"""The one kind of error that is meant for users."""


class Refusal(Exception):
    """One sentence that names the input, the cause and the remedy. Shown without a traceback."""


class Lacking(Refusal):
    """One that these options would settle. A word in capitals is for the user to fill in."""

    def __init__(self, sentence: str, *options: str) -> None:
        super().__init__(sentence)
        self.options = list(options)


class Sentences(list[str]):
    """For the user, each said once."""

    def add(self, sentence: str) -> None:
        if sentence not in self:
            self.append(sentence)


REFUSED = 2
"""The exit status of a process that has already said why it stopped."""


def printable(text: str) -> str:
    """A name from a file must not reach the terminal as a control code."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def sentence(error: Refusal | OSError) -> str:
    if isinstance(error, OSError):
        error = Refusal(f"Cannot use {error.filename or 'the disk'} ({error.strerror}); check the path and the disk.")
    return printable(str(error))
