# The repository's Pages must have GitHub Actions as its source.
name: Page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: page

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # This builds build/web too, so what is published is what passed.
      # Firefox refuses to run as root in another user's home.
      - run: HOME=/root scripts/test web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
