# docker compose -f docker/compose.yaml up --build
services:
  periscope:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    # The console listens on loopback alone, which a published port cannot reach.
    network_mode: host
    shm_size: 256m
    stop_grace_period: 20s
