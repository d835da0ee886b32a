"""One Foundry document as it is read, and the damage that its actors and items share."""

from mechanics.core.text import counted
from mechanics.library.adapters.foundry_text import Prose
from mechanics.library.adapters.values import at, each, is_set, quoted, text, with_bonus


class Document(Prose):
    def __init__(self, document: dict[str, object]) -> None:
        super().__init__(document)
        self.name, self.system = text(document, "name"), document["system"]
        self._notes: list[str] = []

    def text(self, *paths: str) -> str:
        return text(self.system, *paths)

    def description(self) -> str:
        return self.of(self.document)

    def note(self, said: str) -> None:
        self._notes.append(f"{quoted(self.name)}: {said}")

    def linked(self, count: int, noun: str, plural: str = "") -> None:
        if count:
            self.note(f"left out {counted(count, noun, plural)} that the file only links to.")

    def notes(self) -> tuple[str, ...]:
        if self.had_secret or self.text("notes") or self.text("gmNotes"):
            self.note("left out its GM notes and secret passages, which players would have seen.")
        if self.unread:
            self.note(f"its text has {counted(self.unread, 'link')} that I could not put into words.")
        return tuple(dict.fromkeys(self._notes))

    def hit(self) -> object:
        """The attack's damage: once first in a list of parts, then keyed by resource, and now `main`."""
        damage = at(self.system, "attack.damage")
        parts = [at(damage, "main"), *each(damage, "resources"), *each(damage, "parts")]
        parts = [part for part in parts if part]
        main = next((part for part in parts if text(part, "applyTo") in ("", "hitPoints")), None)
        if len(parts) > bool(main):
            self.note("left out what its attack does beyond its first damage roll.")
        return main


def formula(value: object, counted_dice: bool) -> str:
    if is_set(value, "custom.enabled"):
        return text(value, "custom.formula").replace("@prof", "")
    if not value:
        return ""
    # Foundry leaves out a field that has its default.
    count = (text(value, "flatMultiplier") or "1") if counted_dice else ""
    if count == "0":  # a Minion's flat damage
        return text(value, "bonus") or "0"
    return with_bonus(count + (text(value, "dice") or "d6"), text(value, "bonus"))


def damage_types(part: object, path: str = "type") -> list[str]:
    named = [text(kind) for kind in each(part, path)] or [text(part, path) or "physical"]
    return ["magic" if kind == "magical" else kind for kind in named]
