#!/usr/bin/env node
process.setSourceMapsEnabled(true);
await import('../dist/apps/cli/main.js');
