import { createPublicKey } from 'node:crypto';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import * as calls from '#cds-hooks/contract';
import { badKeySet, cdsClientStream, readKeySet, revoke, trust } from '#cds-hooks/domain';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { clientIdOf } from './caller.guard.js';

const LEAST_RSA_BITS = 2048;

function isSound(key: calls.PublicKey): boolean {
  try {
    const { modulusLength = LEAST_RSA_BITS } = createPublicKey({ key, format: 'jwk' }).asymmetricKeyDetails ?? {};
    return modulusLength >= LEAST_RSA_BITS;
  } catch {
    return false;
  }
}

export class TrustCdsClient extends commandFor(calls.trustCdsClient) {}
export class RevokeCdsClient extends commandFor(calls.revokeCdsClient) {}

@CommandHandler(TrustCdsClient)
export class TrustCdsClientHandler implements ICommandHandler<TrustCdsClient> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { name, issuer, keySet }, context }: TrustCdsClient) {
    const keys = readKeySet(keySet);
    const unsound = keys.find((key) => !isSound(key));
    if (unsound) throw badKeySet(`The key "${unsound.kid}" is damaged, or is RSA of under ${LEAST_RSA_BITS} bits`);
    const target = { id: clientIdOf(context.healthServiceId, issuer), patientId: null };
    return this.streams.upsert(cdsClientStream, target, context, (client) => trust(client, issuer, name, keys));
  }
}

@CommandHandler(RevokeCdsClient)
export class RevokeCdsClientHandler implements ICommandHandler<RevokeCdsClient> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id }, context }: RevokeCdsClient) {
    return this.streams.execute(cdsClientStream, id, context, revoke);
  }
}
