"""The CIRCUITPY image, read back by a small FAT reader and by the firmware."""

import random
import struct

import pytest

from bench.emulator import MS
from bench.emulator.fat import make_image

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


def read_files(image):
    sector, per_cluster, reserved, tables, entries, total, _, table_sectors = struct.unpack_from(
        "<HBHBHHBH", image, 11
    )
    root = (reserved + tables * table_sectors) * sector
    data, cluster_size = root + 32 * entries, per_cluster * sector
    bits = 12 if (total * sector - data) // cluster_size < 4085 else 16
    table = int.from_bytes(image[reserved * sector : root], "little")

    def chain(cluster):
        content = b""
        while 2 <= cluster < (1 << bits) - 8:
            content += image[data + (cluster - 2) * cluster_size :][:cluster_size]
            cluster = table >> bits * cluster & (1 << bits) - 1
        return content

    def walk(directory, prefix):
        name = b""
        for (entry,) in struct.iter_unpack("32s", directory):
            if entry[11] == 0x0F:
                name = entry[1:11] + entry[14:26] + entry[28:] + name
            elif name:
                path, name = prefix + name.decode("utf-16-le").split("\0")[0], b""
                cluster, size = struct.unpack_from("<HI", entry, 26)
                if entry[11] & 0x10:
                    yield from walk(chain(cluster), path + "/")
                else:
                    yield path, chain(cluster)[:size]

    return dict(walk(image[root:data], ""))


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
