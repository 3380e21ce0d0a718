// Runs the built program for all the journeys, so that it is loaded and warmed once. Each demo has its own port and database.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import express from 'express';
import { freePort } from '#apps/cli/local';
import { Config, readSettings } from '#platform/config';
import { Logger } from '#platform/logging';
import { migratedPostgres, newMigratedDatabase } from '#testing/services';

const running = new Map<string, { close(): Promise<void> }>();
const port = await freePort();
const opening = Promise.all([migratedPostgres(), import('#apps/cli')]);

const app = express()
  .put('/:id', express.json(), async (request, response) => {
    const [postgres, { serve }] = await opening;
    const storage = { DATABASE_URL: await newMigratedDatabase(postgres.url), WARDLIGHT_SECRET: randomUUID() };
    const settings = readSettings({ PORT: String(await freePort()), ...(request.body as Record<string, string>) });
    const demo = await serve(new Config({ ...settings, ...storage }, true), { logger: new Logger('silent') });
    running.set(request.params.id, demo);
    response.send(demo.url);
  })
  .delete('/:id', async (request, response) => {
    await running.get(request.params.id)?.close();
    running.delete(request.params.id);
    response.end();
  });

createServer(app).listen(port, '127.0.0.1', () => console.log(`Demos are started at http://127.0.0.1:${port}`));
process.on('SIGTERM', () => void opening.then(([postgres]) => postgres.close()).finally(() => process.exit()));
