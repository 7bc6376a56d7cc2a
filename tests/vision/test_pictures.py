import csv
import json
import os
import pickle
import shutil
import struct
import subprocess
import sys
import zlib
from pathlib import Path
from random import Random

import pytest
import segno

pytest.importorskip("cv2")

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageDraw, ImageEnhance, ImageFont
from vision.drawn_pictures import FONT, draw, saved, smudged

from bogglekit import Board, BoggleError, UnsureError, data, solve
from bogglekit.vision.decoding import decode
from bogglekit.vision.letters import settle

pillow_heif.register_heif_opener()

LINE = "tamz/win[qu]/edos/hylk"
BOARD = Board.parse(LINE)


def read(picture):
    return Board.from_picture(saved(picture))


def best_guess(picture):
    try:
        return read(picture)
    except UnsureError as error:
        return error.board


@pytest.mark.slow
def test_real_photos_and_screenshots_are_read(shared):
    with open(shared / "pictures/boards.tsv") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    pairs = [(outcome(shared / "pictures" / r["picture"]), Board.parse(r["board"])) for r in rows]
    assert sum(found == wanted for found, wanted in pairs) >= 0.9 * len(pairs) > 30
    assert all(found in (wanted, "unsure", "refused") for found, wanted in pairs)


def outcome(path):
    try:
        return Board.load(path)
    except BoggleError as error:
        return "unsure" if isinstance(error, UnsureError) else "refused"


def test_the_hard_pictures_are_read_rightly_or_not_scored(shared):
    names = "cut-off.jpg", "cyrillic.png", "dark-small-letters.png", "suffix-tile.jpg"
    assert [outcome(shared / "pictures/hard" / name) for name in names] == [
        "refused",
        "refused",
        Board.parse("thik/rjoo/hrri/arib"),
        "unsure",
    ]


@pytest.mark.parametrize(
    "line",
    [
        LINE,
        "sea[th]r/tmnoi/wzlep/[qu]uadc/gybhv",
        "[an]eiots/rmwzn*/adelps/ucgh[er]y/o*teab/fkvinl",
    ],
)
def test_dice_of_each_size_are_read_at_a_slant_and_in_poor_light(line):
    flat = np.asarray(ImageEnhance.Brightness(draw(line, as_dice=True)).enhance(0.35))
    side = len(flat)
    corners = np.float32([(0, 0), (side, 0), (side, side), (0, side)])
    slanted = np.float32([(330, 160), (980, 260), (1090, 830), (90, 700)])
    photo = cv2.warpPerspective(flat, cv2.getPerspectiveTransform(corners, slanted), (1200, 900))
    assert read(Image.fromarray(photo)) == Board.parse(line)


