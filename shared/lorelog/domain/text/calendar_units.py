"""Calendar arithmetic for the periods that text names."""

from datetime import datetime, timedelta

Bounds = tuple[datetime, datetime]


def calendar_unit(midnight: datetime, unit: str, steps: int) -> Bounds:
    """The day, weekend, week, month or year that is `steps` on from the one holding `midnight`."""
    monday = midnight - timedelta(days=midnight.weekday())
    match unit:
        case "day":
            return midnight + timedelta(days=steps), midnight + timedelta(days=steps + 1)
        case "weekend":
            return monday + timedelta(weeks=steps, days=5), monday + timedelta(weeks=steps + 1)
        case "week":
            return monday + timedelta(weeks=steps), monday + timedelta(weeks=steps + 1)
        case "month":
            return add_months(midnight, steps), add_months(midnight, steps + 1)
        case _:
            january = midnight.replace(month=1, day=1)
            return add_months(january, 12 * steps), add_months(january, 12 * (steps + 1))


def add_months(midnight: datetime, months: int) -> datetime:
    """The first day of the month that many months on."""
    year, month = divmod(midnight.year * 12 + midnight.month - 1 + months, 12)
    return midnight.replace(year=year, month=month + 1, day=1)
