"""Pictures as cameras, phones and other programs save them."""

import struct
import zlib

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageReader

from kapall_qt.table.pictures import PictureError, Unfit, read_picture, store_picture

GREEN = (61, 160, 80)
pytestmark = pytest.mark.usefixtures("qapp")


def green(width=64, height=32):
    image = QImage(width, height, QImage.Format_RGB32)
    image.fill(QColor(*GREEN))
    return image


def assert_stored_green(path):
    name = store_picture(read_picture(path), QSize(960, 1360), path.parent)
    corner = QImage(str(path.parent / name)).pixelColor(60, 28).getRgb()[:3]
    assert corner == pytest.approx(GREEN, abs=8)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
@pytest.mark.parametrize("space", [QColorSpace.DisplayP3, QColorSpace.AdobeRgb])
def test_a_wide_colour_space_keeps_its_colours(tmp_path, space, suffix):
    image = green()
    image.setColorSpace(QColorSpace(QColorSpace.SRgb))
    image.convertedToColorSpace(QColorSpace(space)).save(str(path := tmp_path / f"a.{suffix}"))
    assert_stored_green(path)


def green_press():
    """Return the ICC profile of a press that prints every mix of inks as GREEN."""
    lab = bytes([round(58.6 * 2.55), 128 - 42, 128 + 33])
    matrix = struct.pack(">9i", *(65536 * (i % 4 == 0) for i in range(9)))
    ramp = bytes(range(256))
    table = b"mft1\0\0\0\0\4\3\2\0" + matrix + ramp * 4 + lab * 16 + ramp * 3
    d50 = struct.pack(">3i", 63190, 65536, 54061)
    tags = struct.pack(">I4sII4sII", 2, b"wtpt", 156, 20, b"A2B0", 176, len(table))
    body = tags + b"XYZ \0\0\0\0" + d50 + table
    header = struct.pack(
        ">I4xI12s12x4s28x12s48x", 128 + len(body), 0x02100000, b"scnrCMYKLab ", b"acsp", d50
    )
    return header + body


def test_cmyk_is_converted_by_its_profile(tmp_path):
    image = QImage(64, 32, QImage.Format_CMYK8888)
    image.fill(0x00FF00C0)
    image.setColorSpace(QColorSpace.fromIccProfile(green_press()))
    image.save(str(path := tmp_path / "print.jpg"))
    assert_stored_green(path)


def test_a_name_gives_no_pixel_ratio(tmp_path):
    green().save(str(path := tmp_path / "wall@2x.jpg"))
    assert_stored_green(path)


def png_chunk(name, content):
    body = name + content
    return struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))


def test_a_deep_png_within_the_limit_is_read(tmp_path):
    """Its 34 megapixels take more than the 256 MB that Qt allows by itself."""
    side, packer = 5850, zlib.compressobj(1)
    rows = b"".join(packer.compress(bytes(1 + 6 * side)) for _ in range(side)) + packer.flush()
    header = struct.pack(">II5B", side, side, 16, 2, 0, 0, 0)
    chunks = png_chunk(b"IHDR", header) + png_chunk(b"IDAT", rows) + png_chunk(b"IEND", b"")
    (path := tmp_path / "deep.png").write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)
    assert read_picture(path).size() == QSize(side, side)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
@pytest.mark.parametrize("share", [0.05, 0.5, 0.9])
def test_a_cut_file_is_called_so(tmp_path, suffix, share):
    green(900, 900).save(str(path := tmp_path / f"cut.{suffix}"))
    path.write_bytes(path.read_bytes()[: round(share * path.stat().st_size)])
    with pytest.raises(PictureError) as caught:
        read_picture(path)
    assert caught.value.cause is Unfit.DAMAGED


def tagged(path, orientation):
    """Save a picture with one red corner, and give it EXIF's orientation."""
    image = green()
    for x in range(16):
        for y in range(16):
            image.setPixelColor(x, y, QColor("red"))
    image.save(str(path))
    data = path.read_bytes()
    exif = b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    if path.suffix == ".jpg":
        segment = b"\xff\xe1" + struct.pack(">H", len(exif) + 8) + b"Exif\0\0" + exif
        data = data[:2] + segment + data[2:]
    elif path.suffix == ".png":
        data = data[:33] + png_chunk(b"eXIf", exif) + data[33:]
    else:
        body = data[8:] + b"EXIF" + struct.pack("<I", len(exif)) + exif
        data = b"RIFF" + struct.pack("<I", len(body)) + body
    path.write_bytes(data)
    return path


def shape_of(image):
    corners = [(x, y) for x in (4, image.width() - 4) for y in (4, image.height() - 4)]
    return image.size(), [image.pixelColor(*corner).red() > 200 for corner in corners]


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_turned_upright_as_qt_turns_a_jpeg(tmp_path, suffix, orientation):
    reader = QImageReader(str(tagged(tmp_path / "model.jpg", orientation)))
    reader.setAutoTransform(True)
    upright = read_picture(tagged(tmp_path / f"photo.{suffix}", orientation))
    assert shape_of(upright) == shape_of(reader.read())
    assert upright.width() == (64 if orientation < 5 else 32)
