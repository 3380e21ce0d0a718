import { createPublicKey } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import * as calls from '#cds-hooks/contract';
import { badKeySet, cdsClientStream, readKeySet, revoke, trust } from '#cds-hooks/domain';
import { flatRecord, placeInput } from '#kernel';
import { Config } from '#platform/config';
import { Buses, Call, CommandFor, Incoming, type CallTo } from '#platform/http';
import { Streams } from '#platform/streams';
import { cdsClientRecords } from '#projections/cds-hooks';
import { Adviser } from './adviser.js';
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

export class TrustCdsClient extends CommandFor<typeof calls.trustCdsClient> {}
class RevokeCdsClient extends CommandFor<typeof calls.revokeCdsClient> {}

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

@Controller()
export class CdsClientsController {
  constructor(
    private readonly bus: Buses,
    private readonly adviser: Adviser,
    private readonly config: Config,
  ) {}

  @Call(calls.listCdsClients)
  async list(@Incoming() { context: { reads, healthServiceId } }: CallTo<typeof calls.listCdsClients>) {
    const rows = await reads.from(cdsClientRecords).select(['id', 'version', 'state']).orderBy('ordinal').execute();
    return {
      discoveryUrl: this.config.publicUrl + placeInput(calls.discoverServices, { healthServiceId }).url,
      clients: rows.map(flatRecord).filter(({ keys }) => keys.length > 0),
    };
  }

  @Call(calls.trustCdsClient)
  trust(@Incoming() call: CallTo<typeof calls.trustCdsClient>) {
    return this.bus.commands.execute(new TrustCdsClient(call));
  }

  @Call(calls.revokeCdsClient)
  revoke(@Incoming() call: CallTo<typeof calls.revokeCdsClient>) {
    return this.bus.commands.execute(new RevokeCdsClient(call));
  }

  @Call(calls.tryHook)
  try(@Incoming() { input, context }: CallTo<typeof calls.tryHook>) {
    return this.adviser.answer(input, context, false);
  }
}
