"""Real git repositories, and the installed command."""

import json
import subprocess
import sysconfig
from pathlib import Path

from support.samples import write

PROJECT = Path(__file__).resolve().parents[2]
BIN = Path(sysconfig.get_path("scripts"))


def run(*command, cwd, **options):
    return subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8", check=False, **options
    )


def skillguard(*arguments, cwd, **options):
    return run(BIN / "skillguard", *arguments, cwd=cwd, **options)


def scan_json(*arguments, cwd):
    done = skillguard("scan", "--format", "json", *arguments, cwd=cwd)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def findings(report, **wanted):
    """The findings of a JSON report that have the given values."""
    every = [finding for package in report["packages"] for finding in package["findings"]]
    return [finding for finding in every if wanted.items() <= finding.items()]


def assert_one_clear_error(done, *words):
    assert done.returncode == 2, done.stdout + done.stderr
    assert done.stdout == ""
    [line] = done.stderr.splitlines()
    assert line.startswith("skillguard: error: ")
    assert "internal error" not in line
    assert all(word in line for word in words), line


class Repo:
    def __init__(self, root, initialise=True):
        self.root = root
        if initialise:
            root.mkdir(parents=True, exist_ok=True)
            self.git("init", "--initial-branch=main")

    def git(self, *arguments):
        done = run("git", *arguments, cwd=self.root)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def write(self, files):
        write(self.root, files)

    def stage(self, files):
        self.write(files)
        self.git("add", "--all", "--force")

    def commit(self, files):
        self.stage(files)
        self.git("commit", "--no-verify", "--allow-empty", "--message=Change")
        return self.git("rev-parse", "HEAD")

    def shallow_clone(self, root, reference):
        """As actions/checkout makes it: one commit, detached, with no branches."""
        clone = Repo(root)
        clone.git("remote", "add", "origin", self.root.as_uri())
        clone.git("fetch", "--depth=1", "origin", reference)
        clone.git("checkout", "--detach", "FETCH_HEAD")
        return clone

    def partial_clone(self, root, *flags):
        """It holds only the files that it has checked out."""
        self.git("config", "uploadpack.allowFilter", "true")
        self.git("clone", "--filter=blob:none", *flags, self.root.as_uri(), str(root))
        return Repo(root, initialise=False)
