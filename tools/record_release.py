"""Records the files that a release deploys: `python -m tools.record_release COMMIT`.

With that, later releases know its files on a drive that has lost its spit-files.json.
"""

import argparse
import json
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from spit.deploy.known import RELEASED
from spit.deploy.manifest import MANIFEST, Manifest


def deployed_by(commit: str) -> dict[str, bytes]:
    """The commit's own `spit` command makes the bundle, as each release has its own way."""
    with TemporaryDirectory() as folder:
        source, bundle = Path(folder, "source.zip"), Path(folder, "bundle.zip")
        subprocess.run(["git", "archive", "--output", source, commit], check=True)
        with zipfile.ZipFile(source) as archive:
            archive.extractall(folder)
        deploy = [sys.executable, "-m", "spit", "deploy", "--zip", str(bundle)]
        subprocess.run(deploy, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with zipfile.ZipFile(bundle) as archive:
            return {
                name: archive.read(name) for name in json.loads(archive.read(MANIFEST))["files"]
            }


def record(files: dict[str, bytes], path: Path) -> None:
    """Adds to the list, and gives each file a line so that a change is easy to review."""
    listed = json.loads(path.read_bytes())  # Manifest.load would take a damaged list for empty
    manifest = Manifest()
    manifest.hashes = listed["files"]
    for name, content in files.items():
        manifest.add(name, content)
    lines = ",\n".join(
        f"{json.dumps(name)}: {json.dumps(hashes)}"
        for name, hashes in sorted(manifest.hashes.items())
    )
    path.write_text(f'{{"format": {listed["format"]}, "files": {{\n{lines}\n}}}}\n')


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", help="the release's commit or tag")
    commit = parser.parse_args().commit
    try:
        files = deployed_by(commit)
    except subprocess.CalledProcessError:
        sys.exit(f"Nothing was recorded, as {commit} made no bundle.")
    record(files, RELEASED)
    print(f"Recorded {len(files)} files in {RELEASED}")


if __name__ == "__main__":
    main()
