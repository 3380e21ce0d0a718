import { fileURLToPath } from 'node:url';
import express, { Router } from 'express';

const BUILT = fileURLToPath(new URL('../../web', import.meta.url));

/** Serves the built web app, and its page for any address that a browser navigates to. */
export function webApp(): Router {
  const assets = express.static(`${BUILT}/assets`, {
    setHeaders: (response) => response.setHeader('Cache-Control', 'public, max-age=31536000, immutable'),
  });
  return (
    Router()
      // Spares each call a look at the disk.
      .use('/api', (_request, _response, next) => next('router'))
      .use('/assets', assets)
      .use(express.static(BUILT, { cacheControl: false, index: false, redirect: false }))
      .use((request, response, next) => {
        const isPage =
          ['GET', 'HEAD'].includes(request.method) && !/^\/(api|health|assets|metrics)(\/|$)/.test(request.path);
        if (isPage) response.sendFile('index.html', { root: BUILT, cacheControl: false });
        else next();
      })
  );
}
