name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  embedded:
    name: ./run test
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - name: Make room for the environment
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - run: ./run test

  ros:
    name: Jazzy and Harmonic
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: docker build --tag periscope --file docker/Dockerfile .
      - name: Resolve every key in package.xml
        run: docker run --rm periscope rosdep install --simulate --from-paths src --ignore-src
      - name: Run the full graph without the source
        run: |
          docker run --rm --shm-size 256m periscope bash -ec '
            rm -r src build launch models worlds
            ros2 launch periscope full.launch.py duration:=20 record:=/tmp/run
            ros2 bag info /tmp/run | grep -E "Topic: /contacts .*Count: [1-9]"
            periscope inspect /tmp/run'

  wheel:
    name: The wheel, on Python ${{ matrix.python }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { python: "3.12", numpy: "numpy==1.26.*" } # As under Jazzy.
          - { python: "3.14", numpy: "numpy>=2" } # As under Lyrical.
          - { python: "3.15", numpy: "numpy>=2" }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: pipx run build
      - run: pip install dist/*.whl '${{ matrix.numpy }}'
      - name: Use it from another folder
        working-directory: ${{ runner.temp }}
        run: |
          mkdir pictures
          cp "$GITHUB_WORKSPACE/tests/recordings/ships.jpg" pictures/
          periscope detect pictures
          periscope process pictures --fps 1 --out results
          periscope sonar render --out site.xtf
          periscope sonar mosaic site.xtf --out site.tif
          periscope wake simulate --out pass1 --seed 4 --snr-db -3
          periscope wake detect pass1
