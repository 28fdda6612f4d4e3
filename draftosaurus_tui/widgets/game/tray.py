"""The tray, a row of pieces to pick from: a hand, the eggs, or the score pad's supply."""

from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import DASHED, Canvas, side_by_side
from draftosaurus_tui.art.dice import DIE_HEIGHT, DIE_WIDTH, die_picture
from draftosaurus_tui.art.look import Look, chip_letters
from draftosaurus_tui.art.sprites import Scale, shadow, sprite
from draftosaurus_tui.art.text import Span, Text, fitting, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.board.marks import point_at
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.targets import Piece
from draftosaurus_tui.words.names import nickname, species_name
from rules.die import Face
from rules.species import Species


class TrayPicture(NamedTuple):
    """The values that a `Tray` is painted from.

    `picked` and `discarded` are indexes into `pieces`. `die` is a face to draw beside the pieces,
    and `pointed_at` is whether the coach points at the tray.
    """

    pieces: tuple[Species, ...]
    title: str = ""
    # This sentence follows the title, if there is room for both.
    aside: str = ""
    picked: int | None = None
    discarded: int | None = None
    die: Face | None = None
    pointed_at: bool = False
    # This is whether the picked piece has already been kept, so that a number key or a click
    # chooses a piece to discard.
    discarding: bool = False


def tray_titles(look: Look, shown: TrayPicture) -> list[Text]:
    """Wordings of the line above the pieces, from long to short."""
    ink = look.badge(look.palette.bad) if shown.discarding else look.strong
    title, aside = Span(f" {shown.title} ", ink), Span(f" {shown.aside} ", look.soft)
    return [[title, Span("─", look.faint), aside], [aside], [title]] if shown.aside else [[title]]


class Tray(Showing[TrayPicture]):
    """Shows the pieces that the player can pick from, each with the number key that picks it."""

    def paint(self, canvas: Canvas) -> None:
        shown, look = self.shown, self.look
        canvas.fill(canvas.region, look.palette.panel)
        row = canvas.region
        scale = Scale.MEDIUM if row.height > 4 and row.width >= 110 else Scale.SMALL
        spare = row.width - len(shown.pieces) * (scale.width + 2)
        if shown.die and look.sprites and row.height >= DIE_HEIGHT and spare >= DIE_WIDTH + 2:
            canvas.draw(row.right - DIE_WIDTH - 1, 0, die_picture(look, shown.die))
            row = row.shrink((0, DIE_WIDTH + 2, 0, 0))
        if row.height > scale.height + 1:
            canvas.write(0, 0, "─" * row.width, look.faint)
            canvas.write(1, 0, fitting(row.width - 2, *tray_titles(look, shown)))
        row = row.shrink((max(0, row.height - scale.height - 1), 0, 0, 0))
        if shown.pointed_at:
            point_at(canvas, look, row)
        if not shown.pieces:
            return
        row = row.shrink((0, 1, 0, 1)) if row.width - 2 >= len(shown.pieces) * 10 else row
        cards = side_by_side(
            row, len(shown.pieces), scale.width + (8 if scale is Scale.MEDIUM else 5)
        )
        for index, card in enumerate(cards):
            self._card(canvas, card, index, scale)

    def _card(self, canvas: Canvas, card: Region, index: int, scale: Scale) -> None:
        """Paint one piece, with its number and its name under it."""
        shown, look = self.shown, self.look
        species = shown.pieces[index]
        picked, discarded = index == shown.picked, index == shown.discarded
        canvas.hotspot(card, Piece(index))
        if picked and shown.discarding:
            self._kept(canvas, card)
            return
        if picked:
            canvas.fill(card, look.palette.bar)
            for y in card.line_range:
                canvas.write(card.x, y, "║", look.accent)
                canvas.write(card.right - 1, y, "║", look.accent)
        if look.sprites and card.height > scale.height:
            picture = (shadow if discarded else sprite)(look, species, scale)
            canvas.draw(card.x + (card.width - scale.width) // 2, card.y, picture)
        else:
            for y in card.line_range[:-1]:
                words = chip_letters(species) if y == card.y + (card.height - 2) // 2 else ""
                chip = look.chip(species, words.center(scale.width - 1))
                canvas.centre(y, [Span(words, look.faint) if discarded else chip], span=card)
        name = species_name(species)
        if width_of(name) + 4 > card.width:
            name = fitting(card.width - 2, nickname(species), chip_letters(species))
        if picked:
            label = [Span(f"{index + 1} {name}".center(card.width), look.lit)]
        elif discarded:
            # Translators: under the piece that goes back in the box, in at most 8 cells.
            word = fitting(card.width - 2, _("discard"), "×")
            label = [Span(f"{index + 1} {word}", look.badge(look.palette.bad))]
        else:
            key = look.badge(look.palette.bad) if shown.discarding else look.lit
            label = [Span(str(index + 1), key), Span(f" {name}", look.text)]
        canvas.centre(card.bottom - 1, label, span=card)

    def _kept(self, canvas: Canvas, card: Region) -> None:
        """Paint the gap that the kept piece has left in the hand by moving to the zoo."""
        look, gap = self.look, card.shrink((0, 1, 0, 0))
        canvas.box(gap, look.faint, DASHED)
        # Translators: in the place of the dinosaur that has left the hand for the zoo; 7 cells.
        canvas.centre(gap.y + (gap.height - 1) // 2, _("kept"), look.soft, gap)
