import { build, install } from './checkout.js';

install();
build();
await import('../dist/apps/bench/drills/main.js');
