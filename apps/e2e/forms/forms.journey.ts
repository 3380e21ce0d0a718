import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '../fixtures.js';
import { AWAY, checkForm } from './check.js';

const WEB = join(import.meta.dirname, '../../web/src');
const names = readdirSync(import.meta.dirname).filter((name) => !/^check\.ts$|\.journey\.ts$/.test(name));
const areas = await Promise.all(
  names.map(async (name) => ({ name: basename(name, '.ts'), ...(await import(`./${name}`)) })),
);

/** Searches and trials, which save nothing, and forms that hold a secret. */
const KEEP_NO_DRAFT = [
  'audit/history-page.tsx',
  'audit/player.tsx',
  'cds-hooks/trial.tsx',
  'chat/channel-list.tsx',
  'stewardship/approvals/code-check-page.tsx',
  'shared/table/saved-views.tsx',
  'identity/secret-form.tsx',
  'my-care/birth-date-form.tsx',
];

test.describe.configure({ mode: 'parallel' });

test('the registry lacks no form', () => {
  const entries = areas.flatMap(({ forms }) => forms);
  const sources = readdirSync(WEB, { recursive: true }).filter((path) => /^(?!shared\/form\/).*\.tsx?$/.test(path));
  const faults = sources.flatMap((source) => {
    const text = readFileSync(join(WEB, source), 'utf8');
    if (/<form\b/.test(text) && !KEEP_NO_DRAFT.includes(source)) return [`${source} has a form without a draft`];
    if (!/\b(useCallForm|useDraft)\b/.test(text)) return [];
    const own = entries.filter((entry) => entry.source === source);
    const lacks = (what, pattern, has) =>
      (text.match(pattern) ?? []).length > own.filter(has).length ? [`${source} lacks an entry for ${what}`] : [];
    return [
      ...lacks('a form', /\b(useCallForm|useDraft)(<.*>)?\(/g, () => true),
      ...lacks('an edit', /\bedits: .*\{/g, (entry) => 'other' in entry),
      ...lacks('a decision', /\bdecides: .*\{/g, (entry) => 'change' in entry),
    ];
  });
  expect(faults).toEqual([]);
});

for (const { name, forms, settings = {} } of areas) {
  test.describe(() => {
    test.use({ settings });
    test(`the forms of ${name} keep, discard and merge their drafts`, async ({ demo, signIn, visit }) => {
      const [clients, pages] = [new Map(), new Map()];
      const once = (known, key, make) => known.get(key) ?? known.set(key, make()).get(key);
      const as = (role) => once(clients, role, () => demo.api.signIn(role));
      const chosen = forms.filter(({ source }) => source.includes(process.env.TEST_FORM ?? ''));
      for (const entry of chosen) {
        const world = { demo, signIn, visit, as };
        const pageFor = (who = 'super', seat) =>
          typeof who === 'function' ? who(world) : once(pages, `${who} ${seat}`, () => signIn(who, AWAY));
        await test.step(`${entry.source}: ${entry.save}`, () => checkForm(entry, world, pageFor));
      }
    });
  });
}
