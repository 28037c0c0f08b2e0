"""Turns an uploaded file into a small upright picture, or refuses it."""

from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from edged.runtime.errors import EdgedError

MAX_MEGAPIXELS = 52
"""A "50 megapixel" phone takes slightly more than that."""
SIDE_PIXELS = 640
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
"""Pillow knows dozens, and hands some to other programs."""
_TOO_MANY_PIXELS = f"That photo has over {MAX_MEGAPIXELS} megapixels. Send a smaller copy."

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)


def decode(photo: bytes) -> Image.Image:
    """RGB, and at most `SIDE_PIXELS` each way."""
    try:
        image: Image.Image = Image.open(BytesIO(photo), formats=_FORMATS)  # Only the header.
        if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
            raise EdgedError(_TOO_MANY_PIXELS)
        if image.mode not in ("RGB", "L"):  # Some others cannot be scaled, or only coarsely.
            image = image.convert("RGB")
        image.thumbnail((SIDE_PIXELS, SIDE_PIXELS))
        return ImageOps.exif_transpose(image).convert("RGB")
    except Image.DecompressionBombError:
        raise EdgedError(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise EdgedError("That file is not a photo. Send a JPEG, HEIC, PNG or WebP.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise EdgedError("That photo is damaged or cut short. Take it again.") from None
