"""Issues and checks signed, expiring tokens whose subject is the customer."""

from datetime import UTC, datetime, timedelta

import jwt
from pydantic import SecretStr

_ALGORITHM = "HS256"
_AUDIENCE = "atlas"


def issue_token(secret: SecretStr, customer: str, lifetime: timedelta) -> str:
    claims = {"sub": customer, "aud": _AUDIENCE, "exp": datetime.now(UTC) + lifetime}
    return jwt.encode(claims, secret.get_secret_value(), _ALGORITHM)


def customer_of(secret: SecretStr, token: str) -> str | None:
    """Give the token's customer, or None unless the token is ours and still valid."""
    try:
        claims = jwt.decode(
            token, secret.get_secret_value(), [_ALGORITHM], audience=_AUDIENCE, options={"require": ["exp", "sub"]}
        )
    except jwt.InvalidTokenError:
        return None
    return str(claims["sub"])
