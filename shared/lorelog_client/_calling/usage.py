"""What `my_usage` takes."""

from typing import Literal

from lorelog_client.wire.accounts import GetUsage


class UsageFields(GetUsage, kw_only=True):
    # Its reply is read as JSON. `download` fetches the CSV.
    format: Literal["json"] = "json"
