FROM node:24-bookworm-slim AS build
WORKDIR /svod
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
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
ENTRYPOINT ["node", "bin/svod.js"]
CMD ["serve"]
