"""Each letter is a turn. In a thread, a capital is one that was forgotten."""

import hashlib

import pytest

from lorelog.domain.resending import Turn, mark_of, resent


def fingerprint(letter):
    return hashlib.sha256(letter.lower().encode()).digest()


@pytest.mark.parametrize(
    ("thread", "request_", "new"),
    [
        ("", "aba", "aba"),
        ("ab", "abcd", "cd"),
        ("abcd", "abcd", ""),
        ("abcd", "ab", ""),
        ("a", "ab", "b"),
        # A real repeat: alone, of the opening, and at the end of a whole history.
        ("abc", "c", "c"),
        ("abcd", "a", "a"),
        ("abcd", "ax", "ax"),
        ("abc", "abcc", "c"),
        # A window.
        ("abcd", "cdef", "ef"),
        ("abcd", "de", "de"),
        ("abcd", "bc", "bc"),
        # A reply that was made again, and the history that goes on from it.
        ("abcd", "abcx", "x"),
        ("abcdx", "abcxef", "ef"),
        # The sender has kept what was forgotten, or has dropped or replaced it.
        ("aBcd", "abcde", "e"),
        ("aBcd", "acde", "e"),
        ("aBcd", "axcde", "xe"),
        ("ABcd", "cde", "e"),
        ("AB", "abcd", "cd"),
        ("A", "a", ""),
        ("abCD", "cdef", "ef"),
        ("abcD", "bce", "e"),
        # What is new doesn't pass for what was forgotten.
        ("AB", "xy", "xy"),
        ("abCD", "xy", "xy"),
        ("abCD", "abxy", "xy"),
    ],
)
def test_only_new_turns_are_new(thread, request_, new):
    held = [
        Turn(None if each.isupper() else fingerprint(each), mark_of(fingerprint(each))) for each in thread
    ]

    known = resent(held, [{fingerprint(each)} for each in request_])

    assert "".join(each for place, each in enumerate(request_) if place not in known) == new
