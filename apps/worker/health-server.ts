import { createServer } from 'node:http';
import express from 'express';
import { listen, problemFor } from '#platform/http';
import type { Platform } from '#platform/runtime';

/** A worker that runs by itself answers the same health checks and metrics as the api, and nothing else. */
export async function serveHealth({ health, logger, config, metrics }: Platform) {
  const app = express()
    .disable('x-powered-by')
    .get('/metrics', metrics.handler(config.settings))
    .get('/health/live', (_, response) => response.json({ status: 'ok' }))
    .get('/health/ready', async (_, response) => {
      try {
        response.json(await health.readiness());
      } catch (error) {
        response.status(503).type('application/problem+json').json(problemFor(error, logger));
      }
    });
  const server = createServer(app);
  return {
    url: await listen(server, config.settings),
    close: () => void server.close().closeAllConnections(),
  };
}
