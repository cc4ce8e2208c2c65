# A version 1 policy with every key. Later releases must go on reading it as it is.
version: 1
fail_on: high
fail_on_checks: false
strict: false
base_branch: develop
exclude: ["tests/fixtures/**"]
rules:
  unknown-url: "off"
  unrestricted-shell: medium
rule_files: [team-rules.yaml]
trusted_hosts: [docs.example.com]
decision_tools: [approve_release]
tools: [claude-code, codex]
approval: review
block: [skills/retired]
allow:
  - fingerprint: "640964db6697b889"
    rule: download-and-run
    rule_version: 1
    path: skills/notes/setup.sh
    file_hash: "3738d007c372b008f91edc4e579f4667e075fd32d89158199a963db94b1ef171"
    reason: Our own installer
    by: Test
