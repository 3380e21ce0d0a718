import { approval, ask, say } from '#pathways/domain/templates';
import { contentOf, publishNew } from '#testing/pathways';
import { button } from '../fixtures.js';

const pathwayWith =
  (widget) =>
  async ({ as }) => {
    const content = contentOf({
      first: ['Start', ...ask('Is it severe?', { Yes: 'treat' })],
      treat: ['Treat', widget],
    });
    return `/UserView?pathway=${await publishNew(content, await as('builder'), await as('publisher'))}`;
  };

/** A draft belongs to its consultation, and opening the pathway again begins another. */
const IN_A_CONSULTATION = {
  async open(page) {
    await button(page, 'Yes').click();
    await page.waitForFunction(() => history.state?.usr?.optionIds.length > 0);
  },
  resume: (page) => page.goForward(),
};

export const forms = [
  {
    ...IN_A_CONSULTATION,
    source: 'pathways/widgets/approval-code/issue-code.tsx',
    form: 'Get an approval code',
    save: 'Get the code',
    at: pathwayWith(approval(['vancomycin IV', 'linezolid'], true)),
    field: { label: 'vancomycin IV for 2 days', values: [true] },
    fill: (form) => form.getByLabel('Patient number').fill('1234567'),
  },
  {
    ...IN_A_CONSULTATION,
    source: 'pathways/widgets/ongoing-approval/ask-to-extend.tsx',
    form: 'Ask for ongoing approval',
    save: 'Ask the team',
    at: pathwayWith(say('Ongoing approval', 'Ask after two days.')),
    field: { label: 'Why it must continue', values: ['Still febrile'] },
    async fill(form) {
      for (const [label, value] of Object.entries({
        'Patient number': '1234567',
        Drug: 'Ceftriaxone',
        'Further days': '2',
      }))
        await form.getByLabel(label).fill(value);
    },
  },
];
