"""What the plainest terminals cannot draw."""

from tests.support.screens import strips

# Beyond Latin-1, the letters and signs of Windows Glyph List 4 that a game could want.
WGL4 = set(
    "ŒœŸψ–—‘’‚“”„•…‹›←↑→↓↔↕−∙√∞≈≠≤≥"
    "─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬"
    "▀▄█▌▐░▒▓■□▪▫▬▲►▼◄◊○●◘◙◦☺☻☼♀♂♠♣♥♦♪♫"
)


def missing_from_the_console_font(app, names):
    """The characters on screen that the Windows console's font lacks, players' names aside."""
    shown = {letter for strip in strips(app) for letter in strip.text if letter > "ÿ"}
    return sorted(shown - WGL4 - set("".join(names)))


def bold_black(app):
    """The text that xterm would draw in grey."""
    return [
        text
        for strip in strips(app)
        for text, style, _ in strip
        if text.strip() and style and style.bold and style.color and style.color.number == 0
    ]
