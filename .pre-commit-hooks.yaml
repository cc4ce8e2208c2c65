# The hooks ask git for the change themselves: pre-commit's file list leaves out deletions and links, and comes in batches.
- id: skillguard
  name: skillguard
  description: Stops a commit that adds a critical risk to an agent skill.
  entry: skillguard hook
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: skillguard-all
  name: skillguard (full audit)
  description: Audits every agent skill, and fails on old critical risks too.
  entry: skillguard hook --all
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
