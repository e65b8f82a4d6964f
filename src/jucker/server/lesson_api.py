"""The routes under /api for the lessons. docs/protocol.md describes them."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from jucker.coach.lessons import NAMES, lesson

router = APIRouter(prefix="/api")


@router.get("/lessons")
async def lesson_names() -> Response:
    return JSONResponse({"lessons": NAMES})


@router.get("/lessons/{name}")
async def one_lesson(name: str) -> Response:
    return JSONResponse(lesson(name))
