"""The bytes of a picture file, as an upright picture in plain RGB."""

import warnings
from collections.abc import Callable
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from damero.backends import memory
from damero.files.read.origin import ContentError
from damero.model import limits
from damero.model.cell import Array
from damero.model.notes import InputError

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")  # as Pillow names them
_SIGNATURE_BYTES = 16
_BYTES_PER_PIXEL = 20  # for the picture, its converted copies and the search for lines
_BACKGROUND = "white"  # what shows through a transparent picture


def decoded(data: bytes) -> Array | None:
    """The first frame or page of a picture, or None if the file is in no format of pictures.

    A picture that is too large is refused before it is decoded.
    """
    file_type = _file_type(data[:_SIGNATURE_BYTES])
    if file_type is None:
        return None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of odd metadata, which does no harm
            image = file_type(BytesIO(data), "")
            limits.PICTURE_PIXELS.enforce(image.width * image.height)
            memory.require(_BYTES_PER_PIXEL * image.width * image.height)
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return np.asarray(_in_rgb(image), np.uint8)
    except (InputError, MemoryError):
        raise
    except Exception:  # each of Pillow's decoders fails on a damaged file in its own ways
        raise ContentError("damaged-picture") from None


def _file_type(signature: bytes) -> Callable[[BytesIO, str], Image.Image] | None:
    """Pillow's reader for a file that starts with these bytes.

    `Image.open` would apply its own limit before ours, and take a damaged picture for none.
    """
    for load_plugins in (Image.preinit, Image.init):  # the second is slow, and seldom needed
        load_plugins()
        for name, (file_type, accepts) in Image.OPEN.items():
            # A format that this build of Pillow lacks answers with a text instead.
            if name in _FORMATS and accepts and accepts(signature) is True:
                return file_type
    return None


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip instead of scaling
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        background = Image.new("RGB", image.size, _BACKGROUND)
        background.paste(layer, mask=layer)
        return background
    return image if image.mode == "RGB" else image.convert("RGB")
