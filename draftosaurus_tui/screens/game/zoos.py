"""The screen for looking at everyone's zoos, as they stood after the last reveal."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from draftosaurus_tui.art.text import Text, fill, fitting
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.table.draft import neighbour
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.board.park import Park
from draftosaurus_tui.widgets.board.zoo_picture import area_for, zoo_at_rest
from draftosaurus_tui.widgets.game.zoo_cards import ZooCards
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.widgets.targets import Seat, subject
from draftosaurus_tui.words.moves import told
from draftosaurus_tui.words.names import when
from draftosaurus_tui.words.playing.explanations import explain, marina_topics
from draftosaurus_tui.words.playing.standing import running_score, standing_in
from rules.places import NEST, nest_place
from rules.setup import MAX_PLAYERS, Setup

_CAPTION_ROWS = 3


class ZoosScreen(Page[None]):
    """Shows all the zoos at once, or any one of them at full size with its pens explained."""

    DEFAULT_CSS = """
    ZoosScreen {
        #caption { padding: 0 1; text-align: center; color: $text-muted; }
        Park { display: none; max-height: 42; }
        &.-one #body { align-vertical: middle; }
        &.-one ZooCards { display: none; }
        &.-one Park { display: block; }
        &.-one #caption { height: 3; text-align: left; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "change_zoo(-1)", N_("Previous"), priority=True),
        Binding("right", "change_zoo(1)", N_("Next"), priority=True),
        Binding("shift+tab", "change_zoo(-1)", show=False, priority=True),
        Binding("tab", "change_zoo(1)", show=False, priority=True),
        # Translators: in the footer: show all the zoos at once.
        Binding("0", "show(None)", N_("All")),
        *(Binding(str(seat + 1), f"show({seat})", show=False) for seat in range(MAX_PLAYERS)),
        *(Binding(key, f"explain('{key}')", show=False) for key in "abcdefrns"),
    ]

    def __init__(self, scene: Scene, seat: int | None = None) -> None:
        """Open at the zoo of `seat`, or with all the zoos if `seat` is None."""
        super().__init__()
        self.scene, self.seat = scene, seat
        self._about: str | None = None
        self._park = Park(zoo_at_rest(standing_in(scene, seat or 0)))
        self._caption = Words(id="caption")

    def heading(self) -> Text:
        if self.seat is None:
            return _("Everyone's zoos")
        title = fill(_("{name}'s zoo"), name=self.scene.name(self.seat))
        return [*title, "  ", running_score(self.scene, self.seat)]

    def status(self, room: int) -> Text:
        return when(self.scene.public)

    def setup_in_play(self) -> Setup:
        return self.scene.public.setup

    def compose_body(self) -> ComposeResult:
        yield ZooCards(self.scene)
        yield self._park
        yield self._caption

    def on_mount(self) -> None:
        self.action_show(self.seat)

    def on_resize(self) -> None:
        self._explain(self._about)

    def action_change_zoo(self, by: int) -> None:
        """Show the next or the previous zoo, with the view of them all between last and first."""
        views = [None, *range(len(self.scene.players))]
        self.action_show(views[(views.index(self.seat) + by) % len(views)])

    def action_show(self, seat: int | None) -> None:
        if seat is None or seat < len(self.scene.players):
            self.seat = seat
            self.set_class(seat is not None, "-one")
            self.refresh_title()
            self._explain(self._about)

    def action_explain(self, key: str) -> None:
        """Explain the part of the zoo that has this key.

        Pressed again, `n` goes on to the next nest, and `s` to the next stretch of water.
        """
        if self.seat is None:
            return
        zoo = self.scene.public.zoos[self.seat]
        places = [area] if (area := area_for(zoo, key)) else []
        if area == NEST and zoo.mountain:
            places = [nest_place(nest.id) for nest in zoo.mountain.nests]
        elif key == "s" and zoo.marina:
            places = marina_topics(zoo.marina)
        if places:
            self._explain(neighbour(places, self._about))

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        if isinstance(event.target, Seat):
            self.action_show(event.target.seat)
        else:
            self._explain(subject(event.target))

    def on_painted_hovered(self, event: Painted.Hovered) -> None:
        self._explain(subject(event.target))

    def _explain(self, place: str | None) -> None:
        """Redraw the zoo and the caption, with `place` marked and explained if it is given."""
        look, public, self._about = self.look, self.scene.public, place
        if self.seat is None:
            self._caption.say(_("Press a zoo's number, or click it, for a closer look."))
            return
        standing = standing_in(self.scene, self.seat)
        picture = zoo_at_rest(standing)
        self._park.show(picture._replace(cursor=place, keys=True))
        invitation = _("Press a pen's letter, or point at it, to have it explained.")
        texts: list[Text] = [invitation]
        if place and (explanation := explain(standing, place)):
            texts = [*explanation.texts(look)]
        elif public.moves:
            last = fill(_("Last turn: {move}"), move=told(look, public.moves[-1][self.seat]))
            texts = [[*last, " ", invitation], last]
        self._caption.say(fitting(self.app.size.width - 2, *texts, rows=_CAPTION_ROWS))
