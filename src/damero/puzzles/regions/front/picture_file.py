"""The bytes of a PNG or JPEG file, as an upright picture in plain RGB."""

import struct
import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from damero.core import limits, memory
from damero.core.cell import Array
from damero.core.notes import InputError
from damero.reading.origin import ContentError

_PNG_SIGNATURE = b"\x89PNG"
_BYTES_PER_PIXEL = 20  # for the picture, its converted copies and the search for lines
_GROUND = "white"  # what shows through a transparent picture
# What Pillow raises for a file that is broken or cut short
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error)


def decoded(data: bytes) -> Array:
    """The picture in a file. One that is too large is refused before it is decoded."""
    # Not `Image.open`, which has a limit of its own and would apply it before ours.
    file_type = PngImageFile if data.startswith(_PNG_SIGNATURE) else JpegImageFile
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of odd metadata, which does no harm
            image = file_type(BytesIO(data))
            limits.PICTURE_PIXELS.enforce(image.width * image.height)
            memory.require(_BYTES_PER_PIXEL * image.width * image.height)
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return np.asarray(_in_rgb(image), np.uint8)
    except InputError:
        raise
    except (*_DAMAGE, Image.DecompressionBombError):
        raise ContentError("damaged-picture") from None


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip instead of scaling
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        ground = Image.new("RGB", image.size, _GROUND)
        ground.paste(layer, mask=layer)
        return ground
    return image if image.mode == "RGB" else image.convert("RGB")
