"""A card's name, as a key."""

import re
import unicodedata


def slug(name: str) -> str:
    """A name as it appears in a choice's key: "Night's Tithe" is nights-tithe."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("\u2019", "")
    return "-".join(re.findall(r"[^\W_]+", plain)) or plain.encode().hex()
