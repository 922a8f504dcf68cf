"""Pictures as phones and cameras save them. Each is red on the left and blue on the right, once it is upright."""

import io
import struct
import zlib

from PIL import Image

RED, BLUE = (220, 30, 30), (30, 30, 220)


def halves(size=(600, 400)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def turned(kind):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "SECRET CAMERA"})
    return saved(halves().rotate(90, expand=True), kind, exif=exif)


def png(size, depth, colour_type, rows):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    head = struct.pack(">IIBBBBB", *size, depth, colour_type, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def good():
    clear = halves().convert("RGBA")
    clear.paste((0, 0, 0, 0), (0, 0, 600, 40))
    deep_row = b"\0" + b"".join(struct.pack(">3H", *(257 * part for part in it)) * 30 for it in (RED, BLUE))
    return {
        "plain.jpg": saved(halves(), "JPEG"),
        "turned.JPG": turned("JPEG"),
        "progressive.jpeg": saved(halves(), "JPEG", progressive=True),
        "cmyk.jpg": saved(halves().convert("CMYK"), "JPEG"),
        "clear.png": saved(clear, "PNG"),
        "palette.png": saved(halves().quantize(2), "PNG"),
        "deep.png": png((60, 40), 16, 2, deep_row * 40),
        "plain.webp": saved(halves(), "WEBP"),
        "plain.avif": saved(halves(), "AVIF"),
        "moving.gif": saved(halves(), "GIF"),
        "no-end-marker.jpg": saved(halves(), "JPEG")[:-2],
        "really-a-png.jpg": saved(halves(), "PNG"),
    }


def bad():
    """With the words that the message must hold."""
    noise = Image.effect_noise((400, 300), 60).convert("RGB")
    return {
        **{f"cut.{kind}": (saved(noise, kind)[:9000], "cut off") for kind in ("jpeg", "png", "webp")},
        "words.jpg": (b"hello", "not a picture"),
        "huge.png": (png((11000, 11000), 1, 0, bytes(1376 * 11000)), "too large"),
    }
