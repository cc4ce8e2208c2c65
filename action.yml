name: skillguard
description: Fails a pull request that adds a critical risk to an agent skill.
branding:
  icon: shield
  color: green

inputs:
  path:
    description: The folder to gate.
    default: .
  base:
    description: The revision to compare with. By default it comes from the event.
    default: ""
  fail-on:
    description: critical, high, medium, low or never. By default the policy decides, and otherwise critical.
    default: ""
  config:
    description: The policy file, if it is not .skillguard.yaml.
    default: ""
  sarif-file:
    description: Where to write SARIF.
    default: skillguard.sarif
  upload-sarif:
    description: Whether to upload the SARIF to code scanning, which needs the security-events write permission.
    default: "false"
  category:
    description: The code scanning category of the upload.
    default: skillguard
  comment:
    description: Whether to keep one comment on the pull request, which needs the pull-requests write permission.
    default: "false"
  token:
    description: For fetching the base, checking who backs an allowance, and commenting.
    default: ${{ github.token }}

outputs:
  passed:
    description: true or false.
    value: ${{ steps.scan.outputs.passed }}
  new-findings:
    description: The number of new findings of low severity or worse.
    value: ${{ steps.scan.outputs.new-findings }}
  sarif-file:
    description: The path of the SARIF file.
    value: ${{ steps.scan.outputs.sarif-file }}

runs:
  using: composite
  steps:
    # Python always runs with -I here, so that it imports nothing from the scanned repository.
    - id: install
      name: Install skillguard
      shell: bash
      run: |
        home=$(mktemp -d "${RUNNER_TEMP:-/tmp}/skillguard.XXXXXX")
        cd "$home"
        for python in python3 python python3.14 python3.13 python3.12 python3.11 ""; do
          if [ -z "$python" ]; then
            echo "::error::skillguard needs Python 3.11 or later; add actions/setup-python before this step."
            exit 2
          fi
          "$python" -I -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
        done
        "$python" -I -m venv "$home/venv"
        python="$home/venv/bin/python"
        [ -e "$python" ] || python="$home/venv/Scripts/python.exe"
        install() { "$python" -I -m pip install --quiet --disable-pip-version-check --no-deps "$@"; }
        install --require-hashes --requirement "$GITHUB_ACTION_PATH/.ci/requirements.txt"
        install --no-build-isolation "$GITHUB_ACTION_PATH"
        echo "python=$python" >> "$GITHUB_OUTPUT"

    - id: scan
      name: Scan
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        SCAN_PATH: ${{ inputs.path }}
        BASE: ${{ inputs.base }}
        FAIL_ON: ${{ inputs.fail-on }}
        CONFIG: ${{ inputs.config }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        COMMENT: ${{ inputs.comment }}
        GITHUB_TOKEN: ${{ inputs.token }}
      run: |
        flags=("--sarif=${SARIF_FILE:-skillguard.sarif}")
        [ -z "$BASE" ] || flags+=("--base=$BASE")
        [ -z "$FAIL_ON" ] || flags+=("--fail-on=$FAIL_ON")
        [ -z "$CONFIG" ] || flags+=("--config=$CONFIG")
        [ "$COMMENT" != true ] || flags+=(--comment)
        status=0
        "$PYTHON" -I -m skillguard ci "${flags[@]}" -- "${SCAN_PATH:-.}" || status=$?
        echo "status=$status" >> "$GITHUB_OUTPUT"

    - id: upload
      name: Upload SARIF
      if: inputs.upload-sarif == 'true' && steps.scan.outputs.sarif-file != ''
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
      with:
        sarif_file: ${{ steps.scan.outputs.sarif-file }}
        category: ${{ inputs.category }}
        token: ${{ inputs.token }}

    - name: Give the verdict
      shell: bash
      env:
        STATUS: ${{ steps.scan.outputs.status }}
        UPLOAD: ${{ steps.upload.outcome }}
      run: |
        if [ "$UPLOAD" = failure ]; then
          echo "::warning::The SARIF upload was refused. It needs 'security-events: write' and code scanning switched on."
        fi
        exit "${STATUS:-2}"
