"""The HTTP routes under /api/account. docs/protocol.md describes them."""

import re
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from jucker.app import one_time
from jucker.app.accounts import Device, Profile, Removal
from jucker.app.interfaces import Quota
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.server.identity import HttpCaller, app_of, caller_of, shared_link
from jucker.server.parsing import read_body
from jucker.server.passkeys import Passkeys, site_of
from jucker.server.qr import qr_svg

_MAX_BYTES = 20_000
_BROWSERS = {
    "Edg": "Edge",
    "Firefox|FxiOS": "Firefox",
    "Chrome|CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")}

router = APIRouter(prefix="/api/account")
_passkeys = Passkeys()


@dataclass(frozen=True)
class Code:
    code: str


@dataclass(frozen=True)
class Answer:
    credential: JsonObject


@router.get("")
async def summary(request: Request) -> Response:
    caller = await caller_of(request, even_if_banned=True)
    found = await app_of(request).accounts.summary(caller, caller.device)
    # Without a cookie the owner is made up anew for each request.
    return JSONResponse(found if caller.has_cookie else found | {"id": None})


@router.post("")
async def create(request: Request) -> Response:
    caller, profile = await caller_of(request), await read_body(Profile, request, _MAX_BYTES)
    code = await app_of(request).accounts.create(caller, profile, _label(request))
    return caller.set_cookie(JSONResponse({"recovery_code": code}, 201))


@router.post("/profile")
async def change(request: Request) -> Response:
    profile = await read_body(Profile, request, _MAX_BYTES)
    await app_of(request).accounts.change(await caller_of(request), profile)
    return JSONResponse({})


@router.post("/recovery")
async def renew_recovery_code(request: Request) -> Response:
    code = await app_of(request).accounts.renew_recovery_code(await caller_of(request))
    return JSONResponse({"recovery_code": code})


@router.post("/link")
async def new_link(request: Request) -> Response:
    caller = await caller_of(request)
    code = await app_of(request).accounts.new_link(caller, caller.device)
    return JSONResponse({"code": code, "link": _link(code, request), "seconds": one_time.SECONDS})


@router.get("/link/qr.svg")
async def qr_code(request: Request) -> Response:
    """The code is not in this address, so that no proxy logs it."""
    code = app_of(request).accounts.link_shown_on((await caller_of(request)).device)
    if not (link := code and _link(code, request)):
        raise JuckerError("no_such_page")
    return Response(qr_svg(link), media_type="image/svg+xml")


@router.post("/whose")
async def whose(request: Request) -> Response:
    typed = await read_body(Code, request, _MAX_BYTES)
    with (await caller_of(request)).trying_code():
        return JSONResponse({"name": await app_of(request).accounts.name_behind(typed.code)})


@router.post("/sign-in")
async def sign_in(request: Request) -> Response:
    typed, caller = await read_body(Code, request, _MAX_BYTES), await _guest(request)
    with caller.trying_code():
        device = _new_device(caller, request)
        owner, renewed = await app_of(request).accounts.sign_in_by_code(typed.code, device)
    await app_of(request).personal_data.move(caller.owner, owner)
    return caller.set_cookie(JSONResponse({"recovery_code": renewed}))


@router.post("/passkeys/options")
async def ask_for_new_passkey(request: Request) -> Response:
    caller, accounts = await caller_of(request), app_of(request).accounts
    name, known = (await accounts.account(caller)).name, await accounts.passkeys(caller)
    caller.spend(Quota.ACCOUNTS)
    ids = [one["id"] for one in known]
    return JSONResponse(
        _passkeys.ask_for_new(site_of(request), caller.device, caller.owner, name, ids)
    )


@router.post("/passkeys")
async def add_passkey(request: Request) -> Response:
    caller, accounts = await caller_of(request), app_of(request).accounts
    await accounts.account(caller)
    answer = await read_body(Answer, request, _MAX_BYTES)
    passkey = _passkeys.new(site_of(request), caller.device, caller.owner, answer.credential)
    await accounts.add_passkey(passkey, _label(request))
    return JSONResponse({}, 201)


@router.post("/sign-in/passkey/options")
async def ask_for_passkey(request: Request) -> Response:
    caller = await _guest(request)
    return caller.set_cookie(JSONResponse(_passkeys.ask_for_known(site_of(request), caller.device)))


@router.post("/sign-in/passkey")
async def sign_in_by_passkey(request: Request) -> Response:
    answer = (await read_body(Answer, request, _MAX_BYTES)).credential
    caller, accounts = await _guest(request), app_of(request).accounts
    known = await accounts.find_passkey(str(answer.get("id")))
    passkey = _passkeys.verified(site_of(request), caller.device, known, answer)
    await accounts.sign_in_by_passkey(passkey, _new_device(caller, request))
    await app_of(request).personal_data.move(caller.owner, passkey.owner)
    return caller.set_cookie(JSONResponse({}))


@router.post("/remove")
async def remove(request: Request) -> Response:
    caller = await caller_of(request, even_if_banned=True)
    await app_of(request).accounts.remove(caller, await read_body(Removal, request, _MAX_BYTES))
    return JSONResponse({})


@router.get("/data")
async def export(request: Request) -> Response:
    caller = await caller_of(request, even_if_banned=True)
    return JSONResponse(await app_of(request).personal_data.export(caller))


@router.post("/delete")
async def delete(request: Request) -> Response:
    caller = await caller_of(request, even_if_banned=True)
    app_of(request).matchmaker.withdraw(caller.owner)
    await app_of(request).personal_data.delete(caller)
    return JSONResponse({})


async def _guest(request: Request) -> HttpCaller:
    """Signing in moves a guest's games to the account, so one account cannot sign in to another."""
    caller = await caller_of(request)
    if await app_of(request).accounts.has_account(caller):
        raise JuckerError("has_account")
    caller.spend(Quota.ACCOUNTS)
    return caller


def _new_device(caller: HttpCaller, request: Request) -> Device:
    """It gets a new cookie, so that a copy of its old one gains nothing."""
    caller.renew_token()
    return Device(caller.device, _label(request))


def _label(request: Request) -> str:
    """Such as "Safari, iPhone". No more of the User-Agent is kept."""
    agent = request.headers.get("user-agent", "")
    found = (
        next((name for mark, name in names.items() if re.search(mark, agent)), None)
        for names in (_BROWSERS, _SYSTEMS)
    )
    return ", ".join(filter(None, found))


def _link(code: str, request: Request) -> str | None:
    return shared_link(f"account#link={code}", request)
