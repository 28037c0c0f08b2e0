"""Files for the tests to upload."""

import math
import struct
import zlib
from io import BytesIO

from PIL import ExifTags, Image, ImageDraw
from pillow_heif import register_heif_opener

register_heif_opener()


def saved(image, format="JPEG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def as_a_phone_saves(image, format="JPEG"):
    """On its side, with a tag that says which way is up."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(image.transpose(Image.Transpose.ROTATE_90), format, exif=exif.tobytes())


def claiming(width, height):
    """A tiny PNG with that size in its header."""
    png = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def wall_clock():
    image = Image.new("RGB", (320, 240), "tan")
    draw = ImageDraw.Draw(image)
    draw.circle((160, 110), 80, "white", "black", 7)
    for hour in range(1, 13):
        angle = hour * math.pi / 6
        place = 160 + 60 * math.sin(angle), 110 - 60 * math.cos(angle)
        draw.text(place, str(hour), "black", anchor="mm", font_size=16)
    draw.line([(132, 92), (160, 110), (203, 84)], "black", 4)
    return image
