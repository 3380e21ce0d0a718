import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Whether a test, or a helper beside it, starts a server or runs the built program. */
function needsServer(path, seen = new Set()) {
  if (seen.has(path) || !/\.spec\.ts$|\/test\//.test(path) || !existsSync(path)) return false;
  seen.add(path);
  const source = readFileSync(path, 'utf8');
  const helpers = [...source.matchAll(/from '(\..*)\.js'/g)].map(([, name]) => join(dirname(path), `${name}.ts`));
  return /'(#testing\/(app|services|program)'|dist\/)/.test(source) || helpers.some((each) => needsServer(each, seen));
}

/** The test files in these folders that need no server. A new one is found by what it imports. */
export const quickTestsIn = (folders) =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => path.endsWith('.spec.ts') && !needsServer(path));
