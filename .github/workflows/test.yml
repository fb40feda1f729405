name: Test

on:
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # As root on Debian, the tests install their own browsers and databases.
    container:
      image: node:24-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Let the tests read the checkout, which another user owns
        run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      # Firefox won't start as root in a home folder that another user owns.
      - run: HOME=/root .ci/run
