# From the repository's root: docker build -f apps/reports/deploy/Dockerfile -t reports .
ARG NODE_IMAGE=node:26-slim

FROM ${NODE_IMAGE} AS build
ENV TURBO_TELEMETRY_DISABLED=1
WORKDIR /repo
COPY . .
RUN npm run pnpm -- install --frozen-lockfile
RUN npm run build -- --filter=@shutdown/reports
# Copies the app with its production dependencies, at the lockfile's versions.
RUN npm run pnpm -- --filter=@shutdown/reports --config.inject-workspace-packages=true deploy --prod /app

FROM ${NODE_IMAGE}
COPY --from=build /app /app
RUN install -d -o 1000 -g 1000 /data
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 DATABASE_URL=/data/reports.db
# The image's `node` user. Kubernetes can check runAsNonRoot only against a number.
USER 1000:1000
EXPOSE 3000
# Exec form, and no npm: a shell in between would keep SIGTERM from Node.
# No SHUTDOWN_TIMEOUT here, since the limit belongs beside the grace period, which an image cannot set.
CMD ["node", "dist/main.js"]
