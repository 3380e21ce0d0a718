import { MONOGRAPH_SECTIONS, saveMonographDraft, startMonograph } from '#formulary/contract';
import { richTextOf } from '#kernel/rich-text';
import { button } from '../fixtures.js';

const sections = (text) => Object.fromEntries(Object.keys(MONOGRAPH_SECTIONS).map((each) => [each, richTextOf(text)]));
const write = async ({ as, id }, text) => (await as('builder')).call(saveMonographDraft, { id, ...sections(text) });

const drafted = (drug) => async (world) => {
  ({ id: world.id } = await (await world.as('builder')).call(startMonograph, { drug }));
  await write(world, '5 mg');
  return `/DrugInfoBuilder?id=${world.id}`;
};

export const forms = [
  {
    source: 'formulary/monograph-editor.tsx',
    form: 'Draft',
    save: 'Save the draft',
    at: drafted('cefalexin'),
    async open(page) {
      await button(page, 'Edit').or(button(page, 'Save the draft')).waitFor();
      if (await button(page, 'Edit').count()) await button(page, 'Edit').click();
    },
    field: { label: 'Monitoring', values: ['Weekly', 'Daily', 'Monthly'] },
    other: { label: 'Dosing', values: ['2.5 mg'] },
  },
  {
    source: 'formulary/monograph-editor.tsx',
    form: 'Sign-off',
    save: 'Sign off the draft',
    at: drafted('nystatin'),
    field: { label: 'Review by', values: [`${new Date().getFullYear() + 3}-02-03`] },
    change: (world) => write(world, '50 mg'),
  },
  {
    source: 'formulary/row-form.tsx',
    form: 'Row',
    save: 'Save',
    at: '/ReferenceData?row=linezolid',
    field: { label: 'Notes', values: ['Ask ID', 'Ask pharmacy', 'Ask the registrar'] },
    other: { label: 'Shortage', values: ['Until May'] },
  },
];
