"""Reading and writing users' files."""

import os
from pathlib import Path

from taiketsu import limits
from taiketsu.refusals import OverLimit, Reason, Unreadable, at


def read_text(path: Path, encoding: str = "utf-8", limit: int = limits.FILE_BYTES) -> str:
    with at(file=str(path)):
        try:
            with path.open("rb") as file:
                data = file.read(limit + 1)
        except OSError as error:
            raise Unreadable(Reason.NO_FILE, detail=error.strerror) from None
        if len(data) > limit:
            raise OverLimit(Reason.FILE_TOO_LARGE, limit=limit)
        return decoded(data, encoding)


def decoded(data: bytes, encoding: str = "utf-8") -> str:
    try:
        text = data.decode(encoding)
    except LookupError:
        raise Unreadable(Reason.UNKNOWN_ENCODING, text=encoding) from None
    except UnicodeError:
        raise Unreadable(Reason.ENCODING, encoding=encoding.upper()) from None
    if "\0" in text:
        raise Unreadable(Reason.ENCODING, encoding=encoding.upper())
    return text.removeprefix("\ufeff")


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one or none."""
    with at(file=str(path)):
        target = Path(os.path.realpath(path))
        try:
            if target.exists() and not target.is_file():
                raise Unreadable(Reason.CANNOT_WRITE, detail="not a regular file")
            draft = target.with_name(f".taiketsu-{os.getpid()}.tmp")
            try:
                with draft.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise Unreadable(Reason.CANNOT_WRITE, detail=error.strerror) from None
