"""Issues and checks signed, expiring tokens whose subject is the customer."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import Any

import jwt
from pydantic import SecretStr

from atlas.errors import AtlasError
from atlas.settings import Settings

_ALGORITHM = "HS256"
_AUDIENCE = "atlas"
_PROVIDERS_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]
_CLOCK_SKEW = timedelta(seconds=30)
_SECONDS_FOR_THE_KEYS = 3
_SECONDS_BETWEEN_FETCHES = 10


def issue_token(secret: SecretStr, customer: str, lifetime: timedelta) -> str:
    claims = {"sub": customer, "aud": _AUDIENCE, "exp": datetime.now(UTC) + lifetime}
    return jwt.encode(claims, secret.get_secret_value(), _ALGORITHM)


class Verifier:
    """Accepts tokens that were signed with our secret, or with one of an identity provider's keys."""

    def __init__(self, settings: Settings) -> None:
        if bool(settings.jwks_url) != bool(settings.jwks_issuer):
            raise AtlasError("To accept an identity provider's tokens, set both ATLAS_JWKS_URL and ATLAS_JWKS_ISSUER.")
        self.secret, self._settings = settings.token_secret or SecretStr(secrets.token_urlsafe(32)), settings
        self._provider = (
            jwt.PyJWKClient(url, timeout=_SECONDS_FOR_THE_KEYS, cooldown_duration=_SECONDS_BETWEEN_FETCHES)
            if (url := settings.jwks_url)
            else None
        )
        self._thread = ThreadPoolExecutor(1, "keys")

    async def customer_of(self, token: str) -> str:
        """Give the token's customer. An `InvalidTokenError` says why there is none, and does not quote the token."""
        header = jwt.get_unverified_header(token)
        if self._provider and header.get("alg") in _PROVIDERS_ALGORITHMS:
            key, settings = await self._key(self._provider, header.get("kid", "")), self._settings
            return _subject(token, key, _PROVIDERS_ALGORITHMS, settings.jwks_audience, settings.jwks_issuer)
        return _subject(token, self.secret.get_secret_value(), [_ALGORITHM], _AUDIENCE)

    async def _key(self, provider: jwt.PyJWKClient, id: str) -> jwt.PyJWK:
        def look_up() -> jwt.PyJWK | None:
            provider.get_signing_keys()
            try:
                return provider.get_signing_key(id)
            except jwt.PyJWKClientConnectionError:
                raise
            except jwt.PyJWKClientError:
                return None

        try:
            key = await asyncio.wait_for(asyncio.wrap_future(self._thread.submit(look_up)), _SECONDS_FOR_THE_KEYS)
        except (jwt.PyJWTError, OSError, ValueError) as error:
            raise AtlasError(
                f"Cannot read the identity provider's keys ({type(error).__name__}). Check ATLAS_JWKS_URL."
            ) from error
        if key is None:
            raise jwt.InvalidTokenError("The identity provider has no key with the token's `kid`")
        return key


def _subject(token: str, key: str | jwt.PyJWK, algorithms: list[str], audience: str, issuer: str | None = None) -> str:
    # The standard wants a string, and many sign-ins give their row's number.
    options: Any = {"require": ["exp", "sub"], "verify_sub": False}
    subject = jwt.decode(token, key, algorithms, options, audience=audience, issuer=issuer, leeway=_CLOCK_SKEW)["sub"]
    if type(subject) not in (str, int):
        raise jwt.InvalidTokenError("Subject must be a string or a whole number")
    return str(subject)
