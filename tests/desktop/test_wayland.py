import time

from PIL import ImageChops, ImageFilter

from tests.app.processes import Puppet


def cloth(picture):
    """The box around the table's green, without small things such as icons."""
    red, green, blue = picture.split()
    greener = ImageChops.subtract(green, ImageChops.lighter(red, blue))
    box = (
        greener.reduce(8)
        .point(lambda by: 255 * (by > 35))
        .filter(ImageFilter.MinFilter(5))
        .getbbox()
    )
    return box and [8 * edge for edge in box]


def test_the_table_is_drawn_as_before_once_the_help_has_been_open(wayland):
    with Puppet("--game", "klondike", "--deal", 24) as game:

        def settled():
            box = cloth(first := wayland.picture())
            game.do("look")
            second = wayland.picture()
            return box and first.tobytes() == second.tobytes() and second

        def table():
            picture = wayland.wait_for(settled)
            return picture.crop(cloth(picture))

        wayland.wait_for(lambda: (box := cloth(wayland.picture())) and box[2] - box[0] > 600)
        time.sleep(2)  # The deal, and Weston's own fading in.
        before = table()
        wayland.press("F1")
        wayland.wait_for(lambda: table().tobytes() != before.tobytes())
        wayland.press("Escape")
        wayland.wait_for(lambda: table().tobytes() == before.tobytes())
        game.do("keys D")
        wayland.wait_for(lambda: table().tobytes() != before.tobytes())
        game.do("keys U")
        wayland.wait_for(lambda: table().tobytes() == before.tobytes())
