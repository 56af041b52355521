"""What the pages that deal and the pause menu send."""

import re
from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game import catalogue
from game.catalogue import daily
from game.catalogue.codes import DrawingError
from game.engine.deal import MAX_NUMBER, Difficulty
from game.preferences import PREFERENCES, Preferences
from game.presenter.labels import DIFFICULTY_NAMES
from game.solitaire.dealing import Offer
from game.solitaire.results import Result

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
    beat = forms.Field(required=False)
    """A friend's result, as a challenge's link has it. One that makes no sense is ignored."""

    def __init__(self, data: dict[str, Any]) -> None:
        """A Continue button names its deal in one value: layout, difficulty and number."""
        named = zip(
            ("layout", "difficulty", "number"), data.get("deal", "").split("/"), strict=False
        )
        super().__init__(data | dict(named) if "deal" in data else data)

    def clean_day(self) -> date | None:
        day: date | None = self.cleaned_data["day"]
        if day and not daily.has_come(day):
            raise forms.ValidationError(_("There is no daily deal for that day."))
        return day

    def offer(self, today: date, *, upright: bool = False) -> Offer:
        """A day settles everything but the way that its layout stands."""
        entry, day = self.cleaned_data["layout"], self.cleaned_data["day"]
        if day:
            day = max(day, today) if self.cleaned_data["or_later"] else day
            return Offer.of_day(day, upright=upright or entry.is_upright)
        offer = Offer(entry, self.cleaned_data["difficulty"], self.cleaned_data["number"] or 0)
        beat = (self.cleaned_data["beat"] or "").strip()
        return offer._replace(challenge=Result.read(beat, offer.deal))


class PreferencesForm(forms.Form):
    """Changes only the preferences that it is sent."""

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for name, row in PREFERENCES.items():
            self.fields[name] = forms.ChoiceField(
                choices=[(word, word) for word in row.values], required=False
            )

    def applied_to(self, preferences: Preferences) -> Preferences:
        for name, word in self.cleaned_data.items():
            if word:
                preferences = preferences.choosing(name, word)
        return preferences
