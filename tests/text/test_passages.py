import pytest

from lorelog.domain.text.passages import PASSAGE_BYTES, split

SENTENCE = "The committee met again and settled nothing of note. "


def passages(text):
    return [text[start:end] for start, end in split(text)]


def test_a_blank_text_has_no_passages():
    assert split("") == split(" \n\t") == []


def test_a_short_text_is_one_passage_even_with_paragraphs():
    text = SENTENCE * 5 + "\n\n" + SENTENCE * 5
    assert passages(f"  {text}") == [text.strip()]


@pytest.mark.parametrize(
    "unit", [SENTENCE, "x", "我们的数据库在上海。", "🙂", "line\r\n", "a" + " " * 900, "\ud800"]
)
def test_passages_are_small_and_lose_nothing_but_whitespace(unit):
    text = unit * 1500
    found = passages(text)
    assert "".join("".join(found).split()) == "".join(text.split())
    assert all(0 < len(each.encode(errors="replace")) <= PASSAGE_BYTES for each in found)
    assert all(each == each.strip() for each in found)


@pytest.mark.parametrize("sentence", [SENTENCE, "我们的数据库在上海。"])
def test_a_long_text_is_cut_between_sentences(sentence):
    assert all(each.endswith(sentence.strip()) for each in passages(sentence * 200))


def test_a_last_paragraph_is_a_passage_of_its_own():
    fact = "The spare key is under the blue flowerpot."
    assert passages((SENTENCE * 4 + "\n\n") * 60 + fact)[-1] == fact


def test_a_heading_stays_with_its_paragraph():
    assert passages(f"# Minutes\n\n{SENTENCE * 40}")[0].startswith("# Minutes\n\nThe committee")
