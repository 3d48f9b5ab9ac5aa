# Lists the containers that have a waypost.dev/ label. waypost.yaml needs "providers: { docker: {} }".
#
#   export WAYPOST_CONFIG=./waypost.yaml DOCKER_GID=$(stat -c %g /var/run/docker.sock)
#   docker compose -f docker-compose.yml -f docker-compose.labels.yml up
#
# Whoever can use the Docker socket is root on the host, even when it is mounted read-only.
# docs/providers.md says how to do without it.
services:
  crawler:
    volumes: ['/var/run/docker.sock:/var/run/docker.sock:ro']
    group_add: ['${DOCKER_GID:-0}']
    networks: [default, services]

  gateway:
    networks: [default, services]

# Labelled containers join this one. PostgreSQL and Redis are not on it.
networks:
  services:
    name: waypost-services
