"""A file's bytes as a data: URL, which a page can use without asking for it."""

from base64 import b64encode

from .decoding import JPEG_START


def data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def picture_url(data: bytes) -> str:
    """For a JPEG or a PNG."""
    return data_url(data, "image/jpeg" if data.startswith(JPEG_START) else "image/png")
