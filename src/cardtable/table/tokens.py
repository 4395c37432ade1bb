"""Seat tokens and the host's key. The server keeps only their digests."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
