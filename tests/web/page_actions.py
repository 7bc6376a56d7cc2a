"""What a user does on the page, for the tests that drive it with Playwright."""

BOARD = "v=1&board=rbo/oit/roh&rules=course&dictionary=common"
ROUND = f"#/play?{BOARD}&level=perfect"
WORDS = "boor", "boot", "booth", "both", "orbit", "riot", "robot", "root"  # all of that board's
BOOT, RIOT, ROBOT = [1, 3, 7, 5], [0, 4, 2, 5], [0, 3, 1, 2, 5]  # tiles, in reading order

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LANDSCAPE = PHONE | {"viewport": {"width": 667, "height": 331}}


def centre(locator, across=0.5):
    box = locator.bounding_box()
    return box["x"] + across * box["width"], box["y"] + box["height"] / 2


def tile(page, index, board="#study-board"):
    return page.locator(f"{board} .tile").nth(index)


def centres(page, tiles):
    return [centre(tile(page, index, "#play-board")) for index in tiles]


def swipe(page, points, *, release=True):
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    if release:
        page.mouse.up()


def touch_swipe(page, points):
    finger = page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(points):
        kind = "touchMove" if number else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def enter(page, *words):
    for word in words:
        page.fill("#word", word)
        page.press("#word", "Enter")


def finish(page):
    page.click("#finish")
    page.click("#confirm-yes")


def found(page):
    return page.locator("#found li")


def choose(page, form, **labels):
    for name, label in labels.items():
        page.select_option(f"{form} [name={name}]", label=label)


def choose_file(page, button, content):
    with page.expect_file_chooser() as chooser:
        page.click(button)
    chooser.value.set_files({"name": "photo", "mimeType": "image/png", "buffer": content})


def type_board(page, text):
    page.fill("#board-text", text)


def hold_requests(page, route):
    """Leave a route's requests unanswered. Return a function that lets them, and later ones, go."""
    held, is_holding = [], [True]
    page.route(
        f"**/api/{route}", lambda each: held.append(each) if is_holding else each.continue_()
    )

    def release():
        is_holding.clear()
        for each in held:
            each.continue_()

    return release
