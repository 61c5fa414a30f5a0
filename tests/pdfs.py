"""PDFs written object by object, so that a test can say exactly what is in one, or wrong with it."""

import zlib

RED, GREEN, BLUE = "1 0 0 rg ", "0 1 0 rg ", "0 0 1 rg "
HELVETICA = "/Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >>"


def stream(content, entries="", *, packed=False):
    content = content.encode() if isinstance(content, str) else content
    if packed:
        content, entries = zlib.compress(content, 1), f"{entries} /Filter /FlateDecode"
    return f"<<{entries} /Length {len(content)}>>\nstream\n".encode() + content + b"\nendstream"


def image(content, width, height, entries="/ColorSpace /DeviceRGB", **options):
    size = f"/Width {width} /Height {height} /BitsPerComponent 8"
    return stream(content, f"/Type /XObject /Subtype /Image {size} {entries}", **options)


def pdf(*pages, shared="/MediaBox [0 0 400 100]", catalog="", objects=()):
    """A page is its drawing or its whole stream, perhaps in a pair with its entries. `objects` are numbered from 3."""
    pages = [page if isinstance(page, tuple) else (page, "") for page in pages]
    first = 3 + len(objects)
    kids = " ".join(f"{first + 2 * index} 0 R" for index in range(len(pages)))
    bodies = [
        f"<</Type /Catalog /Pages 2 0 R {catalog}>>",
        f"<</Type /Pages /Kids [{kids}] /Count {len(pages)} {shared}>>",
    ]
    bodies += objects
    for drawing, entries in pages:
        bodies.append(f"<</Type /Page /Parent 2 0 R /Contents {len(bodies) + 2} 0 R {entries}>>")
        bodies.append(stream(drawing) if isinstance(drawing, str) else drawing)
    content, index = bytearray(b"%PDF-1.7\n"), "0000000000 65535 f \n"
    for number, body in enumerate(bodies, 1):
        index += f"{len(content):010} 00000 n \n"
        content += b"%d 0 obj\n%s\nendobj\n" % (number, body.encode() if isinstance(body, str) else body)
    size = len(bodies) + 1
    end = f"xref\n0 {size}\n{index}trailer\n<</Size {size} /Root 1 0 R>>\nstartxref\n{len(content)}\n%%EOF\n"
    return bytes(content + end.encode())


def board(place, color=RED):
    """A page of 400 by 100 with a figure at one of eight places, on a ground that all such pages share."""
    return f"0.8 0.9 1 rg 0 0 400 100 re f 0 0.5 0 rg 0 0 400 20 re f {color} {10 + 48 * place} 30 40 50 re f"


def endless():
    """A small file whose page takes minutes to draw."""
    shading = "/ShadingType 2 /ColorSpace /DeviceRGB /Coords [0 0 400 400] /Function <</FunctionType 2 /Domain [0 1] "
    resources = f"/Resources <</Shading <</S <<{shading} /C0 [1 0 0] /C1 [0 0 1] /N 1>> >> >> >>"
    return pdf(("/S sh " * 50_000, resources), shared="/MediaBox [0 0 400 400]")
