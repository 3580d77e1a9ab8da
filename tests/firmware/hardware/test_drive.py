"""The drive that an import is read through. tests/emulator/ has CircuitPython read it too."""

import random

import pytest

from firmware.hardware.drive import Drive
from tests.fat import read_files

SECTOR_BYTES = 512
CLUSTER_BYTES = 128 * SECTOR_BYTES


def image_of(drive):
    sectors = [bytearray(SECTOR_BYTES) for _ in range(drive.count())]
    for number, sector in enumerate(sectors):
        drive.readblocks(number, sector)
    return b"".join(sectors)


@pytest.mark.parametrize("letters", [1, 9, 10, 11, 23, 24, 60])
@pytest.mark.parametrize("size", [0, 511, 513, CLUSTER_BYTES])
def test_it_holds_the_file_and_says_when_that_is_read(tmp_path, letters, size):
    name, content = "n" * letters + ".py", random.Random(0).randbytes(size)
    (tmp_path / name).write_bytes(content)
    reads = []
    assert read_files(image_of(Drive(str(tmp_path), name, reads.append))) == {name: content}
    assert reads == [False] * 3 + [True] * 128


def test_a_file_that_would_be_cut_short_is_refused(tmp_path):
    (tmp_path / "long.py").write_bytes(bytes(CLUSTER_BYTES + 1))
    with pytest.raises(OSError, match="too long"):
        Drive(str(tmp_path), "long.py", print)
