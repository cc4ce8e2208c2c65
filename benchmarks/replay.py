"""Replays the history of real repositories through the gate.

    python benchmarks/replay.py REPOSITORY... [--commits N]

Prints the time, the commits that would have been blocked, and the suspects: new findings with no line that the
commit added. A suspect can be right, as when a commit starts to point at an old script, so each needs reading.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

Finding = dict[str, Any]

HUNK = re.compile(r"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", re.M)


def git(repository: Path, *arguments: str) -> str:
    command = ["git", "-C", str(repository), "-c", "core.fsmonitor=false", "--literal-pathspecs", *arguments]
    return subprocess.run(command, capture_output=True, check=True).stdout.decode(errors="replace")


def last_commits(repository: Path, count: int) -> list[str]:
    """Those that have a parent, which the oldest commit of a shallow clone has not."""
    return git(repository, "rev-list", "--first-parent", "--min-parents=1", f"--max-count={count}", "HEAD").split()


def new_findings(repository: Path, commit: str) -> list[Finding]:
    arguments = ["scan", "--base", f"{commit}^", "--head", commit, "--format", "json", "--jobs", "1"]
    # -I keeps the repository's own files from being imported.
    command = [sys.executable, "-I", "-m", "skillguard", *arguments]
    done = subprocess.run(command, cwd=repository, capture_output=True, check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"{repository} at {commit}: {done.stderr.decode().strip()}")
    return [f for package in json.loads(done.stdout)["packages"] for f in package["findings"] if f["status"] == "new"]


class AddedLines:
    def __init__(self, repository: Path, commit: str) -> None:
        self._diff = (repository, "diff", "--no-ext-diff", "--no-textconv", "--unified=0", f"{commit}^", commit, "--")
        self._patches: dict[str, str] = {}

    def include(self, place: Finding) -> bool:
        path = place["path"].partition("!/")[0]
        if path not in self._patches:
            self._patches[path] = git(*self._diff, path)
        patch = self._patches[path]
        if path != place["path"] or not place["excerpt"]:
            return bool(patch)
        hunks = ((int(start), int(start) + int(count or 1)) for start, count in HUNK.findall(patch))
        return any(max(start, place["line"]) < min(end, place["end_line"] + 1) for start, end in hunks)


def replay(repository: Path, count: int) -> None:
    seconds, blocked, suspects, new = [], [], [], 0
    for commit in last_commits(repository, count):
        started = time.perf_counter()
        findings = new_findings(repository, commit)
        seconds.append(time.perf_counter() - started)
        new += len(findings)
        if rules := Counter(finding["rule"] for finding in findings if finding["blocking"]):
            blocked.append(f"{commit[:9]} " + ", ".join(f"{number} {rule}" for rule, number in rules.most_common()))
        added = AddedLines(repository, commit)
        suspects += [
            f"{commit[:9]} {f['severity']} {f['rule']} {f['path']}:{f['line']} {f['excerpt'][:100]}"
            for f in findings
            if not any(map(added.include, (f, *f["flow"])))
        ]
    if not seconds:
        sys.exit(f"{repository} has no commit with a parent; fetch more of its history")
    print(
        f"{repository.name}: {len(seconds)} commits in {sum(seconds):.1f} s "
        f"(median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s), "
        f"{new} new findings, {len(blocked)} blocked, {len(suspects)} suspects"
    )
    for label, lines in (("blocked", blocked), ("suspect", dict.fromkeys(suspects))):
        print("".join(f"  {label} {line}\n" for line in lines), end="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("repositories", nargs="+", type=Path, metavar="REPOSITORY")
    parser.add_argument("--commits", type=int, default=50, metavar="N")
    options = parser.parse_args()
    for repository in options.repositories:
        replay(repository.resolve(), options.commits)


if __name__ == "__main__":
    main()
