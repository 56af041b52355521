"""What the start pages and the pause menu send."""

import re
from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game import catalogue
from game.catalogue.codes import DrawingError, unclearable
from game.engine.clearing import can_clear
from game.engine.deal import MAX_NUMBER, Difficulty
from game.preferences import TABLE, Preferences
from game.presenter.labels import DIFFICULTY_NAMES
from game.progress import daily
from game.solitaire.results import Result
from game.solitaire.sitting import Sitting

_WRITTEN_NUMBER = re.compile(r"#?\s*\d+([\s,.](\d{3})+)*")


class DealNumberField(forms.IntegerField):
    """Takes a number as it gets written down: `#123 456`, `123,456` or `123.456`, but not `1.5`."""

    def __init__(self) -> None:
        advice = _("A deal number is a whole number from 1 to 999,999,999.")
        messages = dict.fromkeys(("invalid", "min_value", "max_value"), advice)
        super().__init__(required=False, min_value=1, max_value=MAX_NUMBER, error_messages=messages)

    def to_python(self, value: Any) -> int | None:
        if not (value or "").strip():
            return None
        found = _WRITTEN_NUMBER.fullmatch(value.strip())
        return super().to_python(re.sub(r"\D", "", found[0]) if found else "no number")


class LayoutField(forms.Field):
    def clean(self, value: Any) -> catalogue.Entry:
        try:
            return catalogue.named(value or "")
        except DrawingError as error:
            raise forms.ValidationError(str(error)) from None


class DealForm(forms.Form):
    layout = LayoutField()
    difficulty = forms.TypedChoiceField(
        choices=list(DIFFICULTY_NAMES.items()),
        coerce=Difficulty,
        required=False,
        empty_value=Difficulty.NORMAL,
    )
    number = DealNumberField()
    day = forms.DateField(required=False, input_formats=["%Y-%m-%d"])
    or_later = forms.BooleanField(required=False)
    """The page offered today's deal, and may have stood open past midnight."""
    beat = forms.CharField(required=False)
    """A friend's result, as a challenge's link has it."""
    played_ms = forms.IntegerField(required=False, min_value=0)
    """The time that the game being replaced had not yet been sent."""

    def clean_day(self) -> date | None:
        day: date | None = self.cleaned_data["day"]
        if day and not is_playable(day):
            raise forms.ValidationError(_("There is no daily deal for that day."))
        return day

    def timed(self, sitting: Sitting | None) -> Sitting | None:
        if not sitting or sitting.game.is_won or not (played_ms := self.cleaned_data["played_ms"]):
            return sitting
        return sitting._replace(clock=sitting.clock.advanced(sitting.clock.read_at_ms, played_ms))

    def deal(self, *, upright: bool = False) -> Sitting:
        """A day settles everything but the way that its layout stands."""
        entry, day = self.cleaned_data["layout"], self.cleaned_data["day"]
        if day:
            day = max(day, timezone.localdate()) if self.cleaned_data["or_later"] else day
            is_upright = upright or entry.is_upright
            entry = daily.entry_for(day).upright if is_upright else daily.entry_for(day)
            return Sitting.dealt(entry, daily.difficulty_for(day), daily.number_for(day), day)
        difficulty, number = self.cleaned_data["difficulty"], self.cleaned_data["number"]
        if entry.group is catalogue.Group.DRAWN and not can_clear(entry.layout, entry.layout.full):
            raise unclearable()
        sitting = Sitting.dealt(entry, difficulty, number, day_of(entry, difficulty, number or 0))
        return sitting._replace(challenge=Result.read(self.cleaned_data["beat"], sitting.deal))


def day_of(entry: catalogue.Entry, difficulty: Difficulty, number: int) -> date | None:
    day = daily.day_of(entry, difficulty, number)
    return day if day and is_playable(day) else None


def is_playable(day: date) -> bool:
    """Somewhere on Earth it is already tomorrow."""
    return daily.FIRST_DAY <= day <= timezone.localdate() + daily.ONE_DAY


class PreferencesForm(forms.Form):
    """Changes only the preferences that it is sent."""

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for name, row in TABLE.items():
            self.fields[name] = forms.ChoiceField(
                choices=[(word, word) for word in row.values], required=False
            )

    def applied_to(self, preferences: Preferences) -> Preferences:
        for name, word in self.cleaned_data.items():
            if word:
                for each in {name: word, **TABLE[name].brings.get(word, {})}.items():
                    preferences = preferences.choosing(*each)
        return preferences
