from datetime import timedelta

import pytest

from run_ledger.formatting import durations


@pytest.mark.parametrize(
    ("length", "text", "words", "abbreviated"),
    [
        (timedelta(seconds=1.5), "PT1.500000S", "1 second", "1.5 s"),
        (timedelta(minutes=90), "90m", "1 hour 30 minutes", "1 h 30 min"),
        (timedelta(days=1, seconds=5), "86405s", "1 day 5 seconds", "1 d"),
        (timedelta(days=16), "384h", "2 weeks 2 days", "16 d"),
    ],
)
def test_a_duration_is_written_for_the_ledger_and_for_people(length, text, words, abbreviated):
    assert durations.as_text(length) == text
    assert durations.in_words(length) == words
    assert durations.abbreviated(length) == abbreviated
