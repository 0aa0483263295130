import json
import time

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from atlas.errors import AtlasError
from atlas.web import tokens
from tests.services import SECRET, wait_until

ISSUER = "https://id.example"
KEYS = {"RS256": rsa.generate_private_key(65537, 2048), "ES256": ec.generate_private_key(ec.SECP256R1())}


def status_with(caller, token):
    return caller.get("/api/articles/guides/parking", headers={"Authorization": f"Bearer {token}"}).status_code


def publish(receiver, *algorithms):
    keys = [
        jwt.get_algorithm_by_name(name).to_jwk(KEYS[name].public_key(), as_dict=True) | {"kid": name}
        for name in algorithms
    ]
    receiver.body = json.dumps({"keys": keys}).encode()


def providers(algorithm="RS256", key=None, kid=None, **changes):
    claims = {"sub": "M1", "iss": ISSUER, "aud": "support", "exp": time.time() + 600} | changes
    return jwt.encode(claims, key or KEYS[algorithm], algorithm, {"kid": kid or algorithm})


def test_a_little_skew_and_a_numeric_subject_are_allowed_and_a_refusal_is_explained(serve, capsys):
    caller = serve().caller()

    def status(**changes):
        return status_with(caller, jwt.encode({"sub": "M1", "aud": "atlas", "exp": 2**33} | changes, SECRET))

    assert [status(iat=time.time() + 10), status(exp=time.time() - 2), status(sub=1042)] == [200] * 3
    assert [status(nbf=time.time() + 600), status(exp=time.time() - 60), status(sub=True)] == [401] * 3
    logged = []
    wait_until(lambda: logged.extend(map(json.loads, capsys.readouterr().out.splitlines())) or "Subject" in str(logged))
    assert "1042" in [line.get("customer") for line in logged]
    assert "Signature has expired" in [line.get("token_refused") for line in logged]


def test_an_identity_providers_tokens(serve, receiver, monkeypatch):
    monkeypatch.setattr(tokens, "_SECONDS_BETWEEN_FETCHES", 0)
    publish(receiver, "RS256")
    caller = serve(token_secret=None, jwks_url=receiver.url, jwks_issuer=ISSUER, jwks_audience="support").caller()
    assert [status_with(caller, providers()) for _ in range(3)] == [200] * 3
    assert len(receiver.requests) == 1
    refused = [
        providers(iss="https://other.example"),
        providers(aud="atlas"),
        providers(exp=1),
        providers(key=rsa.generate_private_key(65537, 2048)),
        providers("HS256", SECRET, "RS256"),
        providers("ES256", kid="RS256"),
        providers("ES256"),
    ]
    assert [status_with(caller, token) for token in refused] == [401] * len(refused)
    publish(receiver, "RS256", "ES256")
    assert status_with(caller, providers("ES256")) == 200
    assert caller.get("/demo/accounts").status_code == 404


@pytest.mark.parametrize(("status", "body"), [(500, b""), (200, b"<html>"), (200, b'{"keys": []}')])
def test_a_provider_that_is_down_is_a_503_with_the_advice(serve, receiver, status, body):
    receiver.status, receiver.body = status, body
    caller = serve(jwks_url=receiver.url, jwks_issuer=ISSUER).caller()
    assert caller.say("hello").status_code == 200
    caller.headers["Authorization"] = f"Bearer {providers()}"
    refused = caller.say("my friend is not breathing")
    assert (refused.status_code, refused.json()["emergency"]) == (503, True)


def test_keys_with_no_issuer_stop_the_start(serve, receiver):
    with pytest.raises(AtlasError, match="ATLAS_JWKS_ISSUER"):
        serve(jwks_url=receiver.url)
