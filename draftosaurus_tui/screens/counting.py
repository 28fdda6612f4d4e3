"""The base of the screens that show a count: a game's points, added up line by line."""

from collections.abc import Sequence

from textual import events, on
from textual.binding import ActiveBinding, Binding

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import _
from draftosaurus_tui.screens.page import Appearance, Page, Returned
from draftosaurus_tui.widgets.bars import Prompt
from draftosaurus_tui.widgets.ring.middle import CentredText
from draftosaurus_tui.widgets.score.count import Count
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.words.looking_back.results import counting_prompt
from rules.sitting import Player

# An animated count waits this long on each line of the score sheet, which gives a player time to
# find the pen in their own zoo and read its points aloud.
_SECONDS_A_LINE = 1.5


def people_at(players: Sequence[Player]) -> int:
    """The number of people who will watch a game's count.

    It is at least 1, because a game of bots alone is watched by whoever began it.
    """
    return max(1, sum(not player.bot for player in players))


class CountPage(Page[Returned]):
    """A screen that counts a game's points, one line of the score sheet at a time.

    When several people are watching, they lead the count themselves: Enter or Space counts the next
    line, and Esc skips to the end. For one person the count is an animation, which any key or click
    skips.

    A subclass calls `set_up_count` in its constructor, and composes `count` and `prompt`.
    """

    def set_up_count(
        self, tally: Tally, *afterwards: CentredText, people: int, halfway: bool = False
    ) -> None:
        """Create the `count` and `prompt` widgets for a finished tally.

        `afterwards` are texts to show once the count is over, and `halfway` says that a match has
        another game to come. `people` is how many are watching. With nobody, or with one person and
        animations turned off, the count is over from the start.
        """
        self._led = people > 1
        if self._led or (people and self.settings.animations):
            tally = tally._replace(reached=0)
        self.count = Count(tally, *afterwards, halfway=halfway)
        said = self.prompt_afterwards() if tally.done else counting_prompt(led=self._led)
        self.prompt = Prompt(said, classes="prompt")

    def prompt_afterwards(self) -> Text:
        """The prompt to show once the count is over."""
        raise NotImplementedError

    def go_on_afterwards(self) -> None:
        """Do what `prompt_afterwards` suggests. It is called when that prompt is clicked."""
        raise NotImplementedError

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The keys that work at the moment.

        While people are leading the count, the only keys are those that move it on or skip it, the
        guide's key and the app's own, so that a slip cannot leave the screen.
        """
        active = super().active_bindings
        if not self._is_being_led:
            return active
        own = (
            Binding("enter", "count_on", show=False),
            Binding("space", "count_on", show=False),
            # Translators: in the footer: go straight to the end of the count.
            Binding("escape", "skip", _("Skip to the end")),
        )
        inherited = {
            key: each
            for key, each in active.items()
            if each.node is self.app or each.binding.action == "help"
        }
        return {each.key: ActiveBinding(self, each, enabled=True) for each in own} | inherited

    def on_mount(self) -> None:
        waiting = self._led or self.count.done
        self._ticks = self.set_interval(_SECONDS_A_LINE, self.action_count_on, pause=waiting)

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        """During the count, run a key's action at once, and ignore a held key."""
        if self.count.done:
            return await super().guard(event, held=held)
        if not held and (active := self.active_bindings.get(event.key)):
            await self.app.run_action(active.binding.action, active.node)
        return None

    def skip(self, key: str | None) -> bool:
        if skipped := not self.count.done and (key == "escape" or not self._led):
            self.count.skip()
        return skipped

    def action_count_on(self) -> None:
        """Count the next line of the score sheet, or end the count after the last line."""
        if not self.count.done:
            self.count.count_on()
            if self.count.done:
                # With a new appearance, a key that was held down through the count is treated as
                # left over from another screen, so it stops at the winner.
                self.appearance = Appearance()

    def on_count_done(self) -> None:
        self._ticks.stop()
        self.prompt.say(self.prompt_afterwards())
        self.refresh_bindings()

    @on(Prompt.Pressed)
    def _do_as_prompted(self, event: Prompt.Pressed) -> None:
        # `Interlude` also handles this message, and would take the click to mean "go on".
        event.prevent_default()
        if self.count.done:
            self.go_on_afterwards()
        else:
            self.action_count_on()

    @property
    def _is_being_led(self) -> bool:
        return self._led and not self.count.done
