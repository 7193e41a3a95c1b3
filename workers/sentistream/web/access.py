"""Who may see the dashboard: this machine alone, or whoever has the token."""

import hmac
from hashlib import sha256
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from sentistream.errors import SentistreamError

STATIC = Path(__file__).parent / "static"
_COOKIE = "sentistream"
_OPEN_PATHS = ("/healthz", "/static/base.css", "/static/icon.svg")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def check_exposure(host: str, token: str | None) -> None:
    if not token and not is_loopback(host):
        raise SentistreamError(
            f"other machines could read the dashboard on {host or 'every address'}; "
            "set --token or SENTISTREAM_DASHBOARD_TOKEN to a long random secret"
        )


def refusal(status: int, reason: str) -> web.Response:
    return web.json_response({"error": reason}, status=status)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    # What was erased must not live on in a browser's cache.
    response.headers["Cache-Control"] = "no-cache" if request.path.startswith("/static/") else "no-store"


def guard(token: str | None) -> Middleware:
    return _token_holders_only(token) if token else _this_machine_only


@web.middleware
async def _this_machine_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    # Another site can point its own name at 127.0.0.1, and so read this one, unless the name is checked.
    host = request.host if request.host.endswith("]") else request.host.rsplit(":", 1)[0]
    if not is_loopback(host.strip("[]")):
        return refusal(403, "without a token the dashboard answers only to localhost; see --token")
    return await handler(request)


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _token_holders_only(token: str) -> Middleware:
    cookie = _digest(f"cookie {token}")

    def same(given: str, expected: str) -> bool:
        return hmac.compare_digest(_digest(given), _digest(expected))

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
        is_page = request.path == "/"
        if is_page and (request.method == "POST" or "token" in request.query):
            if same(request.query.get("token") or str((await request.post()).get("token", "")), token):
                query = request.rel_url.without_query_params("token").raw_query_string
                response = web.Response(status=303, headers={"Location": f"./?{query}" if query else "./"})
                response.set_cookie(_COOKIE, cookie, httponly=True, samesite="Lax", secure=request.secure)
                return response
        elif (
            request.path in _OPEN_PATHS
            or (scheme.lower() == "bearer" and same(bearer, token))
            or same(request.cookies.get(_COOKIE, ""), cookie)
        ):
            return await handler(request)
        if is_page:
            page = (STATIC / "login.html").read_text(encoding="utf-8")
            if request.method == "POST" or "token" in request.query:
                page = page.replace('role="alert" hidden', 'role="alert"')
            response = web.Response(status=401, text=page, content_type="text/html")
        else:
            response = refusal(401, "send the dashboard's token as 'Authorization: Bearer TOKEN'")
        response.headers["WWW-Authenticate"] = "Bearer"
        return response

    return check
