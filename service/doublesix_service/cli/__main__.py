"""Where the command starts. It imports next to nothing before it is ready for Ctrl-C."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def ending_on_ctrl_c() -> Iterator[None]:
    """For imports, which leave nothing to tidy up. Catching `KeyboardInterrupt` would not do:
    an extension module turns it into an `ImportError`, and a finalizer prints it."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def start() -> None:
    with ending_on_ctrl_c():
        from doublesix_service.cli.main import main
    main()


if __name__ == "__main__":
    start()
