"""Turns the bytes of a picture into pixels, upright and no larger than is needed."""

import io
import struct
import warnings
from contextlib import suppress

import numpy as np
from PIL import Image, ImageFile, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin
from PIL.ExifTags import Base

from bogglekit.errors import BoggleError
from bogglekit.support import limits
from bogglekit.vision.inputs import Array

_WORKING_PIXELS = 3_000_000  # a larger picture is shrunk by a whole factor, towards this
_DAMAGE = OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error


def decode(data: bytes, name: str) -> Array:
    """Return the picture's pixels as RGB. `name` is for messages."""
    try:
        with warnings.catch_warnings(action="ignore"), _open(data, name) as picture:
            _check_pixels(picture.size, name)
            return np.asarray(_flattened(_upright(_shrunk(picture))))
    except BoggleError:
        raise
    except (*_DAMAGE, Image.DecompressionBombError):  # the last is from a WebP's own checks
        raise BoggleError(f"{name} is a picture that is damaged or has been cut short") from None


def _open(data: bytes, name: str) -> ImageFile.ImageFile:
    """Read the header. `Image.open` would refuse the photos of a 200-megapixel phone."""
    file = io.BytesIO(data)
    if data.startswith(b"\xff\xd8"):
        return JpegImagePlugin.JpegImageFile(file)
    if data.startswith(b"\x89PNG"):
        return PngImagePlugin.PngImageFile(file)
    if data[8:12] == b"WEBP":
        return WebPImagePlugin.WebPImageFile(file)
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        from pillow_heif import HeifImageFile

        return HeifImageFile(file)  # type: ignore[no-untyped-call]
    raise BoggleError(f"{name} is not a JPEG, PNG, WebP or HEIC picture: save it as one of those")


def _check_pixels(size: tuple[int, int], name: str) -> None:
    if size[0] * size[1] > limits.PICTURE_PIXELS or max(size) > limits.PICTURE_SIDE:
        raise BoggleError(
            f"{name} is {size[0]:,} x {size[1]:,} pixels, and the limit is "
            f"{limits.PICTURE_PIXELS // 10**6} million, with {limits.PICTURE_SIDE:,} on a side"
        )


def _shrunk(picture: Image.Image) -> Image.Image:
    def factor() -> int:
        return max(1, round((picture.width * picture.height / _WORKING_PIXELS) ** 0.5))

    if factor() > 1:  # JPEG can skip most of the work
        picture.draft("RGB", (picture.width // factor() or 1, picture.height // factor() or 1))
    if picture.mode.startswith("I"):  # 16 bits, which `convert` would clip
        picture = picture.point(lambda value: value / 257).convert("L")
    if picture.mode not in ("L", "RGB") or picture.has_transparency_data:
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    return picture.reduce(factor()) if factor() > 1 else picture


def _upright(picture: Image.Image) -> Image.Image:
    """Return the picture turned as its EXIF says, however wrong the rest of the EXIF is."""
    picture.load()
    orientation = 1
    with suppress(*_DAMAGE):
        orientation = picture.getexif().get(Base.Orientation, 1)
    picture.info.clear()  # or Pillow would write every tag anew, and fail on one of the wrong type
    picture.getexif()[Base.Orientation] = orientation
    return ImageOps.exif_transpose(picture)


def _flattened(picture: Image.Image) -> Image.Image:
    if picture.mode == "RGBA":
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return picture.convert("RGB")
