name: Storydeck
description: Check story card games, annotate the pull request, and write a summary.
inputs:
  paths:
    description: Games, selectors or folders to search, one on each line.
    default: .
  strict:
    description: Fail on warnings too.
    default: "false"
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      id: python
      with:
        python-version: "3.12"
        # The job's later steps keep their own Python. Ours set LD_LIBRARY_PATH themselves: on a self-hosted runner,
        # this one can't find libpython without it.
        update-environment: false
    - name: Install Storydeck
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -m venv --clear "$RUNNER_TEMP/storydeck"
        "$RUNNER_TEMP/storydeck/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
    - name: Validate
      shell: bash
      # Inputs go through the environment, so that they are never read as shell.
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PATHS: ${{ inputs.paths }}
        STRICT: ${{ inputs.strict }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        arguments=(--format github --summary "$GITHUB_STEP_SUMMARY")
        if [ "$STRICT" = true ]; then arguments+=(--strict); fi
        arguments+=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$PATHS"
        "$RUNNER_TEMP/storydeck/bin/storydeck" validate "${arguments[@]}"
