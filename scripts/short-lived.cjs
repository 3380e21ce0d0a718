// Tests and linters end before much of V8's optimising has paid for itself, so it waits for code to be eight times as hot.
// Node refuses this flag in NODE_OPTIONS.
process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=1000000');
