import 'reflect-metadata';
import type { Server } from 'node:http';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import { Router } from 'express';
import { CallRegistry, HttpModule, listen } from '#platform/http';
import { LiveModule } from '#platform/live';
import { PlatformModule, type Platform } from '#platform/runtime';
import { requestLog, securityHeaders } from './middleware.js';
import { webApp } from './web-app.js';

const DRAIN_MS = 5000;

@Module({ imports: [HttpModule, LiveModule] })
class ApiModule {}

export interface Api {
  readonly app: NestExpressApplication;
  readonly url: string;
  close(): Promise<void>;
}

/** HTTP, Socket.IO and the built web app, on one port. */
export async function startApi(platform: Platform): Promise<Api> {
  const { settings } = platform.config;
  const app = await NestFactory.create<NestExpressApplication>(
    { module: ApiModule, imports: [PlatformModule.around(platform)] },
    // Bodies are read by the call's interceptor, once its guard has passed.
    { bodyParser: false, logger: false, abortOnError: false },
  );
  app.set('etag', false);
  app.set('trust proxy', settings.WARDLIGHT_PROXIES);
  app.use(
    requestLog(platform, () => app.get(CallRegistry).calls),
    securityHeaders(settings),
    compression({ level: 1 }),
  );
  app.use(Router().get('/metrics', platform.metrics.handler(settings)), webApp());

  const server: Server = app.getHttpServer();
  // Longer than a proxy's idle time, so that it never reuses a connection that we are closing.
  server.keepAliveTimeout = 75_000;

  /** Requests under way get a few seconds to finish. */
  async function close() {
    const idle = setInterval(() => server.closeIdleConnections(), 50);
    const impatience = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await app.close();
    clearInterval(idle);
    clearTimeout(impatience);
  }

  try {
    await app.init();
    return { app, url: await listen(server, settings), close };
  } catch (error) {
    await close();
    throw error;
  }
}
