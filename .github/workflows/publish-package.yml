name: Publish the package

on: workflow_dispatch

permissions:
  contents: read

concurrency: publish-package

jobs:
  # A published version can't be changed, so it must not go out before its licence is chosen.
  licence:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that a licence has been chosen
        run: |
          if ! jq --exit-status .license package.json; then
            echo '::error::package.json names no licence. See "Publishing" in docs/site.md.'
            exit 1
          fi

  test:
    needs: licence
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      # Built in a step of its own, so that no build tool sees the token.
      - run: npm run prepare
      - run: npm publish --ignore-scripts
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
