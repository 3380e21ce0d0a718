import { spawn } from 'node:child_process';
import { build, install } from './checkout.js';

install();
build();

// Vite takes the usual port and reloads the web app. Behind it the server restarts whenever it is recompiled.
const { freePort } = await import('#apps/cli/local');
const { createServer } = await import('vite');
const port = Number(process.env.PORT ?? 3000);
const serverPort = await freePort();
const target = `http://127.0.0.1:${serverPort}`;

const vite = await createServer({
  root: 'apps/web',
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: {
      '/socket.io': { target, ws: true },
      '^/(api|health)/': target,
      '^/': { target, bypass: ({ method, url }) => (method === 'GET' ? url : undefined) },
    },
  },
});
await vite.listen();

const env = { ...process.env, PORT: String(serverPort), PUBLIC_URL: `http://127.0.0.1:${port}` };
const children = [
  spawn('tsc', ['--project', 'tsconfig.build.json', '--noCheck', 'false', '--watch', '--preserveWatchOutput'], {
    stdio: 'inherit',
  }),
  spawn('node', ['--watch', '--watch-preserve-output', 'dist/apps/cli/main.js', 'start', '--demo'], {
    stdio: 'inherit',
    env,
  }),
];

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    for (const child of children) child.kill(signal);
    void vite.close();
  });
}
