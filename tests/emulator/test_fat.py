"""The CIRCUITPY image, read back by a small FAT reader and by the firmware."""

import random

import pytest

from bench.emulator import MS
from bench.emulator.fat import make_image
from tests.fat import read_files

MEGABYTE = 1 << 20
FILES = {
    "empty": b"",
    "thirteen.char": b"a name that exactly fills its entry",
    "lib/deep/a long name, with é.bin": random.Random(0).randbytes(5000),
    **{f"lib/module_{number}.py": b"%d" % number for number in range(40)},
}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@pytest.mark.parametrize("size", [2 * MEGABYTE, 8 * MEGABYTE], ids=["FAT12", "FAT16"])
def test_the_image_holds_the_folder_without_its_caches(tmp_path, size):
    write_files(tmp_path, {**FILES, "lib/__pycache__/stale.pyc": b"x"})
    assert read_files(make_image(tmp_path, size)) == FILES


@pytest.mark.parametrize(
    "files",
    [{"big": bytes(MEGABYTE)}, {str(number): b"" for number in range(256)}],
    ids=["bytes", "names"],
)
def test_a_folder_that_does_not_fit_is_refused(tmp_path, files):
    write_files(tmp_path, files)
    with pytest.raises(ValueError, match="does not fit"):
        make_image(tmp_path, MEGABYTE)


def test_the_firmware_reads_the_drive(boot, tmp_path):
    write_files(tmp_path, FILES)
    name = "lib/deep/a long name, with é.bin"
    console = boot(f"import os\nprint(len(os.listdir('lib')), sum(open({name!r}, 'rb').read()))")
    console.run(300 * MS)
    assert console.lines == [f"41 {sum(FILES[name])}"]
