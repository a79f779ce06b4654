"""Writing a file so that a failure leaves the old one whole."""

import errno
import os
import shutil
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """The bytes go to a new file beside it, which takes its place only once they are all there."""
    if path.exists() and not path.is_file():  # a pipe or a device holds nothing to lose
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))  # a link stays a link
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    spare = target.with_name(f".surefoot-{os.urandom(8).hex()}")
    try:
        with spare.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, spare)
        spare.replace(target)
    finally:
        spare.unlink(missing_ok=True)
