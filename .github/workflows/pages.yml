# This publishes the site on GitHub Pages. It has passed actionlint, and has never been run.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/dotcade-web
          key: qt-wasm-${{ hashFiles('app/platform/web/site/toolchain.sh') }}
      - run: ./run web --build
        env:
          # The runner is no Debian, so set this variable of the repository to a Debian mirror.
          DOTCADE_DEBIAN_MIRROR: ${{ vars.DEBIAN_MIRROR }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
