"""The skill that makes an agent send every install through `vet`."""

import os
from importlib import resources

from skillguard.durable import write_atomically
from skillguard.errors import SkillguardError

NAME = "vet-before-install"


def content() -> bytes:
    # It is not named SKILL.md here, so that no agent loads it from a virtual environment inside a project.
    return resources.files("skillguard.vet").joinpath(f"{NAME}.md").read_bytes().replace(b"\r\n", b"\n")


def install(skills_dir: str) -> str:
    """Gives the path of the skill's main file. A different file at that path is left as it is."""
    path = os.path.join(skills_dir, NAME, "SKILL.md")
    try:
        if not os.path.lexists(path):
            write_atomically(path, content())
            return path
        with open(path, "rb") as file:
            present = file.read()
    except OSError as error:
        raise SkillguardError(f"cannot write '{path}' ({error.strerror}); choose another skills folder") from error
    if present.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n") != content():
        raise SkillguardError(f"'{path}' exists with other content; move it away to get the shipped skill")
    return path