@pytest.mark.parametrize("line", ["[ch]ome/wnza/[ing]st[at]", "abc/def/ghi/jkl/mno", "rbo/oit/roh"])
def test_a_dark_screen_of_any_shape_is_read_and_set_upright(line):
    picture = draw(line, tile="#333", ink="white", ground="black")
    assert best_guess(picture) == best_guess(picture.rotate(90, expand=True)) == Board.parse(line)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_each_format_is_turned_as_its_exif_says(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    on_its_side = draw(LINE, as_dice=True).rotate(90)
    assert Board.from_picture(saved(on_its_side, kind, exif=exif.tobytes())) == BOARD


@pytest.mark.parametrize("tag", ["Make", "XResolution", "ResolutionUnit", "XMLPacket"])
@pytest.mark.parametrize("value_type", range(1, 13))
def test_a_picture_is_turned_although_another_tag_has_the_wrong_type(tag, value_type):
    entries = (ExifTags.Base.Orientation, 3, 1, 6), (ExifTags.Base[tag], value_type, 1, 38)
    table = b"".join(struct.pack("<HHII", *entry) for entry in entries)
    exif = b"Exif\0\0II*\0\x08\0\0\0\2\0" + table + b"\0\0\0\0" + b"\1\0\0\0" * 2
    assert decode(saved(Image.new("RGB", (6, 4)), "JPEG", exif=exif), "it").shape == (6, 4, 3)


def test_a_picture_whose_exif_cannot_be_read_is_taken_to_be_upright():
    assert decode(saved(Image.new("RGB", (6, 4)), exif=b"not a table"), "it").shape == (4, 6, 3)


@pytest.mark.parametrize("mode", ["L", "P", "1", "CMYK", "I;16", "LA"])
def test_each_kind_of_pixel_is_read(mode):
    grey = draw(LINE, tile="white", ink="black", ground="black").convert("L")
    picture = {
        "I;16": lambda: Image.fromarray(np.asarray(grey, np.uint16) * 200 + 5000),
        "LA": lambda: Image.merge("LA", [grey.point(lambda _: 0), grey.point(lambda v: 255 - v)]),
    }.get(mode, lambda: grey.convert(mode))()
    assert Board.from_picture(saved(picture, "JPEG" if mode == "CMYK" else "PNG")) == BOARD


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--lower-case"], ["--size", "6"]])
def test_our_own_sheets_are_read(boggle, tmp_path, flags):
    if not shutil.which("pdftoppm"):
        pytest.skip("needs poppler-utils")
    made = json.loads(boggle("make", "--seed", 1, "--json", *flags[-2:] * (len(flags) > 1)).out)
    assert boggle("make", "--seed", 1, "-o", tmp_path / "sheet.pdf", *flags).status == 0
    subprocess.run(
        ["pdftoppm", "-png", "-singlefile", "sheet.pdf", "sheet"], cwd=tmp_path, check=True
    )
    assert Board.load(tmp_path / "sheet.png").line() == made["boards"][0]["board"]


def test_a_doubtful_board_is_not_scored_and_its_reading_can_be_passed_back(boggle, lab3, write):
    name = write("photo.png", saved(smudged(draw(LINE, as_dice=True), 2, 1)))
    message = boggle("solve", name, "--json").refusal
    assert "1 tile to check, at row 3 column 2" in message
    assert message.split()[-1] == "tamz/win[qu]/e*os/hylk"
    assert (lab3(write("w.txt", "twin"), name, "out.txt").status, Path("out.txt").exists()) == (
        2,
        False,
    )
    with pytest.raises(UnsureError) as raised:
        Board.load(name)
    assert pickle.loads(pickle.dumps(raised.value)).board.unsure == ((2, 1),)
    assert (
        json.loads(boggle("solve", write("b.png", saved(draw(LINE))), "--json").out)["unsure"] == []
    )
    assert (Board.parse(LINE).unsure, "unsure" in boggle("solve", LINE, "--json").out) == (
        None,
        False,
    )


@pytest.mark.parametrize(
    ("flags", "typed", "same_as"),
    [([], b"3\nd\n", []), (["-r", "ruzzle"], b"d tw\n", ["--bonuses", "----/----/-3--/----"])],
)
def test_a_terminal_asks_for_the_doubtful_tiles(boggle, start, write, flags, typed, same_as):
    controller, device = pytest.importorskip("pty").openpty()
    name = write("photo.png", saved(smudged(draw(LINE, as_dice=True), 2, 1)))
    process = start("boggle", "score", name, *flags, stdin=device, stderr=device)
    shown = b""
    while b"Row 3, column 2 [" not in shown:
        shown += os.read(controller, 4096)
    os.write(controller, typed)
    assert int(process.communicate()[0]) == int(boggle("score", LINE, *flags, *same_as).out)


def test_every_command_that_takes_a_board_takes_a_picture(boggle, lab3, write, start):
    name, words = write("photo", saved(draw(LINE), "JPEG")), write("ann.txt", "twin\nwide")
    for command, *rest in (
        ["score"],
        ["check", "twin"],
        ["judge", words],
        ["grade", words],
        ["rollable"],
    ):
        assert boggle(command, name, *rest)[:2] == boggle(command, LINE, *rest)[:2]
    assert lab3(words, name, "out.txt").status == 0
    assert Path("out.txt").read_text("utf-8") == f"{BOARD}\n\ntwin\nwide\n"
    piped = start("boggle", "score", "-").communicate(Path(name).read_bytes())[0]
    assert int(piped) == solve(BOARD).score
    played = start("boggle", "play", name, "--json").communicate(b"twin")[0]
    assert json.loads(played)["score"] == 1


@pytest.mark.parametrize("apart", [400, 420, 500, 600])
def test_two_boards_side_by_side_are_refused(apart):
    page = Image.new("RGB", (1200, 600), "steelblue")
    for left, line in ((100, LINE), (100 + apart, "pers/latg/sine/ters")):
        page.paste(draw(line).crop((100, 100, 500, 500)), (left, 100))
    with pytest.raises(BoggleError, match=r"two boards|several boards"):
        read(page)


@pytest.mark.parametrize("as_dice", [False, True])
@pytest.mark.parametrize(
    ("line", "box"),
    [
        (LINE, (0, 0, 600, 405)),
        (LINE, (0, 0, 400, 400)),
        (LINE, (165, 170, 600, 600)),
        ("seatr/tmnoi/wzlep/uuadc/gybhv", (0, 0, 500, 500)),
        ("seatr/tmnoi/wzlep/uuadc/gybhv", (100, 100, 528, 528)),
    ],
)
def test_a_board_that_may_go_on_past_the_frame_is_refused(line, box, as_dice):
    with pytest.raises(BoggleError, match="edge of the picture"):
        read(draw(line, as_dice=as_dice).crop(box))


def test_a_whole_board_that_is_cropped_tightly_is_read():
    assert read(draw(LINE).crop((100, 100, 500, 500))) == BOARD


def with_a_path():
    picture = draw(LINE).convert("RGBA")
    line = Image.new("RGBA", picture.size)
    stops = [(150, 150), (150, 250), (250, 250), (350, 250), (350, 350), (450, 350), (350, 450)]
    ImageDraw.Draw(line).line(stops, (255, 0, 0, 130), 14, "curve")
    return Image.alpha_composite(picture, line)


TALL = "stream/olives/bucket/wizard/jumped/flying/coughs/vexing"
RING = [["", "a", "r", "t", ""], [*"stone"], ["w", "i", "", "d", "e"], [*"lucky"], ["", *"him", ""]]


@pytest.mark.parametrize(
    ("picture", "line"),
    [
        (
            lambda: draw("dodo/boqd/odor/good", tile="#234", ink="white", ground="#123", size=26),
            None,
        ),
        (with_a_path, LINE),
        (lambda: draw(RING), "*art*/stone/wi*de/lucky/*him*"),
        (lambda: draw(TALL, tile="white", ground="white", size=44), TALL),
        (lambda: draw(TALL, tile="white", ground="white", case=str.lower), TALL),
        (lambda: draw(LINE, as_dice=True).resize((110, 110), Image.LANCZOS), LINE),
    ],
    ids=["small and dark", "path", "gaps", "bare", "lower case", "tiny"],
)
def test_other_kinds_of_board_are_read_with_no_doubt(picture, line):
    assert read(picture()) == Board.parse(line or "dodo/boqd/odor/good")


@pytest.mark.parametrize("tile", ["-IC", "RE-", "A/E", "7", "Ж"])
def test_a_tile_that_we_do_not_read_is_unsure(tile):
    with pytest.raises(UnsureError, match="cannot be read") as raised:
        read(draw([[*"onne"], ["e", tile, "t", "o"], [*"sspa"], [*"test"]], case=str.upper))
    assert raised.value.board.unsure == ((1, 1),)


def test_a_cyrillic_board_is_refused_by_its_letters_or_by_its_language(boggle, write):
    with pytest.raises(BoggleError, match="only the letters A to Z"):
        read(draw("рквф/аеуа/шисл/риыя"))
    flags = "--language", "ru", "-d", write("w.txt", "река")
    name = write("look-alikes.png", saved(draw("река/сорт/море/тест")))
    assert "only the letters A to Z" in boggle("solve", name, *flags).refusal


def keyboard():
    return draw([[*"qwertyuiop"], [*"asdfghjkl", ""], ["", *"zxcvbnm", "", ""]])


def monospaced_text():
    page, font = Image.new("RGB", (700, 500), "white"), ImageFont.truetype(FONT, 30)
    for index, letter in enumerate("".join(solve("pers/latg/sine/ters").words)[:140].upper()):
        at = 80 + index % 14 * 23, 60 + index // 14 * 40
        ImageDraw.Draw(page).text(at, letter, "black", font, "mm")
    return page


def page_of_text():
    page, rng = Image.new("RGB", (900, 1200), "white"), Random(1)
    words = list(solve("pers/latg/sine/ters").words)
    for top in range(40, 1150, 34):
        line = " ".join(rng.sample(words, 9))
        ImageDraw.Draw(page).text((40, top), line, "black", ImageFont.truetype(FONT, 22))
    return page


@pytest.mark.parametrize(
    "picture",
    [
        lambda: Image.new("RGB", (800, 600), "white"),
        lambda: Image.new("RGB", (1, 1)),
        lambda: Image.new("RGB", (30_000, 2)),
        lambda: Image.effect_noise((800, 600), 80),
        lambda: Image.fromarray(np.uint8(np.indices((8, 8)).sum(axis=0) % 2 * 255)).resize(
            (640, 640), 0
        ),
        lambda: draw(LINE, ink="ivory"),
        lambda: draw("ab/cd"),
        page_of_text,
        keyboard,
        monospaced_text,
    ],
)
def test_a_picture_with_no_board_says_so(picture):
    with pytest.raises(BoggleError, match=r"^no board (was found|could be read) in the picture"):
        read(picture())


def test_a_grid_of_other_signs_is_not_passed_off_as_a_board():
    with pytest.raises(BoggleError, match=r"^no board"):
        read(draw("жяшю/бдωσ/ψδяж/шюбд"))


def png_header(width, height):
    def chunk(content):
        return (
            struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))
        )

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(bytes(1000))[:-6])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *[
            (lambda kind=kind: saved(draw(LINE), kind)[:-1500], "damaged or has been cut short")
            for kind in ("JPEG", "PNG", "WEBP", "HEIF")
        ],
        (lambda: png_header(15_000, 15_000), "damaged"),
        (lambda: png_header(20_000, 20_000), "the limit is 250 million"),
        (lambda: saved(draw(LINE), "GIF"), "save it as one of those"),
    ],
)
def test_a_picture_that_is_damaged_or_too_large_is_refused(boggle, write, content, cause):
    assert cause in boggle("solve", write("photo.jpg", content())).refusal


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_no_change_to_a_pictures_bytes_gives_anything_but_pixels_or_a_sentence(kind):
    exif, rng, outcomes = Image.Exif(), Random(1), set()
    exif[ExifTags.Base.Orientation] = 6
    whole = saved(draw("ab/cd").resize((64, 64)), kind, exif=exif.tobytes())
    for _ in range(300):
        changed = bytearray(whole)
        changed[rng.randrange(12, min(len(whole), rng.choice([80, 700])))] = rng.randrange(256)
        try:
            outcomes.add(decode(bytes(changed), "it").shape[2])
        except BoggleError:
            outcomes.add("refused")
    assert outcomes == {3, "refused"}


