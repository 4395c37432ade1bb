import os

import pytest

from cardtable.cards.text_files import Decoded, decode, read_bytes, read_text
from cardtable.kernel.errors import InputError, UsageError

TEXT = "2 Café Noir\n1 Witch\u2019s Brew\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_chooses_the_encoding_and_is_dropped(encoding):
    assert decode(f"\ufeff{TEXT}".encode(encoding), "deck.txt") == Decoded(TEXT)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_is_recognised_without_a_mark(encoding):
    assert decode(TEXT.encode(encoding), "deck.txt") == Decoded(TEXT)


def test_windows_1252_is_read_with_a_warning_that_names_the_line():
    decoded = decode(f"Title\n{TEXT}".encode("cp1252"), "deck.txt")
    assert decoded.text == f"Title\n{TEXT}"
    assert decoded.warning.startswith("deck.txt, line 2: this is not UTF-8")


def test_every_kind_of_line_ending_becomes_a_newline():
    assert decode(b"a\r\nb\rc\n\x1a", "deck.txt").text == "a\nb\nc\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", "looks like a PDF"),
        (b"{\\rtf1 2 Hex}", "looks like a Rich Text document"),
        (b"2 Hex\n1 Br\x00ew\n", r"line 2 holds the control character U\+0000"),
        (TEXT.encode("utf-16")[:-1], "line 2: the file begins as UTF-16"),
    ],
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(InputError, match=f"deck.txt.*{cause}"):
        decode(data, "deck.txt")


def test_a_file_may_be_as_large_as_the_limit_and_no_larger(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_bytes(b"12345")
    assert read_bytes(path, 5) == b"12345"
    with pytest.raises(InputError, match="too large: the limit is 4 bytes"):
        read_bytes(path, 4)


@pytest.mark.parametrize(("name", "cause"), [("gone.txt", "no file"), ("", "is a folder"), ("a\0b", "no file")])
def test_a_path_that_is_no_file_is_a_usage_error(tmp_path, name, cause):
    with pytest.raises(UsageError, match=cause):
        read_text(tmp_path / name)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no FIFOs")
def test_a_pipe_is_refused_without_waiting_for_a_writer(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UsageError, match="is a pipe or a device"):
        read_text(tmp_path / "pipe")
