import { readFileSync } from 'node:fs';
import { build } from 'rolldown';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// Joins the compiled program into a few files, which Node loads sooner than a thousand. Packages stay as npm installs them.
await build({
  input: 'dist/apps/cli/main.js',
  platform: 'node',
  external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  // As deep as the other apps, since the program finds the web app and package.json from its own place.
  output: { dir: 'dist/apps/wardlight', cleanDir: true, keepNames: true },
});
