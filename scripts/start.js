import { build, install } from './checkout.js';

install();
build();
process.argv.splice(2, 0, 'start', '--demo');
await import('../bin/wardlight.js');
