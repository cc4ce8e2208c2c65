"""`skillguard init`"""

import json
import re
import shlex
import shutil

import pytest
import yaml
from support.policies import PLAIN, REASON, RISKY, SETUP, at_terminal
from support.samples import OTHER_PIPE, PIPE, write
from support.tools import PROJECT, Repo, assert_one_clear_error, run, skillguard

CONFIG = ".pre-commit-config.yaml"
WORKFLOW = ".github/workflows/skillguard.yml"
COMMIT = "1234567890" * 4
PINNED = ("--repo", "team/skillguard", "--rev", COMMIT)


@pytest.fixture(autouse=True)
def installed_from(tmp_path, monkeypatch):
    """Puts an installer's record ahead of the real one. At first it is that of a wheel, which names no source."""
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "store"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    record = write(tmp_path / "site/skillguard-0.dist-info", {"METADATA": "Name: skillguard\nVersion: 0\n"})
    return lambda **direct_url: write(record, {"direct_url.json": json.dumps(direct_url)})


def init(repo, *flags):
    done = skillguard("init", *flags, cwd=repo.root)
    assert done.returncode == 0, done.stderr
    return done.stdout


def loaded(repo, name):
    return yaml.safe_load((repo.root / name).read_bytes())


def test_a_new_user_gets_from_init_past_a_block_by_the_messages_alone(repo):
    def follow(output):
        repo.git(*shlex.split(re.search(r"`git (add [^`]+)`", output)[1]))
        return run("git", "commit", "--message=Change", cwd=repo.root)

    repo.commit(RISKY)
    output = init(repo)
    assert "1 critical" in output
    assert "None of that will block" in output
    assert follow(output).returncode == 0
    repo.stage({SETUP: PIPE + OTHER_PIPE})
    blocked = run("git", "commit", "--message=Change", cwd=repo.root)
    assert blocked.returncode == 1
    command = re.search(r'skillguard (allow \w+ --reason "...")', blocked.stderr)[1]
    allowed = at_terminal(*shlex.split(command.replace("...", REASON)), cwd=repo.root)
    landed = follow(allowed.stdout)
    assert landed.returncode == 0, landed.stderr
    assert REASON in landed.stderr


def test_validators_accept_what_it_writes(repo):
    repo.git("switch", "--create", "trunk")
    init(repo, *PINNED)
    for command in (
        f"check-jsonschema --builtin-schema vendor.github-workflows {WORKFLOW}",
        f"zizmor --offline {WORKFLOW}",
        f"pre-commit validate-config {CONFIG}",
    ):
        done = run(*command.split(), cwd=repo.root)
        assert done.returncode == 0, done.stdout + done.stderr
    workflow = yaml.load((repo.root / WORKFLOW).read_text(), yaml.BaseLoader)
    assert workflow["on"].keys() == {"pull_request", "pull_request_review", "merge_group", "push", "schedule"}
    assert workflow["on"]["push"] == {"branches": ["trunk"]}
    step = workflow["jobs"]["skillguard"]["steps"][-1]
    assert step["uses"] == f"team/skillguard@{COMMIT}"
    assert step["with"].keys() <= yaml.safe_load((PROJECT / "action.yml").read_text())["inputs"].keys()


def test_it_keeps_what_is_there_and_is_safe_to_run_twice(repo):
    theirs = b"# Ours\r\nrepos:\r\n-   repo: meta\r\n    hooks:\r\n    -   id: identity # shows the files\r\n"
    repo.commit({CONFIG: theirs + b"\r\nfail_fast: true\r\n", WORKFLOW: "name: ours\n"})
    init(repo, *PINNED)
    once = (repo.root / CONFIG).read_bytes()
    assert once.startswith(theirs + b"-   repo: https://github.com/team/skillguard\r\n")
    assert loaded(repo, CONFIG)["repos"][1]["rev"] == COMMIT
    assert "already" in init(repo, *PINNED)
    assert ((repo.root / CONFIG).read_bytes(), loaded(repo, WORKFLOW)) == (once, {"name": "ours"})


