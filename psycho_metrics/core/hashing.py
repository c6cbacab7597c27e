"""Hashes of anything that JSON can hold. Stored files are keyed by them, so neither may ever change."""

import hashlib
import json

_encode_strictly = json.JSONEncoder(sort_keys=True).encode
_encode = json.JSONEncoder(sort_keys=True, default=str).encode


def fingerprint(content: object) -> str:
    """A short hash, for records that people see."""
    return hashlib.sha256(_encode_strictly(content).encode()).hexdigest()[:16]


def digest(*parts: object) -> str:
    """A long hash, for the keys of caches. Values that JSON lacks count by their text."""
    return hashlib.sha256(_encode(parts).encode()).hexdigest()[:32]
