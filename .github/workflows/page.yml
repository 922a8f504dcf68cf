name: Page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: page

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12 # the C libraries' sources come from Debian's apt
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates curl bzip2 xz-utils python3-venv
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: build/web
          key: page-${{ hashFiles('tools/web/*', 'requirements.txt', 'web/swizzle.c') }}
      - run: python3 tools/run.py web --build-only
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
  publish:
    needs: build
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
