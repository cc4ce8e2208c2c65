"""Times skillguard and its peers in turn, and prints the ratios.

    python benchmarks/speed.py FOLDER --skill SKILL [--plugin-scanner COMMAND] [--cisco COMMAND]

FOLDER holds real skills, and SKILL is one ordinary skill. A peer that is not named is left out. Peers run under
`unshare -n`, without a network, which needs Linux and the right to make a network namespace.
"""

import argparse
import compileall
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import skillguard

SKILLGUARD = str(Path(sys.executable).with_name("skillguard"))
OFFLINE = ("unshare", "-n", "env", "LITELLM_LOCAL_MODEL_COST_MAP=True", "DO_NOT_TRACK=1")
SAMPLE_SIZE = 100


class Run(NamedTuple):
    command: tuple[str, ...]
    folder: Path


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def once(run: Run) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(run.command, cwd=run.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"`{' '.join(run.command)}` exited with status {process.returncode} in {run.folder}")
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def in_turn(rounds: int, *runs: Run) -> list[Cost]:
    """Medians. Taking turns spreads the machine's noise evenly, and a first round warms the caches."""
    costs = [[once(run) for run in runs] for _ in range(rounds + (rounds > 1))][-rounds:]
    return [Cost(*map(statistics.median, zip(*of_run, strict=True))) for of_run in zip(*costs, strict=True)]


def scan(folder: Path, *flags: str) -> Run:
    return Run((SKILLGUARD, "scan", "--format", "json", *flags), folder)


def gather(skills: list[Path], folder: Path) -> Path:
    for number, skill in enumerate(skills):
        shutil.copytree(skill, folder / f"{number}-{skill.name}", symlinks=True)
    return folder


def staged_edit(skill: Path, others: list[Path], folder: Path) -> Run:
    """A commit that edits one skill, as the hook sees it."""
    gather([skill, *others], folder / "skills")

    def git(*arguments: str) -> None:
        identity = ("-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org", "-c", "gc.auto=0")
        subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)

    git("init", "--initial-branch=main")
    git("add", "--all")
    git("commit", "--no-verify", "--message=Skills")
    git("repack", "-adq")
    with (folder / "skills" / f"0-{skill.name}" / "SKILL.md").open("a") as file:
        file.write("\nKeep the summary short.\n")
    git("add", "--all")
    return Run(("env", "GIT_INDEX_FILE=.git/index", SKILLGUARD, "hook"), folder)


def long_skill(skill: Path, copies: int, folder: Path) -> Path:
    folder.mkdir()
    (folder / "SKILL.md").write_bytes((skill / "SKILL.md").read_bytes() * copies)
    return folder


def row(name: str, ours: float, other: float, target: str, inverse: bool = False) -> None:
    ratio = other / ours if inverse else ours / other
    print(f"{name:58} {ours:7.3f} s {other:8.3f} s {ratio:7.2f}   {target}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--skill", type=Path, required=True)
    parser.add_argument("--plugin-scanner", metavar="COMMAND")
    parser.add_argument("--cisco", metavar="COMMAND")
    options = parser.parse_args()
    found = {path.parent for path in options.folder.resolve().rglob("SKILL.md")}
    holders = {parent for skill in found for parent in skill.parents}
    skills = sorted(skill for skill in found - holders if not (skill / ".git").exists())
    if len(skills) < 10 * SAMPLE_SIZE:
        parser.error(f"{options.folder} holds {len(skills)} skills, and {10 * SAMPLE_SIZE} are needed")
    skills = random.Random(0).sample(skills, 10 * SAMPLE_SIZE)

    # An installed package has its bytecode; a checkout may not.
    compileall.compile_dir(Path(skillguard.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        print(f"{'':58} {'this':>9} {'other':>10} {'ratio':>7}   target")
        one = shutil.copytree(options.skill, scratch / "one")
        small = staged_edit(options.skill, [], scratch / "small")
        large = staged_edit(options.skill, skills[1:], scratch / "large")
        peer = (*OFFLINE, options.plugin_scanner, "scan", ".", "--cisco-skill-scan", "off", "--cisco-mcp-scan", "off")
        peers = [Run((*peer, "--format", "json"), one)] if options.plugin_scanner else []
        alone, staged, among_many, *theirs = in_turn(15, scan(one), small, large, *peers)
        for cost in theirs:
            row("One skill / plugin-scanner (wall)", alone.wall, cost.wall, "at most 1")
            row("One staged skill / plugin-scanner (wall)", staged.wall, cost.wall, "at most 1.1")
        row("A commit among 1,000 skills / among 1 (wall)", among_many.wall, staged.wall, "at most 2")

        sample = gather(skills[:SAMPLE_SIZE], scratch / "sample")
        hundred, thousand = in_turn(3, scan(sample, "--jobs=1"), scan(gather(skills, scratch / "all"), "--jobs=1"))
        row("1,000 skills / 100 (CPU)", thousand.cpu, hundred.cpu, "at most 12")
        short, long = in_turn(3, *(scan(long_skill(options.skill, n, scratch / f"long-{n}")) for n in (200, 2000)))
        row("Ten times the file (CPU)", long.cpu, short.cpu, "at most 12")
        if options.cisco:
            command = (*OFFLINE, options.cisco, "scan-all", ".", "--recursive", "--use-behavioral", "--format", "json")
            [cisco] = in_turn(1, Run(command, sample))
            row("Cisco's scanner / 100 skills (CPU)", hundred.cpu, cisco.cpu, "at least 40", inverse=True)
        size = sum(path.lstat().st_size for path in (scratch / "all").rglob("*") if path.is_file()) / 1e6
        print(f"\n1,000 skills: {size:.0f} MB at {size / thousand.cpu:.1f} MB/s a core, in {thousand.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
