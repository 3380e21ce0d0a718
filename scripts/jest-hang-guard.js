// The light runner has no time limit of its own. This one only guards against hangs: no test asserts on time taken.
const { withDeadline } = await import('#platform/time');

const USUAL_LIMIT_MS = 180_000;

const guarded =
  (work, limitMs = USUAL_LIMIT_MS) =>
  (...args) =>
    withDeadline(Promise.resolve(work(...args)), limitMs);
const guarding = (declare) => (name, work, limitMs) => declare(name, guarded(work, limitMs));

const plain = globalThis.test;
globalThis.it = globalThis.test = Object.assign(guarding(plain), plain, {
  each: (table) => guarding(plain.each(table)),
});

for (const name of ['beforeAll', 'beforeEach', 'afterEach', 'afterAll']) {
  const declare = globalThis[name];
  globalThis[name] = (work, limitMs) => declare(guarded(work, limitMs));
}
