"""Workspace folders, in one spelling. They are only compared: the server never touches a caller's path."""

import posixpath

from lorelog.domain.events import MemoryFields


def anchored_paths(fields: MemoryFields) -> list[str]:
    return [anchor if isinstance(anchor, str) else anchor.path for anchor in fields.anchors]


def anchored_folders(fields: MemoryFields) -> list[str]:
    """The folder that each anchor is in. An anchor that ends in a slash is a folder itself."""
    folders = (path.replace("\\", "/").rpartition("/")[0] for path in anchored_paths(fields))
    return sorted({"/".join(segments_of(folder)) for folder in folders})


def enclosing_folders(path: str) -> list[str]:
    """From the workspace's root, which is "", down to the path itself."""
    segments = segments_of(path)
    return ["/".join(segments[:depth]) for depth in range(len(segments) + 1)]


def segments_of(path: str) -> list[str]:
    return [part for part in posixpath.normpath(path.replace("\\", "/")).split("/") if part not in ("", ".")]
