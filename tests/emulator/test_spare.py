"""boot.py on the real firmware, when files are missing. bench/power_cuts.py has the rest."""

from binascii import crc32

from bench.emulator import MS
from firmware.saves.spare import BLANK
from spit.deploy.bundle import game_files
from tests.emulator.test_fat import write_files

FOREIGN = b"another program's " * 400
SHOW_USB = "import usb_cdc\nprint(usb_cdc.data is not None)"


def test_with_no_firmware_folder_usb_is_set_up_and_code_runs(boot, tmp_path):
    write_files(tmp_path, {"boot.py": game_files()["boot.py"]})
    console = boot(SHOW_USB)
    console.run(200 * MS)
    assert console.lines == ["True"]


def test_with_no_spare_unreadable_bytes_are_kept_in_a_file_of_their_own(boot, tmp_path):
    write_files(tmp_path, game_files())
    name = f"spit-unreadable-{crc32(FOREIGN.ljust(8192, BLANK)):08x}.bin"
    program = f"print(open({name!r}, 'rb').read().rstrip(b'\\xff') == {FOREIGN[:18]!r} * 400)"
    console = boot(program + "  # in place of firmware.main", nvm=FOREIGN)
    console.run(500 * MS)
    assert console.lines == ["True"]
    assert console.nvm.startswith(FOREIGN)
