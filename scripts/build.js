import { existsSync, rmSync } from 'node:fs';
import { build, install, noteInstalled } from './checkout.js';

// npm runs "prepare" after an install, and before packing even a bare checkout.
// A package must hold nothing left from an older build.
if (process.env.npm_lifecycle_event === 'prepare') {
  if (existsSync('node_modules/.bin/nest')) noteInstalled();
  rmSync('dist', { recursive: true, force: true });
}
install();
build();
