import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { postgresProgram } from '#apps/cli/local';

export const pgDump = () => join(dirname(realpathSync(postgresProgram(undefined))), 'pg_dump');

export const checksumsOf = (migrations, names = Object.keys(migrations).sort()) =>
  Object.fromEntries(
    names.map((name) => [name, createHash('sha256').update(migrations[name].statements).digest('hex')]),
  );
