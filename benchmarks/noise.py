"""How many real skills get a serious finding.

    python benchmarks/noise.py FOLDER [--list FILE]

FOLDER holds one checkout in each subfolder. `--list` saves every critical and high finding, for reading.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

import skillguard
from skillguard.model.package import PackageReport

SEPARATE = "unrestricted-shell"


def share(count: int, total: int) -> str:
    return f"{count:5} {count / total:7.2%}"


def rules_of(skill: PackageReport, severity: str) -> set[str]:
    return {finding.rule for finding in skill.findings if finding.at_least(severity)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--list", type=Path, metavar="FILE")
    options = parser.parse_args()
    skills: list[PackageReport] = []
    serious = []
    started = time.monotonic()
    for checkout in sorted(path for path in options.folder.iterdir() if path.is_dir()):
        report = skillguard.scan(checkout)
        skills += [package for package in report.packages if package.type == "skill"]
        serious += [
            {"repository": checkout.name, "rule": f.rule, "severity": f.severity, "context": f.context}
            | {"path": f.path, "line": f.line, "excerpt": f.place.excerpt, "message": f.message}
            for f in report.findings
            if f.at_least("high") or f.rule == "unscanned"
        ]
    if not skills:
        parser.error(f"no skill was found under {options.folder}")
    print(f"{len(skills)} skills in {time.monotonic() - started:.0f} s")
    for severity in ("critical", "high"):
        flagged = [rules_of(skill, severity) for skill in skills]
        print(f"\nSkills with a finding of {severity} or worse")
        print(f"{share(sum(map(bool, flagged)), len(skills))}  any rule")
        print(f"{share(sum(bool(rules - {SEPARATE}) for rules in flagged), len(skills))}  any rule but {SEPARATE}")
        for rule, count in Counter(rule for rules in flagged for rule in sorted(rules)).most_common():
            print(f"{share(count, len(skills))}    {rule}")
    print(
        f"\n{share(sum(skill.partially_scanned for skill in skills), len(skills))}  have a file that was not fully read"
    )
    if options.list:
        options.list.write_text("".join(json.dumps(row) + "\n" for row in serious))


if __name__ == "__main__":
    main()
