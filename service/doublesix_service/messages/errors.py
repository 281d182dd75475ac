from doublesix_service.messages.catalogue import words
from doublesix_service.messages.message import Message


class Explained(Exception):
    """An error that a client may be told of. In a log or a terminal, it reads in English."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return words(self.message)
