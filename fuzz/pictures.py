"""Fuzzes the decoding of pictures, which must give some rows of RGB pixels."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pillow_heif
from PIL import ExifTags, Image

from bogglekit.vision.decoding import decode

MODES = {
    "JPEG": ("L", "RGB", "CMYK"),
    "PNG": ("1", "P", "LA", "I;16", "RGBA"),
    "WEBP": ("RGB", "RGBA"),
    "HEIF": ("RGB",),
}


def seeds() -> Iterator[bytes]:
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.XResolution] = 6, 72
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.ExposureTime] = 0.01
    for kind, modes in MODES.items():
        for mode in modes:
            file = BytesIO()
            Image.new(mode, (6, 4), 1).save(file, kind, exif=exif.tobytes())
            yield file.getvalue()


def check(data: bytes, folder: Path) -> None:
    pixels = decode(data, "the picture")
    assert pixels.size > 0
    assert pixels.shape[2:] == (3,)
    assert pixels.dtype == "uint8"