def test_no_second_workflow(repo):
    repo.write({".github/workflows/lint.yaml": "steps:\n  - uses: team/skillguard@v1\n"})
    assert "lint.yaml already runs" in init(repo, "--no-hook")
    assert not (repo.root / WORKFLOW).exists()
    assert not (repo.root / CONFIG).exists()


def test_an_install_from_a_git_url_is_pinned_without_its_password(repo, installed_from):
    installed_from(url="https://me:secret@github.com/team/skillguard.git", vcs_info={"vcs": "git", "commit_id": COMMIT})
    init(repo)
    [entry] = loaded(repo, CONFIG)["repos"]
    assert (entry["repo"], entry["rev"]) == ("https://github.com/team/skillguard.git", COMMIT)
    assert f"uses: team/skillguard@{COMMIT}\n" in (repo.root / WORKFLOW).read_text()


def test_an_install_from_a_checkout_uses_its_remote_once_that_has_the_commit(repo, tmp_path, installed_from):
    checkout = Repo(tmp_path / "check out")
    commit = checkout.commit({".pre-commit-hooks.yaml": "[]"})
    checkout.git("remote", "add", "origin", "git@github.com:team/skillguard.git")
    installed_from(url=checkout.root.as_uri(), dir_info={})
    assert "Only this machine" in init(repo)
    assert loaded(repo, CONFIG)["repos"][0]["repo"] == str(checkout.root)
    checkout.git("update-ref", "refs/remotes/origin/main", commit)
    init(repo, "--rev", commit)
    assert loaded(repo, CONFIG)["repos"][0]["repo"] == "git@github.com:team/skillguard.git"


def test_a_placeholder_is_announced_and_filled_in_later(repo):
    assert "PLACEHOLDER" in init(repo)
    init(repo, *PINNED)
    assert loaded(repo, WORKFLOW)["jobs"]["skillguard"]["steps"][-1]["uses"] == f"team/skillguard@{COMMIT}"


def test_it_does_not_promise_that_uncommitted_work_will_pass(repo):
    repo.commit(PLAIN)
    repo.write(RISKY)
    assert "1 finding that will" in init(repo)


def test_it_says_when_the_hook_could_not_be_activated(repo):
    repo.git("config", "core.hooksPath", "hooks")
    assert "not active yet" in init(repo)


@pytest.mark.parametrize(
    ("files", "flags", "words"),
    [
        ({CONFIG: "repos: [\n"}, [], f"{CONFIG}:2"),
        ({CONFIG: "repos: none\n"}, [], "a list"),
        ({CONFIG: {"symlink": "../outside"}}, [], "symbolic link"),
        ({".github": {"symlink": ".."}}, ["--no-hook"], "symbolic link"),
        ({}, ["--repo", "team/skillguard"], "--rev"),
        ({}, ["--repo", "not a url", "--rev", "v1"], "git URL"),
        ({}, ["--user"], "--agent"),
        ({}, ["--agent", "cusror"], "cursor"),
    ],
)
def test_bad_input_changes_nothing(repo, files, flags, words):
    repo.commit(files)
    assert_one_clear_error(skillguard("init", *flags, cwd=repo.root), words)
    assert repo.git("status", "--porcelain") == ""


def test_the_agent_skill_needs_no_repository(repo):
    shutil.rmtree(repo.root / ".git")
    assert_one_clear_error(skillguard("init", cwd=repo.root), "git init")
    assert init(repo, "--agent", "claude-code") == init(repo, "--agent", "claude")
    [installed] = repo.root.glob(".claude/skills/*/SKILL.md")
    assert "skillguard vet" in installed.read_text()


def test_the_default_branch_is_not_the_one_that_adds_the_workflow(repo):
    repo.commit({"README.md": "Skills.\n"})
    repo.git("branch", "--move", "trunk")
    repo.git("switch", "--create", "add-guard")
    done = skillguard("init", "--no-hook", "--repo=acme/guard", "--rev=v1", cwd=repo.root)
    assert "trunk as the default branch" in " ".join(done.stdout.split())
    assert "[trunk]" in (repo.root / ".github/workflows/skillguard.yml").read_text()
