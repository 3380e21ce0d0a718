const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

const BUSY_GLOBALS = 'Array, Boolean, Date, JSON, Map, Math, Number, Object, Promise, Reflect, Set, String, Symbol';

let first;

/** One sandbox for all the files that a worker runs, so that they can share modules: see jest-runtime.cjs. */
module.exports = class extends TestEnvironment {
  constructor(...args) {
    if (first) return first;
    first = super(...args);
    // Reading a property of a sandbox's global object is many times slower than reading a variable.
    runInContext(`const { ${BUSY_GLOBALS} } = globalThis;`, this.context);
  }

  async teardown() {}
};
