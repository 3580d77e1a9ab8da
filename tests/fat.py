"""A FAT reader that shares no code with either of the writers that it checks."""

import struct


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