def test_a_file_past_the_limit_of_bytes_is_refused(boggle, write):
    with open(write("photo.png", png_header(9, 9)), "ab") as file:
        file.truncate(2**30)
    assert "limit of 100 MB for a picture" in boggle("solve", "photo.png").refusal


def test_without_the_extra_a_picture_gets_the_command_that_installs_it(boggle, write, monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    assert "bogglekit[vision]" in boggle("solve", write("a.png", png_header(9, 9))).refusal


def test_the_dice_settle_a_close_call_and_never_overrule_a_clear_letter():
    def settled(*last):
        return settle([[(tile, 1.0)] for tile in "perslatgsineter"] + [list(last)])[-1]

    # Only one standard die has a Z, and most have a likelier letter.
    assert settled(("z", 0.55), ("n", 0.45)) == "n"
    assert settled(("z", 0.95), ("n", 0.05)) == "z"
    assert settle([[("z", 1.0)]] * 15 + [[("m", 0.6), ("w", 0.4)]])[-1] == "m"


def test_the_weights_are_under_3_mb():
    assert 0 < sum(path.stat().st_size for path in Path(data.folder("networks")).iterdir()) < 3e6


def test_a_rooms_qr_code_can_be_scanned():
    link = "http://192.168.1.20:8000/#/rooms?code=BCDFGH"
    squares = np.uint8(
        [[255 * (not dark) for dark in row] for row in segno.make_qr(link, error="m").matrix]
    )
    picture = np.kron(np.pad(squares, 4, constant_values=255), np.ones((8, 8), np.uint8))
    assert cv2.QRCodeDetector().detectAndDecode(picture)[0] == link
