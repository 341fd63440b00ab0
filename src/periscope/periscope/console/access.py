"""Who may reach the console: this machine's own page or, on a LAN, whoever has the token, over TLS."""

import hmac
import ipaddress
import os
import secrets
import socket
import ssl
from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psutil
from aiohttp import web

LOOPBACK = "127.0.0.1"
_COOKIE = "periscope_token"
_VALID = timedelta(days=397)
"""Browsers refuse a longer-lived certificate."""


def _state_folder() -> Path:
    """The token and the certificate last, so that a headset is set up once and survives a restart."""
    folder = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state", "periscope")
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


def _keep_secret(path: Path, data: bytes) -> None:
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)


def _token() -> str:
    path = _state_folder() / "token"
    if not path.is_file() or not path.read_text().strip():
        _keep_secret(path, secrets.token_urlsafe(16).encode())
    return path.read_text().strip()


def _certificate(addresses: Sequence[str]) -> Path:
    """Self-signed, with its key in the same file. It is made again when it nears its end or lacks an address."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    path, now = _state_folder() / "console.pem", datetime.now(UTC)
    names = [x509.DNSName("localhost"), *(x509.IPAddress(ipaddress.ip_address(one)) for one in addresses)]
    if path.is_file() and path.stat().st_size:
        old = x509.load_pem_x509_certificate(path.read_bytes())
        covered = {*names} <= {*old.extensions.get_extension_for_class(x509.SubjectAlternativeName).value}
        if covered and old.not_valid_after_utc > now + timedelta(days=7):
            return path
    key, subject = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Periscope console")
    since = now - timedelta(days=1)
    made = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number(), since, since + _VALID)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    _keep_secret(path, made.public_bytes(pem) + secret)
    return path


def bound_address(*, lan: bool, address: str) -> str:
    return (address or "0.0.0.0") if lan else LOOPBACK


class Access:
    """With `lan`, it listens on `address`, or else on all of this machine's."""

    def __init__(self, port: int, *, lan: bool = False, address: str = "") -> None:
        self.host, self.port = bound_address(lan=lan, address=address), port
        self.tls: ssl.SSLContext | None = None
        self._token, self._names = "", {LOOPBACK, "localhost"}
        self.links = [f"http://{LOOPBACK}:{port}/"]
        if lan:
            cards = (one for card in psutil.net_if_addrs().values() for one in card if one.family == socket.AF_INET)
            addresses = [address] if address else [one.address for one in cards]
            machine = socket.gethostname().lower()
            self._token, self._names = _token(), {*self._names, *addresses, machine, f"{machine}.local"}
            self.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            self.tls.load_cert_chain(_certificate(addresses))
            nearest_last = sorted(addresses, key=lambda one: one == LOOPBACK)
            self.links = [f"https://{one}:{port}/?token={self._token}" for one in nearest_last]

    @web.middleware
    async def guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        """Any site open in the user's browser can reach a port here, directly or by rebinding its own name."""
        origin = f"{request.scheme}://{request.host}"
        if request.host.partition(":")[0].lower() not in self._names or request.headers.get("Origin", origin) != origin:
            raise web.HTTPForbidden(text="The console answers only its own page, at the address that it printed.")
        if self._token:
            given = request.query.get("token", request.cookies.get(_COOKIE, ""))
            if not hmac.compare_digest(given.encode(errors="replace"), self._token.encode()):
                raise web.HTTPForbidden(text="The token is wrong or missing; open the link that the console printed.")
            if request.path == "/" and "token" in request.query:
                # So that the token does not stay in the address bar. Lax lets a link from another app through.
                onward = web.Response(status=303, headers={"Location": "/"})
                onward.set_cookie(
                    _COOKIE, given, max_age=_VALID.days * 86_400, secure=True, httponly=True, samesite="Lax"
                )
                return onward
        return await handler(request)
