"""What a campaign is made of, and the references between its parts."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from mechanics.core.errors import AnyRemedy, RuleError
from mechanics.core.text import Name

_NUMBER = re.compile("[0-9]+")
_PLAIN = frozenset({str, int, bool, type(None)})


class Key(str):
    """An entity's identity, `kind:id`. Any Key held in an entity is a reference that is kept sound."""

    __slots__ = ()

    @property
    def kind(self) -> str:
        return self.partition(":")[0]

    @property
    def id(self) -> str:
        return self.partition(":")[2]

    @property
    def age(self) -> list[int]:
        """Sorts keys in the order they were made."""
        return list(map(int, _NUMBER.findall(self)))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        shape = core_schema.str_schema(pattern=r"^[a-z_]+:[0-9.-]{1,30}$")
        return core_schema.no_info_after_validator_function(cls, shape)


_SET_DICT, _SET_FIELDS, _SET_EXTRA, _SET_PRIVATE = (
    vars(BaseModel)[slot].__set__
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)  # most processes never meet most kinds

    def quick_copy(self, changes: Mapping[str, Any]) -> Self:
        """As `model_copy`, but quicker, for what a fight copies at every step."""
        copy = object.__new__(type(self))
        _SET_DICT(copy, {**self.__dict__, **changes})
        _SET_FIELDS(copy, self.__pydantic_fields_set__.union(changes))
        _SET_EXTRA(copy, None)
        _SET_PRIVATE(copy, None)
        return copy


class Entity(Model):
    """One stored row. Declare a kind with `class Faction(Entity, kind="faction")`, and list it in `kinds`."""

    kind: ClassVar[str]
    noun: ClassVar[str]
    most: ClassVar[int] = 500  # per campaign
    unique_names: ClassVar[bool] = True
    referable: ClassVar[bool] = False  # whether other entities hold its key
    incidental: ClassVar[bool] = False  # a by-product of actions, which undo never weighs or asks about
    referred_by: ClassVar[tuple[str, ...]] = ()  # the kinds that do, if they are few and small
    distinct: ClassVar[bool] = False  # even with no name, it is never another of its kind over again
    personal: ClassVar[tuple[str, ...]] = ()  # fields that hold a part of each person's, to undo alone
    gone: ClassVar[str] = "That is no longer in the campaign."  # the answer to an old button
    gone_remedy: ClassVar[AnyRemedy | None] = None

    key: Key = Field(default=Key(""), exclude=True)
    name: Name = ""

    def __init_subclass__(cls, kind: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if kind:
            cls.kind = kind
            cls.noun = cls.__dict__.get("noun", kind.replace("_", " "))

    @classmethod
    def missing(cls) -> RuleError:
        return RuleError(cls.gone, *filter(None, [cls.gone_remedy]))

    @property
    def hidden(self) -> bool:
        """Whether only the GM may know that this exists."""
        return False

    @property
    def aliases(self) -> list[str]:
        """Other names that cards print for it. One may be typed while nothing else answers to it."""
        return []

    @property
    def in_view(self) -> object:
        """As much of this as another entity's shared card may show."""
        return None if self.hidden else self


E = TypeVar("E", bound=Entity)


class Kinds(dict[str, type[Entity]]):
    """Classes of entity, by kind."""

    def __init__(self, *classes: type[Entity]) -> None:
        super().__init__((cls.kind, cls) for cls in classes)
        self._under: dict[tuple[type, ...], Any] = {}

    def under(self, *bases: type[E]) -> Mapping[str, type[E]]:
        """Those that are one of these."""
        if bases not in self._under:
            self._under[bases] = {kind: cls for kind, cls in self.items() if issubclass(cls, bases)}
        found: Mapping[str, type[E]] = self._under[bases]
        return found


class Concealable(Entity):
    secret: bool = False

    @property
    def hidden(self) -> bool:
        return self.secret


class Belonging(Entity):
    """A system's row for one character, which leaves the campaign with them."""

    unique_names: ClassVar[bool] = False

    owner: Key


def references(value: object) -> Iterator[Key]:
    """Walks with a stack, and passes over plain values first, since a large import has millions."""
    unseen = [value]
    while unseen:
        held = unseen.pop()
        if type(held) in _PLAIN:
            continue
        if isinstance(held, Key):
            yield held
        elif isinstance(held, list):
            unseen += held
        elif isinstance(held, dict):
            unseen += [*held, *held.values()]
        elif not isinstance(held, str) and isinstance(held, Model):
            unseen += [inner for field, inner in vars(held).items() if field != "key"]


def forget(value: object, gone: set[Key]) -> bool:
    """Remove every reference to what is `gone`. False means that `value` cannot stand without it.

    A list or dict loses the entry, an optional field becomes None, and a required field takes its
    model with it.
    """
    if isinstance(value, Key):
        return value not in gone
    if isinstance(value, Model):
        for field, held in vars(value).items():
            if field != "key" and not forget(held, gone):
                if type(value).model_fields[field].is_required():
                    return False
                setattr(value, field, None)
    elif isinstance(value, dict):
        for key in [key for key, held in value.items() if not (forget(key, gone) and forget(held, gone))]:
            del value[key]
    elif isinstance(value, list):
        value[:] = [held for held in value if forget(held, gone)]
    return True
