name: Release

on:
  push:
    branches: [main]

# A release that has begun to publish must finish, so a later push waits for it.
concurrency:
  group: release
  cancel-in-progress: false

permissions: {}

jobs:
  # A job of its own, so that nothing that the tests install has the right to publish.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    # The checks run as root on Debian, and make PID namespaces.
    container:
      image: node:26-bookworm
      options: --init --privileged
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0 # the upgrade tests build earlier releases from the history
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: bash .ci/run

  release:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write # the tags
      id-token: write # npm trusts this workflow by its file name, in place of a token
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          check-latest: true
          package-manager-cache: false
      - run: npm run pnpm -- install --frozen-lockfile
      # It publishes only a version that npm does not have yet, and tags it.
      - run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          npm run release -- "$GITHUB_REPOSITORY"
          git push --tags
        env:
          PNPM_CONFIG_PROVENANCE: true
