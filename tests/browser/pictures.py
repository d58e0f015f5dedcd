"""Reads the picture that Share draws, and stands in for a share sheet."""

import base64
import struct
import zlib

from playwright.sync_api import expect

SHEET = """
window.shares = [];
navigator.canShare = ({ files }) => files.every(({ type }) => type === "image/png");
navigator.share = async ({ text, files = [] }) => {
  const inPress = window.event?.type === "click";
  const read = (file) => [file.name, file.size];
  shares.push({ text, inPress, files: files.map(read) });
  if (window.sheetEnds) throw new DOMException("", window.sheetEnds);
};
"""
"""Keeps what it is given in `shares`, and then fails with the name in `sheetEnds`, if any."""

LETTERING = """
window.lettering = [];
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
  const width = Math.min(this.measureText(text).width, room ?? Infinity);
  const left = x - width * { left: 0, center: 0.5, right: 1 }[this.textAlign];
  lettering.push({ text, y, left, right: left + width });
  fillText.apply(this, arguments);
};
"""
"""Keeps each line that is written on a canvas, and its place, in `lettering`."""


def preview(page):
    return page.get_by_role("dialog", name="Share your picture")


def press(page, name):
    preview(page).get_by_role("button", name=name, exact=True).click()


def open_picture(page, button="Share"):
    """Presses Share, and gives the PNG that is shown."""
    page.get_by_role("button", name=button, exact=True).click()
    image = page.locator("img.shared-picture")
    expect(image).to_have_js_property("naturalWidth", 1080)
    return base64.b64decode(image.get_attribute("src").removeprefix("data:image/png;base64,"))


def size_of(png):
    """Unpacks a whole PNG, and gives its width and height."""
    assert png.startswith(b"\x89PNG\r\n\x1a\n")
    width, height, _, colour_type = struct.unpack(">IIBB", png[16:26])
    packed, at = b"", 8
    while at < len(png):
        length, kind = struct.unpack(">I4s", png[at : at + 8])
        packed += png[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    assert len(zlib.decompress(packed)) == height * (1 + width * {2: 3, 6: 4}[colour_type])
    return width, height


def colour_at(page, x, y):
    """The red, green and blue of one of the picture's pixels."""
    return page.locator("img.shared-picture").evaluate(
        """(image, [x, y]) => {
          const pen = new OffscreenCanvas(1, 1).getContext("2d");
          pen.drawImage(image, -x, -y);
          return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
        }""",
        [x, y],
    )


def lines(page):
    return [line["text"] for line in page.evaluate("lettering")]
