"""Reads wheels for python.rs: COMMAND WHEEL [ARGUMENT...]."""

import hashlib
import json
import os
import shutil
import sys
import urllib.parse
import zipfile
import zlib

CHUNK = 1 << 20


def sha256(wheel: str) -> None:
    digest = hashlib.sha256()
    with open(wheel, "rb") as file:
        while chunk := file.read(CHUNK):
            digest.update(chunk)
    print(digest.hexdigest())


def pins(report: str) -> None:
    """This one reads pip's report in place of a wheel."""
    with open(report, encoding="utf-8") as file:
        for download in (it["download_info"] for it in json.load(file)["install"]):
            name = urllib.parse.unquote(download["url"].rpartition("/")[2])
            print(download["archive_info"]["hash"].removeprefix("sha256="), name)


def members(wheel: str) -> None:
    with zipfile.ZipFile(wheel) as archive:
        sys.stdout.buffer.write("\n".join(archive.namelist()).encode())


def read(wheel: str, member: str) -> None:
    with zipfile.ZipFile(wheel) as archive:
        sys.stdout.buffer.write(archive.read(member))


def extract(wheel: str, plan: str, folder: str) -> None:
    """Each line of the file `plan` is a member, a tab, and a path in `folder`."""
    with zipfile.ZipFile(wheel) as archive, open(plan, encoding="utf-8") as lines:
        for line in lines:
            member, destination = line.rstrip("\n").split("\t")
            path = os.path.join(folder, destination)
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with archive.open(member) as source, open(path, "wb") as target:
                shutil.copyfileobj(source, target, CHUNK)


if __name__ == "__main__":
    try:
        globals()[sys.argv[1]](*sys.argv[2:])
    except (OSError, EOFError, KeyError, zipfile.BadZipFile, zlib.error) as error:
        sys.exit(str(error))
