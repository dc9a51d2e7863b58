"""Writes a photo, line art or a rendered SVG as a PDF image, with the compression that suits it."""

import io
import struct
import zlib
from collections.abc import Iterator

from PIL import Image, ImageChops, ImageFilter
from reportlab.pdfbase.pdfdoc import PDFError
from reportlab.pdfbase.pdfutils import readJPEGInfo

from rulebook.drawing.art_uses import ArtUse, pixels_needed
from rulebook.drawing.artwork import Artwork, Raster, SvgSource
from rulebook.drawing.raster import WHOLE, Part, Size, opened, orientation, pixels_of, to_srgb
from rulebook.drawing.svg_files.resvg_process import rendered
from rulebook.output.pdf.art_objects import ArtStream
from rulebook.output.pdf.canvas import RgbCanvas

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_INVERTED = "/Decode[1 0 1 0 1 0 1 0]"  # as a CMYK JPEG is stored
_MOST_BYTES, _MOST_FOR_ALPHA = 8_000_000, 2_000_000
_SMALL_JPEG_BYTES, _SMALL_PIXELS, _MOST_JPEG_PIXELS = 500_000, 1_000_000, 10_000_000
_QUALITIES = (92, 85, 75, 60, 45, 30, 15, 5)
_LONGEST_JPEG = 65_500
_ROWS = 256


def pixels_to_embed(artwork: Artwork, use: ArtUse) -> tuple[Size, Part]:
    """A small JPEG is kept whole: to reduce it would cost quality, and save little."""
    content, path = artwork.content, artwork.art.path
    is_small = isinstance(content, Raster) and content.size[0] * content.size[1] <= _MOST_JPEG_PIXELS
    if isinstance(content, Raster) and is_small and path.stat().st_size <= _SMALL_JPEG_BYTES:
        with opened(path) as image:
            if image.format in ("JPEG", "MPO") and orientation(image) == 1:
                return content.size, WHOLE
    return pixels_needed(artwork, use)


def image_streams(artwork: Artwork, size: Size, part: Part, canvas: RgbCanvas) -> list[ArtStream]:
    content = artwork.content
    if isinstance(content, SvgSource):
        image = pixels_of(rendered(content, size), size)
        is_exact = b"<image" not in content.markup or size[0] * size[1] <= _SMALL_PIXELS
    elif size == content.size and (streams := _whole_jpeg(artwork, canvas)):
        return streams
    else:
        image = pixels_of(artwork.art.path, size, part, canvas.profile)
        is_exact = size == content.size and size[0] * size[1] <= _SMALL_PIXELS
    masks = []
    if image.mode == "RGBA":
        alpha = image.getchannel("A")
        if alpha.getextrema()[0] != 255:
            masks = [_compressed(alpha, True, _MOST_FOR_ALPHA)]
        image = _spread_colors(image, alpha) if masks else image.convert("RGB")
    if image.mode == "RGB" and all(map(_is_grey, _bands_of_rows(image))):
        image = image.convert("L")
    sample = image.resize((image.width, min(image.height, 128)), Image.Resampling.NEAREST)
    is_flat = image.mode == "RGB" and _has_flat_colors(sample)
    image = canvas.inked(image, is_drawn=is_flat or isinstance(content, SvgSource))
    room = _MOST_BYTES - sum(len(mask.data) for mask in masks)
    stream = _compressed(image, is_exact or is_flat or _is_sparse(sample), room)
    return [*masks, ArtStream(stream.entries + "/SMask @0" * len(masks), stream.data)]


def _whole_jpeg(artwork: Artwork, canvas: RgbCanvas) -> list[ArtStream]:
    """The file itself, with its profile, if it is a JPEG that needs no change."""
    with opened(artwork.art.path) as image:
        if image.format not in ("JPEG", "MPO") or orientation(image) != 1:
            return []
        data, transform, mode = artwork.art.path.read_bytes(), to_srgb(image), image.mode
        profile = image.info["icc_profile"] if transform else b""
        suits_press = mode == "CMYK" and profile in (b"", canvas.profile)
        suits_screen = not transform or transform.input_mode == mode != "CMYK"
        if len(data) > _MOST_BYTES or not _is_ordinary(image, data):
            return []
        if not (suits_press if canvas.profile else suits_screen):
            return []
        if profile and not canvas.profile:
            described = ArtStream(f"/N {len(mode)}/Filter/FlateDecode", zlib.compress(profile))
            return [described, ArtStream(_entries(image, "DCT", "[/ICCBased @0]"), data)]
        return [ArtStream(_entries(image, "DCT"), data)]


def _is_ordinary(image: Image.Image, data: bytes) -> bool:
    """Pillow reads kinds of JPEG that a PDF reader need not."""
    try:
        width, height, channels, _ = readJPEGInfo(io.BytesIO(data))  # type: ignore[misc]
    except (PDFError, struct.error):
        return False
    return (width, height, channels) == (*image.size, len(image.getbands()))


def _spread_colors(image: Image.Image, alpha: Image.Image) -> Image.Image:
    """Gives clear pixels the colour of their neighbours, which a reader would otherwise blend into a dark fringe."""
    small = image.convert("RGBa").reduce(4).filter(ImageFilter.BoxBlur(1)).convert("RGBA").convert("RGB")
    spread = small.resize(image.size, Image.Resampling.NEAREST)
    spread.paste(image, mask=alpha.point(lambda level: 255 * bool(level)))
    return spread


def _bands_of_rows(image: Image.Image) -> Iterator[Image.Image]:
    return (image.crop((0, top, image.width, min(top + _ROWS, image.height))) for top in range(0, image.height, _ROWS))


def _is_grey(image: Image.Image) -> bool:
    return not ImageChops.difference(image, image.getchannel(0).convert("RGB")).getbbox()


def _has_flat_colors(sample: Image.Image) -> bool:
    """A few colours make up most of it, besides its background. A photo cut out on white has thousands."""
    counts = sorted((count for count, _ in sample.getcolors(sample.width * sample.height) or ()), reverse=True)
    return sum(counts[1:256]) >= sum(counts[1:]) / 2


def _is_sparse(sample: Image.Image) -> bool:
    """Much of it is one shade, or it packs far smaller than a photo. JPEG would show around its lines."""
    if max(sample.convert("L").histogram()) > 0.3 * sample.width * sample.height:
        return True
    data = sample.tobytes()
    return len(zlib.compress(data)) < 0.25 * len(data)


def _compressed(image: Image.Image, is_exact: bool, room: int) -> ArtStream:
    """Without loss, if that is asked for and fits the room; otherwise as the best JPEG that does."""
    is_too_long = max(image.size) > _LONGEST_JPEG
    if is_exact or is_too_long:
        packer, data = zlib.compressobj(), b""
        for band in _bands_of_rows(image):
            data += packer.compress(band.tobytes())
            if len(data) > room and not is_too_long:
                break
        else:
            return ArtStream(_entries(image, "Flate"), data + packer.flush())
    for quality in _QUALITIES:
        image.save(output := io.BytesIO(), "JPEG", quality=quality, subsampling=0)
        if output.tell() <= room:
            break
    return ArtStream(_entries(image, "DCT"), output.getvalue())


def _entries(image: Image.Image, coding: str, space: str = "") -> str:
    return (
        f"/Type/XObject/Subtype/Image/Width {image.width}/Height {image.height}/BitsPerComponent 8"
        f"/ColorSpace{space or _SPACES[image.mode]}/Filter/{coding}Decode"
        + _INVERTED
        * (coding == "DCT" and image.mode == "CMYK")
    )
