"""Whether a file's words describe a built-in ability."""

from collections.abc import Iterable

from mechanics.core.abilities.ability import Ability


def differences(text: str, abilities: Iterable[Ability]) -> list[str]:
    return []
