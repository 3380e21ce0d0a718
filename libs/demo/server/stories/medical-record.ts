import { generateKeyPairSync } from 'node:crypto';
import type { CommandBus } from '@nestjs/cqrs';
import { TrustCdsClient } from '#cds-hooks/server';
import type { CallContext } from '#platform/http';

/** A system that may ask for cards. Its private key is thrown away, so nobody can call as it. */
export function registerMedicalRecord(commands: CommandBus, context: CallContext) {
  const key = generateKeyPairSync('ec', { namedCurve: 'P-384' }).publicKey.export({ format: 'jwk' });
  const keySet = JSON.stringify({ keys: [{ ...key, kid: 'demo-1' }] });
  const input = { name: 'Demo medical record', issuer: 'https://record.demo.example', keySet };
  return commands.execute(new TrustCdsClient({ input, context }));
}
