name: Storydeck
description: Check story card games, annotate the pull request, and write a summary.
inputs:
  paths:
    description: Games, selectors or folders to search, one on each line.
    default: .
  strict:
    description: Fail on warnings too.
    default: "false"
  diff:
    description: Add what changed for players to the job's summary.
    default: "true"
  against:
    description: The commit, branch or tag to compare with. In a pull request, its base by default.
    default: ""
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
    - name: Say what changed for players
      if: inputs.diff == 'true' && (inputs.against != '' || github.event.pull_request)
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PATHS: ${{ inputs.paths }}
        AGAINST: ${{ inputs.against }}
        BASE: ${{ github.event.pull_request.base.sha }}
        PROPOSED: ${{ github.event.pull_request.head.sha }}
      # Only `validate` decides whether the job passes.
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        if [ -z "$AGAINST" ]; then
          # A pull request is checked out as a merge, whose first parent may be newer than the event's base.
          parents=$(git cat-file commit HEAD 2>/dev/null | sed -n '/^$/q; s/^parent //p' | tr '\n' ' ') || true
          AGAINST=$BASE
          if [ -n "$PROPOSED" ] && [ "${parents#* }" = "$PROPOSED " ]; then AGAINST=${parents%% *}; fi
        fi
        if ! git rev-parse --verify --quiet --end-of-options "$AGAINST^{commit}" >/dev/null 2>&1; then
          depth=
          if [ "$(git rev-parse --is-shallow-repository 2>/dev/null)" = true ]; then depth=--depth=1; fi
          if git fetch --quiet --no-tags $depth -- origin "$AGAINST"; then AGAINST=FETCH_HEAD; fi
        fi
        arguments=(--format markdown "--against=$AGAINST" --)
        while IFS= read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$PATHS"
        "$RUNNER_TEMP/storydeck/bin/storydeck" diff "${arguments[@]}" >> "$GITHUB_STEP_SUMMARY" ||
          echo "::notice title=storydeck diff::Nothing was compared. If the base couldn't be fetched, check out with fetch-depth: 0."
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
