"""What a program written against one version would trip on in another.

A surface maps each name that a program can use to what it `takes` and what it `gives`, as JSON Schemas.
"""

import math

FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def breaks(old, new):
    found = []
    for name, was in old.items():
        if name not in new:
            found.append(f"{name} is gone")
            continue
        found += _input(was.get("takes", {}), new[name].get("takes", {}), name)
        found += _reply(was.get("gives", {}), new[name].get("gives", {}), f"{name} reply")
    return found


def _input(old, new, place):
    """The new must take all that the old did."""
    if "anyOf" in old or "anyOf" in new:
        for was in _alternatives(old):
            yield from _closest([list(_input(was, now, place)) for now in _alternatives(new)])
        return
    if "type" in new and not _is_a(old, new):
        yield f"{place} no longer takes the type {_type(old)}"
        return
    if "enum" in new:
        yield from (
            f"{place} no longer takes {v}" for v in old.get("enum", ["any value"]) if v not in new["enum"]
        )
    tighter = [k for k in FLOORS if new.get(k, -math.inf) > old.get(k, -math.inf)]
    tighter += [k for k in CEILINGS if new.get(k, math.inf) < old.get(k, math.inf)]
    tighter += [k for k in ("pattern", "format") if k in new and new[k] != old.get(k)]
    yield from (f"{place} has a stricter {keyword}" for keyword in tighter)
    before, after = (each.get("default", each.get("x-default")) for each in (old, new))
    if before is not None and after != before:
        yield f"{place} has another default"
    yield from (
        f"{place}.{n} is now required" for n in new.get("required", []) if n not in old.get("required", [])
    )
    yield from _members(_input, old, new, place)


def _reply(old, new, place):
    """The new must give all that the old did, as the same types. It may add fields, and values to an enum."""
    if "anyOf" in old or "anyOf" in new:
        for now in _alternatives(new):
            yield from _closest([list(_reply(was, now, place)) for was in _alternatives(old)])
        return
    if _type(old) != "any" and not (_is_a(new, old) and old.get("format") in (None, new.get("format"))):
        yield f"{place} may now be of the type {_type(new)}"
        return
    if "const" in old and new.get("const") != old["const"]:
        yield f"{place} is no longer {old['const']}"
    if "enum" in new:
        yield from (f"{place} is never {v} now" for v in old.get("enum", []) if v not in new["enum"])
    optional = new.get("properties", {}).keys() - new.get("required", [])
    yield from (f"{place}.{n} may now be missing" for n in old.get("required", []) if n in optional)
    yield from _members(_reply, old, new, place)


def _members(compare, old, new, place):
    for name, was in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from compare(was, new["properties"][name], f"{place}.{name}")
        else:
            yield f"{place}.{name} is gone"
    for keyword in ("items", "additionalProperties"):
        was, now = old.get(keyword, {}), new.get(keyword, {})
        if isinstance(was, dict) and isinstance(now, dict) and (was or now):
            yield from compare(was, now, f"{place}[]")


def _alternatives(schema):
    shared = {keyword: value for keyword, value in schema.items() if keyword != "anyOf"}
    return [shared | each for each in schema.get("anyOf", [{}])]


def _closest(outcomes):
    """Nothing if any alternative fits, and otherwise the faults of one that has the right type."""
    return min(outcomes, key=lambda faults: (any(" the type " in fault for fault in faults), len(faults)))


def _type(schema):
    return schema.get("type", "string" if "enum" in schema else "any")


def _is_a(narrow, wide):
    return _type(narrow) == _type(wide) or (_type(narrow), _type(wide)) == ("integer", "number")
