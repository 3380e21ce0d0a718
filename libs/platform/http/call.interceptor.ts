import { randomUUID } from 'node:crypto';
import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request, Response } from 'express';
import { mergeMap, tap, type Observable } from 'rxjs';
import { HEADERS, download, offersDownload, redirection, type CallContract } from '#kernel';
import { AccessRecord, accessEntryOfCall } from '#platform/access-record';
import { Progress, ReadModels } from '#platform/projector';
import { Clock } from '#platform/time';
import { Keyring } from '#platform/vault';
import { asAttachment } from './attachment.js';
import type { Session } from './authenticator.js';
import { sessions } from './call.guard.js';
import { Contract, checkedCalls, type CallContext } from './call.js';
import { asBytes, compiled, preparedFor } from './prepared.js';
import { readFile, readHeaders, readInput, readVisitor } from './request-input.js';

const READ_YOUR_WRITES_MS = 2000;

/** Carries out the rest of a contract: checks the input, builds the context, shapes and records the answer. */
@Injectable()
export class CallInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly clock: Clock,
    private readonly keyring: Keyring,
    private readonly readModels: ReadModels,
    private readonly progress: Progress,
    private readonly accessRecord: AccessRecord,
  ) {}

  async intercept(execution: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const contract = this.reflector.get(Contract, execution.getHandler());
    const request = execution.switchToHttp().getRequest<Request>();
    const response = execution.switchToHttp().getResponse<Response>();
    const headers = readHeaders(request);
    const input = await readInput(contract, request, response);
    const session = sessions.get(request);
    const context = session && this.contextFor(session, contract, input, headers);

    const minPosition = context && headers[HEADERS.minPosition];
    const isCurrent = !minPosition || (await this.progress.reaches(minPosition, READ_YOUR_WRITES_MS));

    checkedCalls.set(request, {
      input,
      visitor: readVisitor(request),
      file: readFile(request, contract.file?.maxBytes ?? 0),
      get context() {
        if (!context) throw new TypeError(`${contract.path} is public, so it has no caller.`);
        return context;
      },
    });

    const markIfStale = () => {
      if (context && (!isCurrent || this.progress.isStale(context.reads.used)))
        response.setHeader(HEADERS.stale, 'true');
    };

    return next.handle().pipe(
      // "Not found" can be stale too.
      tap({ error: () => response.headersSent || markIfStale() }),
      mergeMap(async (result: unknown) => {
        const prepared = preparedFor(contract, result);
        // Parsing also drops whatever the contract does not promise.
        const output = prepared ? result : compiled(contract.output).parse(result);
        const file = offersDownload(contract) ? download.safeParse(output).data : undefined;
        if (context) {
          const entry = accessEntryOfCall(contract, input, output, file);
          if (entry) await this.accessRecord.note(context.healthServiceId, [context.actor.id], entry);
        }
        markIfStale();
        if (output === undefined) response.status(204);
        if (contract.output === redirection) response.status(303).location(redirection.parse(output).location);
        if (prepared) return asBytes(prepared, request, response);
        return file ? asAttachment(file, response) : output;
      }),
    );
  }

  private contextFor(
    { id, kind, healthServiceId, actor }: Session,
    contract: CallContract,
    input: object,
    headers: ReturnType<typeof readHeaders>,
  ): CallContext {
    const key = headers[HEADERS.idempotencyKey];
    return {
      sessionId: id,
      isToken: kind === 'api',
      healthServiceId,
      actor,
      now: this.clock.now(),
      correlationId: randomUUID(),
      expectedVersion: headers[HEADERS.ifMatch],
      request: key
        ? { key: this.keyring.digest(actor.id, key), digest: this.keyring.digest(contract.path, JSON.stringify(input)) }
        : undefined,
      reads:
        contract.kind === 'command'
          ? this.readModels.forDeciding(healthServiceId)
          : this.readModels.of(healthServiceId),
    };
  }
}
