import { formatDay } from '#kernel';
import * as calls from '#stewardship/contract';
import { admit } from '#testing/samples';
import { button } from '../fixtures.js';

const drugClass = 'antimicrobial';
const NUMBER = '1234567';

/** One patient serves every form. */
let admitted;
function patientOf({ demo, as }) {
  if (admitted?.demo !== demo)
    admitted = { demo, id: as('super').then((api) => admit(api, NUMBER, 'Meropenem', 'Warfarin')) };
  return admitted.id;
}
const inPanel = async (world) => `/StewardshipListAMS?row=${await patientOf(world)}`;

/** Such a form is still open after a reload. */
const reveal = (name) => async (page) => {
  const opener = button(page, name).first();
  if ((await opener.getAttribute('aria-expanded')) === 'false') await opener.click();
};
const typing = (label, ...values) => ({ label, values });

async function ownRule({ as }) {
  const api = await as('super');
  const conditions = [{ kind: 'indication', words: 'UTI' }];
  await api.call(calls.saveOwnRule, { drugClass, title: 'Ours', conditions, reason: 'cease', weight: 10, isOn: true });
  return `/StewardshipRules?rule=${(await api.call(calls.getStewardshipSettings)).ownRules[0].id}`;
}

const ENTRIES = [
  {
    source: 'list/round-actions.tsx',
    form: 'Handover note',
    save: 'Save the handover',
    at: inPanel,
    field: typing('Handover to the team', 'Ring ID', 'Ask for a stop date', 'Chase the culture'),
    other: null,
  },
  {
    source: 'list/round-actions.tsx',
    form: 'Review',
    save: 'Save the review',
    at: inPanel,
    open: reveal('Review in detail'),
    field: typing('What you found', 'Improving'),
  },
  {
    source: 'intervention-form.tsx',
    form: 'Record an intervention',
    save: 'Record the intervention',
    at: inPanel,
    field: typing('Note', 'Stop on Friday'),
    fill: (form) => form.getByLabel('Recommendation').selectOption('Cease'),
  },
  {
    source: 'intervention-review.tsx',
    form: 'Record the outcome',
    save: 'Record the outcome',
    async at(world) {
      const api = await world.as('super');
      const { id } = await api.call(calls.recordIntervention, {
        drugClass,
        patientId: await patientOf(world),
        reason: 'cease',
      });
      await api.call(calls.recordOutcome, { id, outcome: 'accepted' });
      return `/InterventionsAMS?row=${id}`;
    },
    async open(page) {
      const [correct, note] = [button(page, 'Correct the outcome'), page.getByLabel('Note on the outcome')];
      await correct.or(note).waitFor();
      if (await correct.count()) await correct.click();
    },
    field: typing('Note on the outcome', 'Stopped', 'Stopped today', 'Stopped yesterday'),
    other: typing('What came of it', 'Partly accepted'),
  },
  {
    source: 'assessment-form.tsx',
    form: 'Assess meropenem',
    save: 'Record the assessment',
    at: inPanel,
    open: reveal('Assess meropenem'),
    field: typing('Note on the assessment', 'As advised'),
    async fill(form) {
      await form.getByText('1 Optimal').click();
      await form.getByLabel('Guideline compliance').selectOption('Directed therapy');
    },
  },
  {
    source: 'vte.tsx',
    form: 'VTE assessment',
    save: 'Record the assessment',
    at: async (world) => `/VTEAssessment?patient=${await patientOf(world)}`,
    field: typing('Note on the assessment', 'Walking'),
    async fill(form) {
      for (const name of ['Risk of VTE', 'Risk of bleeding'])
        await form.getByRole('group', { name }).getByText('Low').click();
      await form.getByLabel('Prophylaxis').selectOption('None: not needed');
    },
  },
  {
    source: 'approvals/code-form.tsx',
    form: 'Grant the code',
    save: 'Grant the code',
    at: '/ApprovalCodes?ask=request',
    field: typing('Indication', 'Sepsis'),
    async fill(form) {
      await form.getByLabel('Patient number').fill(NUMBER);
      await form.getByLabel('Antimicrobial').fill('Linezolid');
    },
  },
  {
    source: 'actions.tsx',
    form: 'Add these days',
    save: 'Add these days',
    async at(world) {
      const wanted = { patientNumber: NUMBER, drug: 'Meropenem', indication: 'Sepsis', days: 3 };
      world.code = await (await world.as('super')).call(calls.requestApproval, wanted);
      return `/Approvals?row=${world.code.id}`;
    },
    open: reveal('Extend'),
    field: typing('Days', '4'),
    change: async ({ as, code }) => (await as('ams')).call(calls.extendApproval, { id: code.id, days: 4 }),
  },
  {
    source: 'rules/tuning-form.tsx',
    form: 'Tune the rule',
    save: 'Save the rule',
    at: '/StewardshipRules?rule=approvalEnding',
    field: typing('Hours before expiry', '12', '36', '48'),
    other: typing('Weight', '61'),
  },
  {
    source: 'rules/own-rule-form.tsx',
    form: 'Own rule',
    save: 'Save the rule',
    at: ownRule,
    field: typing('Words in the indication', 'CAP', 'HAP', 'VAP'),
    other: typing('Weight', '11'),
  },
  {
    source: 'rules/hints-page.tsx',
    form: 'Hint',
    save: 'Save the hint',
    at: '/HintReview?hint=1',
    field: typing('Wording', 'Ring first', 'Ring ID', 'Page ID'),
    other: typing('List', 'Opioid'),
  },
  {
    source: 'rules/hours-form.tsx',
    form: 'Team hours',
    save: 'Save the hours',
    at: '/StewardshipRules?rule=hours',
    field: {
      values: ['2031-01-26', '2031-04-25', '2031-12-25'],
      set: (form, day) => form.getByLabel('A day with no team').fill(day),
      holds: async (form, day) => (await button(form, `Remove ${formatDay(day)}`).count()) === 1,
      merges: true,
    },
    other: typing('Until', '18:00'),
  },
];

export const forms = ENTRIES.map((entry) => ({ ...entry, source: `stewardship/${entry.source}` }));
