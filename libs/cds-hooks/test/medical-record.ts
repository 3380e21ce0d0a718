import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { JwtService } from '@nestjs/jwt';

/** A medical record system with a key pair of its own. */
export function medicalRecord(issuer = 'https://record.example', type = 'ec', size = {}) {
  const options = type === 'ec' ? { namedCurve: 'P-384' } : { modulusLength: 2048, ...size };
  const { publicKey, privateKey } = generateKeyPairSync(type, options);
  const key = { ...publicKey.export({ format: 'jwk' }), kid: 'first' };
  return {
    key,
    publicKey,
    privateKey,
    registration: { name: 'Test record', issuer, keySet: JSON.stringify({ keys: [key] }) },
    sign(aud, claims = {}, signing = {}) {
      const iat = Math.floor(Date.now() / 1000);
      const payload = JSON.stringify({ iss: issuer, aud, iat, exp: iat + 300, jti: randomUUID(), ...claims });
      const algorithm = type === 'ec' ? 'ES384' : 'RS384';
      return new JwtService().sign(JSON.parse(payload), { privateKey, algorithm, keyid: 'first', ...signing });
    },
  };
}
