from tools.art import drawings


def test_stray_spaces_and_blank_lines_change_no_drawing(tmp_path, monkeypatch):
    clean = drawings.paragraphs("faces.txt")
    text = (drawings.FOLDER / "faces.txt").read_text("utf-8")
    untidy = text.replace("\n\n", "\n\n\n").replace("\n", " \r\n") + "\r\n"
    (tmp_path / "faces.txt").write_bytes(untidy.encode("utf-8-sig"))
    monkeypatch.setattr(drawings, "FOLDER", tmp_path)
    assert drawings.paragraphs("faces.txt") == clean
