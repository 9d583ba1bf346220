import json

from benchmarks.datasets import Corpus, Item, Question, read_corpora


def test_a_file_in_locomos_published_layout_is_read(tmp_path):
    sample = {
        "conversation": {
            "speaker_a": "A",
            "session_10_date_time": "9:05 am on 1 June, 2023",
            "session_10": [{"speaker": "A", "dia_id": "D10:1", "text": "Look.", "blip_caption": "a boat"}],
            "session_2_date_time": "1:56 pm on 8 May, 2023",
            "session_2": [{"speaker": "B", "dia_id": "D2:1", "text": "Hello."}],
            "session_11_date_time": "9:05 am on 2 June, 2023",
        },
        "qa": [
            {"question": "What?", "evidence": ["D2:1; D10:1", "D99:1"], "category": 1},
            {"question": "Never said?", "evidence": ["D2:1"], "category": 5},
            {"question": "No evidence?", "evidence": [], "category": 3},
        ],
    }
    file = tmp_path / "locomo10.json"
    file.write_text(json.dumps([sample]))

    assert read_corpora(file) == [
        Corpus(
            "locomo-0",
            [Question("What?", ["D10:1", "D2:1"])],
            [
                Item("D2:1", "B: Hello.", "day-2", "2023-05-08T13:56:00+00:00"),
                Item("D10:1", "A: Look. [image: a boat]", "day-10", "2023-06-01T09:05:00+00:00"),
            ],
        )
    ]
