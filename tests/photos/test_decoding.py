import pytest
from PIL import Image

from edged.photos.decoding import decode
from edged.runtime.errors import EdgedError
from tests.photos.pictures import as_a_phone_saves, claiming, saved, wall_clock


@pytest.mark.parametrize("format", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_a_phones_photo_comes_out_small_and_upright(format):
    blue_on_top = Image.new("RGB", (600, 800), "black")
    blue_on_top.paste("blue", (0, 0, 600, 400))

    picture = decode(as_a_phone_saves(blue_on_top, format))

    assert picture.size == (480, 640)
    assert picture.getpixel((240, 50)) == pytest.approx((0, 0, 255), abs=8)
    assert picture.getpixel((240, 600)) == pytest.approx((0, 0, 0), abs=8)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "I;16"])
def test_any_kind_of_colour_is_read(mode):
    assert decode(saved(Image.new(mode, (3000, 20)), "PNG")).mode == "RGB"


REFUSED = {
    "empty": (b"", "not a photo"),
    "text": (b"Dear diary", "not a photo"),
    "drawing": (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a photo"),
    "PostScript": (saved(wall_clock(), "EPS"), "not a photo"),
    "half a JPEG": (saved(wall_clock())[:3000], "cut short"),
    "half a HEIC": (saved(wall_clock(), "HEIF")[:2000], "cut short"),
    "just too large": (claiming(7300, 7200), "over 52 megapixels"),
    "vast": (claiming(100_000, 100_000), "over 52 megapixels"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_cannot_be_read_is_refused(case):
    file, reason = REFUSED[case]
    with pytest.raises(EdgedError, match=reason):
        decode(file)
