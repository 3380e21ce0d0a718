import { register } from 'node:module';

// Importing this lets a thread run the TypeScript source. Nest needs decorator metadata, which swc writes and tsx does not.
register('./source-hooks.js', import.meta.url);
process.setSourceMapsEnabled(true);
