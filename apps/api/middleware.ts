import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Settings } from '#platform/config';
import type { Logger } from '#platform/logging';

/** One line for each call. It names the route's pattern: never the address, headers or body. */
export const requestLog =
  (logger: Logger): RequestHandler =>
  (request, response, next) => {
    const startedMs = performance.now();
    response.on('finish', () => {
      const route = (request.route as { path?: string } | undefined)?.path;
      if (!route || route.startsWith('/health/')) return;
      const ms = Math.round(performance.now() - startedMs);
      logger.info('Answered', { method: request.method, route, status: response.statusCode, ms });
    });
    next();
  };

export function securityHeaders({ PUBLIC_URL }: Settings): RequestHandler[] {
  const isHttps = PUBLIC_URL?.startsWith('https:') ?? false;
  const self = ["'self'"];
  return [
    helmet({
      strictTransportSecurity: isHttps,
      contentSecurityPolicy: {
        directives: {
          styleSrc: self,
          fontSrc: self,
          // Files that need a session are fetched by script, and shown from memory.
          imgSrc: [...self, 'data:', 'blob:'],
          mediaSrc: ['blob:'],
          objectSrc: ['blob:'],
          frameSrc: ['blob:', 'https://www.youtube-nocookie.com'],
          frameAncestors: ["'none'"],
          upgradeInsecureRequests: isHttps ? [] : null,
        },
      },
    }),
    // Ward computers are shared. The web app's own files set their own caching.
    (_, response, next) => {
      response.setHeader('Cache-Control', 'no-store');
      next();
    },
  ];
}
