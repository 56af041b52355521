# From the top of the clone, to start it and to upgrade it. See docs/hosting.md.
#   docker compose -f docs/deploy/compose.yaml --env-file /etc/mahjong.env up -d --build
name: mahjong

services:
  site:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
      # Or a build would keep the old base image and the old dependencies, with their faults.
      pull: true
      no_cache: true
    env_file: /etc/mahjong.env
    ports:
      - "${BIND:-127.0.0.1:8000}:8000"
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 35s  # Requests in flight have 30.

volumes:
  data:
    name: mahjong  # It keeps the key. `docker run -v mahjong:/data` uses the same one.
