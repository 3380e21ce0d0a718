const { default: Runtime } = require('jest-runtime');

let first;

/**
 * Loads each module once in a worker. Jest would load the whole program again for each file, which takes longer than
 * most files' tests. It does this so that a file can mock modules, and none of ours does.
 */
module.exports = class extends Runtime {
  constructor(...args) {
    if (first) return first;
    first = super(...args);
  }

  /** Forgets only Jest's own runner, which holds the finished file's tests, hooks and reporters. */
  teardown() {
    const internal = this.registries.getInternalCjsRegistry();
    for (const path of internal.keys()) if (path.includes('jest-circus')) internal.delete(path);
    this._environment.global[Symbol.for('EVENT_HANDLERS')] = undefined;
    // Between tests Jest refuses imports, which the next file may make as it loads.
    this.enterTestCode();
  }
};
