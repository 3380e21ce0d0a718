import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Response } from 'express';
import { Refusal, type Problem } from '#kernel';
import { isOutage } from '#platform/database';
import { LogUnavailable } from '#platform/event-log';
import { Logger } from '#platform/logging';

/** What to tell the caller of an error. A fault of ours is logged, and its details stay here. */
export function problemFor(error: unknown, logger: Logger): Problem {
  const { status, code, message, fields } = refusalFor(error);
  if (status >= 500 && !(error instanceof Refusal)) logger.error('A request failed', error);
  return { title: STATUS_CODES[status] ?? 'Error', status, code, detail: message, fields };
}

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HttpException && error.getStatus() === 404) {
    return new Refusal('NO_SUCH_CALL', 'There is no such call. /api/openapi.json lists them all.', 404);
  }
  if (error instanceof URIError || (error instanceof HttpException && error.getStatus() < 500)) {
    return new Refusal('UNREADABLE_REQUEST', 'The request could not be read. Check its address.', 400);
  }
  if (error instanceof LogUnavailable || isOutage(error)) {
    return new Refusal('UNAVAILABLE', 'Wardlight cannot use its database just now. Try again in a moment.', 503);
  }
  return new Refusal('INTERNAL', 'Something went wrong in Wardlight. Try again, and report it if it goes on.', 500);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const problem = problemFor(error, this.logger);
    const response = host.switchToHttp().getResponse<Response>();
    if (response.headersSent) return void response.destroy();
    if (problem.status === 503) response.setHeader('Retry-After', '1');
    response.status(problem.status).type('application/problem+json').send(JSON.stringify(problem));
  }
}
