"""The household key, and the encryption of messages with it, which is libsodium's."""

import secrets

from nacl import hash as hashes
from nacl.encoding import RawEncoder
from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id
from nacl.secret import Aead

from edged.config.settings import SharingConfig
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret

SHORTEST_KEY = 32
BLOCK_BYTES = 256
"""Messages are padded to a multiple of this, so that a length does not tell which word was said."""

# OWASP's least for Argon2id, since a person may have thought of the key.
_PASSES, _MEMORY_BYTES = 2, 19 * 2**20


def new_key() -> str:
    return secrets.token_urlsafe(32)


def household_key(config: SharingConfig) -> str:
    """Empty if none is set."""
    key = read_secret("EDGED_SHARING_KEY", config.key_file).strip()
    if (key or config.key_file) and len(key) < SHORTEST_KEY:
        raise EdgedError(
            f"The household key must be {SHORTEST_KEY} or more characters. Correct "
            "sharing.key_file or EDGED_SHARING_KEY, or delete the key and run: edged pair"
        )
    return key


class Seal:
    """XChaCha20-Poly1305 over a message and its topic. Seals of one secret and purpose agree."""

    def __init__(self, secret: str, purpose: str) -> None:
        salt = hashes.blake2b(purpose.encode(), argon2id.SALTBYTES, encoder=RawEncoder)
        keys = argon2id.kdf(64, secret.encode(errors="surrogatepass"), salt, _PASSES, _MEMORY_BYTES)
        self._cipher, self._naming_key = Aead(keys[:32]), keys[32:]

    def name(self, text: str) -> str:
        """A level of a topic that stands for the text, and means nothing without the secret."""
        return hashes.blake2b(text.encode(), 16, self._naming_key).decode()[:16]

    def close(self, topic: str, json: bytes) -> bytes:
        padded = json + b" " * (-len(json) % BLOCK_BYTES)
        return bytes(self._cipher.encrypt(padded, topic.encode()))

    def open(self, topic: str, sealed: bytes) -> bytes | None:
        """None unless it was sealed with this secret, for this topic, and is unchanged."""
        if len(sealed) < Aead.NONCE_SIZE + Aead.MACBYTES:
            return None
        try:
            return self._cipher.decrypt(sealed, topic.encode()).rstrip(b" ")
        except CryptoError:
            return None
