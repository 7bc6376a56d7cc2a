"""The codes that name rooms, and the tokens that stand for players."""

import re
import secrets
from hashlib import sha256

# With no vowels a code spells nothing rude, and has no letter that looks like a digit.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(typed: str) -> str:
    """Return a code as it is stored. It may be typed in any case, and with spaces or dashes."""
    return re.sub(r"[\W_]", "", typed).upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_of(token: str) -> str:
    """Return what is stored of a token. It has too many random bits to need a slow hash."""
    return sha256(token.encode()).hexdigest()
