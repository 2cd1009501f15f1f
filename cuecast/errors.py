"""What Cuecast tells its users when something is wrong."""

import errno
from dataclasses import dataclass
from typing import Literal

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

Severity = Literal["error", "warning", "note"]


class CuecastError(Exception):
    """A fault that the user can mend. Its message says what is wrong, where, and what to do."""


@dataclass(frozen=True)
class Problem:
    """One finding of `check`, with the time in the film where it has one."""

    severity: Severity
    message: str
    time: float | None = None


def severity_of(speed: float, limit: float) -> Severity:
    """Speeding something up is a note up to its limit, and a warning past it."""
    return "warning" if round(speed, 2) > limit else "note"
