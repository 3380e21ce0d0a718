FROM node:22.22.3-bookworm-slim AS build
WORKDIR /wardlight
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run prepare && npm prune --omit=dev --ignore-scripts

FROM node:22.22.3-bookworm-slim
WORKDIR /wardlight
COPY --from=build /wardlight/package.json ./
COPY --from=build /wardlight/node_modules node_modules
COPY --from=build /wardlight/bin bin
COPY --from=build /wardlight/dist/apps/wardlight dist/apps/wardlight
COPY --from=build /wardlight/dist/web dist/web
RUN ln -s /wardlight/bin/wardlight.js /usr/local/bin/wardlight

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=8s --start-period=120s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["wardlight"]
CMD ["start"]
