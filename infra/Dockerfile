# Build it from the root of the repository: docker build -f infra/Dockerfile -t waypost .
ARG NODE_IMAGE=node:24-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /src
COPY . .
RUN npm pack --pack-destination /tmp
# The only install script is onnxruntime's, which fetches GPU libraries that Waypost does not use.
RUN npm install --global --prefix /opt/waypost --ignore-scripts /tmp/waypost-*.tgz
# Its binaries for other systems are 180 MB.
RUN cd /opt/waypost/lib/node_modules/waypost/node_modules/onnxruntime-node/bin && rm -r */darwin */win32

FROM ${NODE_IMAGE}
COPY --from=build /opt/waypost /opt/waypost
ENV PATH=/opt/waypost/bin:$PATH \
    NODE_ENV=production \
    WAYPOST_DATA_DIR=/data \
    XDG_CACHE_HOME=/cache
# A new volume takes the owner of the folder that it is mounted on.
RUN install -d -o node -g node /data /cache /secrets
USER 1000:1000
WORKDIR /config
EXPOSE 4280
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:4280/readyz').then(({ ok }) => process.exit(Number(!ok)))"]
ENTRYPOINT ["waypost"]
CMD ["serve", "--host", "0.0.0.0"]
