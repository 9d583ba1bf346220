"""Makes requests from their types, with a marker of its own wherever text can go."""

import secrets

from msgspec import inspect


class Markers:
    def __init__(self):
        # Each marker's field, such as `remember.links.relation`.
        self.fields = {}

    def new(self, field):
        """Shaped like a name, so that it becomes an entity; with an ending for the stemmer to take off."""
        marker = "Qa" + "".join(secrets.choice("bcdfghjkmnpqrtvwxz") for _ in range(12)) + "ing"
        self.fields[marker] = field
        return marker

    def fill(self, request_type, field, /, **given):
        """What is `given` goes as it is, and is left out if it is None. So is whatever takes no text."""
        return self._struct(inspect.type_info(request_type), field, given)

    def _struct(self, struct, field, given):
        unfilled = [each for each in struct.fields if each.name not in given]
        filled = {each.name: self._value(each.type, f"{field}.{each.name}") for each in unfilled}
        return {name: value for name, value in (filled | given).items() if value is not None}

    def _value(self, kind, field):
        match kind:
            case inspect.Metadata():
                return self._value(kind.type, field)
            case inspect.StrType() | inspect.AnyType():
                return self.new(field)
            case inspect.StructType():
                return self._struct(kind, field, {})
            case inspect.DictType():
                return {self.new(f"{field}.key"): self._value(kind.value_type, f"{field}.value")}
            case inspect.ListType():
                return self._each_form(kind.item_type, field) or None
            case inspect.UnionType():
                return next(iter(self._each_form(kind, field)), None)
            case inspect.IntType() | inspect.FloatType() | inspect.BoolType() | inspect.NoneType():
                return None
            case inspect.LiteralType() | inspect.DateTimeType():
                return None
        raise TypeError(f"Can {field} hold text? Give {type(kind).__name__} a case here.")

    def _each_form(self, kind, field):
        forms = kind.types if isinstance(kind, inspect.UnionType) else [kind]
        return [value for form in forms if (value := self._value(form, field)) is not None]
