import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { CallContract } from '#kernel';
import type { Settings } from '#platform/config';
import type { Platform } from '#platform/runtime';

/** One line and one timing for each call. They name the route's pattern: never the address, headers or body. */
export function requestLog({ logger, metrics }: Platform, calls: () => readonly CallContract[]): RequestHandler {
  let kinds: Map<string, CallContract['kind']> | undefined;
  return (request, response, next) => {
    const startedMs = performance.now();
    response.on('finish', () => {
      const route = (request.route as { path?: string } | undefined)?.path;
      kinds ??= new Map(calls().map(({ method, path, kind }) => [method + path, kind]));
      const kind = kinds.get(`${request.method}${route}`);
      if (!route || !kind || route.startsWith('/health/')) return;
      const [ms, status] = [performance.now() - startedMs, response.statusCode];
      metrics.calls.observe({ kind, route, status }, ms / 1000);
      logger.info('Answered', { method: request.method, route, status, ms: Math.round(ms) });
    });
    next();
  };
}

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
