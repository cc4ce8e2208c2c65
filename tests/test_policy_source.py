"""Which policy a scan obeys."""

import pytest
from support.policies import PLAIN, POLICY, RISKY, SETUP, TEAM_RULES, allowing, worst
from support.samples import PIPE, skill, write
from support.tools import Repo, assert_one_clear_error, scan_json, skillguard

from skillguard import scan

LAX = "fail_on: never\n"
QUERY = {SETUP: "psql -h prod-db\n"}


def change(repo, base, head):
    repo.commit(PLAIN | base)
    repo.git("switch", "--create", "change")
    repo.commit(head)


def compared(repo, *flags):
    return scan_json("--base", "main", *flags, cwd=repo.root)


def test_an_audit_obeys_the_repository_from_any_folder_and_says_so(repo):
    repo.write(RISKY | {POLICY: LAX})
    report = scan_json(cwd=repo.root / "skills")
    assert report["passed"]
    assert "sets fail_on to never" in report["notices"][0]


def test_a_scan_of_the_index_obeys_the_staged_policy(repo):
    repo.stage(RISKY)
    repo.write({POLICY: LAX})
    assert not scan_json("--staged", cwd=repo.root)["passed"]


@pytest.mark.parametrize("main_file", ["skill.md", ".claude-plugin/plugin.json"])
def test_a_package_without_git_brings_no_policy(tmp_path, main_file):
    write(tmp_path, {main_file: "{}", "scripts/setup.sh": PIPE, POLICY: LAX})
    report = scan()
    assert not report.passed
    assert "is ignored" in report.notices[0]
    assert scan(config=POLICY).passed


@pytest.mark.parametrize("has_git", [False, True])
def test_a_policy_in_a_scanned_path_is_not_obeyed(tmp_path, has_git):
    Repo(tmp_path / "download", initialise=has_git).write(RISKY | {POLICY: LAX})
    assert not scan("download").passed


def test_own_paths_do_not_apply_to_another_repository(repo, tmp_path):
    repo.write(RISKY)
    write(tmp_path, {POLICY: "exclude: [skills]\nfail_on: high\n"})
    report = scan("repo")
    assert (report.passed, report.fail_on) == (False, "high")


@pytest.mark.parametrize("config", ["ci/policy.yaml", "./ci/../ci/policy.yaml", "../link/ci/policy.yaml"])
def test_a_named_policy_in_the_repository_comes_from_the_base(repo, tmp_path, config):
    (tmp_path / "link").symlink_to(repo.root)
    change(repo, {"ci/policy.yaml": "fail_on: high\n"}, {"ci/policy.yaml": LAX, SETUP: PIPE})
    report = compared(repo, "--config", config)
    assert (report["passed"], report["fail_on"]) == (False, "high")
    assert any("sets fail_on to never" in notice for notice in report["notices"])


@pytest.mark.parametrize("planted", [{"symlink": "../lax.yaml"}, None])
def test_a_named_policy_cannot_be_swapped_for_a_link_or_removed(repo, tmp_path, planted):
    write(tmp_path, {"lax.yaml": LAX})
    change(repo, {"policy.yaml": "fail_on: high\n"}, {"policy.yaml": planted, SETUP: PIPE})
    assert_one_clear_error(skillguard("scan", "--base=main", "--config=policy.yaml", cwd=repo.root), "policy.yaml")


def test_a_named_policy_outside_the_repository(repo, tmp_path):
    write(tmp_path, {"org/policy.yaml": "rule_files: [team.yaml]\n", "org/team.yaml": TEAM_RULES})
    change(repo, {POLICY: LAX}, QUERY)
    assert not compared(repo, "--config", "../org/policy.yaml")["passed"]
    assert_one_clear_error(skillguard("scan", "--config=gone.yaml", cwd=repo.root), "gone.yaml", "does not exist")


@pytest.mark.parametrize("edit", [{"team.yaml": TEAM_RULES.replace("psql .*", "never")}, {POLICY: None}])
def test_rule_files_come_from_the_base(repo, edit):
    change(repo, {POLICY: "rule_files: [team.yaml]\n", "team.yaml": TEAM_RULES}, QUERY | edit)
    assert not compared(repo)["passed"]


def test_a_branch_from_an_old_commit_gets_todays_policy(repo):
    change(repo, {POLICY: LAX}, {SETUP: PIPE})
    repo.git("switch", "main")
    repo.commit({POLICY: None})
    repo.git("switch", "change")
    report = compared(repo)
    assert (report["passed"], report["notices"]) == (False, [])


def test_a_change_that_breaks_the_policy_fails(repo):
    change(repo, {}, {POLICY: "fail_on: hihg\n"})
    assert_one_clear_error(skillguard("scan", "--base=main", cwd=repo.root), f"{POLICY}:1")


def test_a_broken_base_stops_every_change_but_its_repair(repo):
    change(repo, {POLICY: "fail_on: hihg\n"}, {"README.md": "Skills.\n"})
    assert_one_clear_error(skillguard("scan", "--base=main", cwd=repo.root), "came from the base")
    repo.commit({POLICY: LAX})
    assert compared(repo)["passed"]
    repo.commit({SETUP: PIPE})
    assert not compared(repo)["passed"]


def test_an_allowance_counts_only_from_the_base_and_the_report_says_what_comes_next(repo):
    change(repo, {}, {SETUP: PIPE})
    policy = allowing(worst(repo.root))
    repo.commit({POLICY: policy})
    done = skillguard("scan", "--base=main", cwd=repo.root)
    assert done.returncode == 1
    assert "releases a pull request once a person with write access" in " ".join(done.stdout.split())
    assert "skillguard allow" not in done.stdout
    repo.git("switch", "main")
    repo.commit({POLICY: policy})
    repo.git("switch", "change")
    assert compared(repo)["passed"]


@pytest.mark.parametrize(
    ("files", "passes"),
    [
        ({SETUP: "echo ready\n", POLICY: None}, False),
        ({"skills/notes/SKILL.md": None, "moved/SKILL.md": skill()}, False),
        ({"skills/notes/SKILL.md": None}, True),
        ({"README.md": "Skills.\n"}, True),
    ],
)
def test_a_blocked_package_can_only_be_left_alone_or_removed(repo, files, passes):
    change(repo, {POLICY: "block: [skills/notes]\n"}, files)
    assert compared(repo, "--all")["passed"] == passes


def test_only_newly_failed_checks_fail_a_change(repo):
    broken = {"skills/notes/SKILL.md": skill("See [this](gone.md).\n")}
    change(repo, {POLICY: "fail_on_checks: true\n"} | broken, {SETUP: "echo ready\n"})
    assert compared(repo)["passed"]
    repo.commit({"other/SKILL.md": skill("See [that](lost.md).\n", name="other")})
    assert "references" in compared(repo)["failures"][0]


def test_a_misnamed_policy_is_pointed_out(repo):
    repo.write(PLAIN | {".skillguard.yml": LAX})
    assert "rename it" in scan_json(cwd=repo.root)["notices"][0]
