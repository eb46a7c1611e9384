FROM node:24-bookworm-slim AS build
WORKDIR /svod
COPY . .
# The image has Node and PostgreSQL from their makers, so it leaves out npm's copies.
RUN npm ci && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:24-bookworm-slim
# For a container without DATABASE_URL. Existing data folders need this major version.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates postgresql-common tini \
  && echo "create_main_cluster = false" >> /etc/postgresql-common/createcluster.conf \
  && /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y \
  && apt-get install -y --no-install-recommends postgresql-18 \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /svod
COPY --from=build /svod/package.json /svod/LICENSE ./
COPY --from=build /svod/node_modules node_modules
COPY --from=build /svod/migrations migrations
COPY --from=build /svod/bin bin
COPY --from=build /svod/dist dist
RUN install -d -o node -g node -m 700 /data

USER node
# Inside the container only; publish the port on the address that you mean to serve.
ENV SVOD_HOST=0.0.0.0 SVOD_DATA_DIR=/data
VOLUME /data
EXPOSE 7410
ENTRYPOINT ["tini", "-s", "--", "node", "bin/svod.js"]
CMD ["serve"]
