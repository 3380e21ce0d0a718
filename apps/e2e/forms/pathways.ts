import { uploadMedia } from '#media/contract';
import * as calls from '#pathways/contract';
import { part, say } from '#pathways/domain/templates';
import { PIXEL, bundleOf, contentOf, nextYear, release } from '#testing/pathways';
import { startToolkit } from '#toolkits/contract';
import { button } from '../fixtures.js';

const REFERRAL = part('Referral', {
  referralSettings: { ...part('Referral').referralSettings, emailTo: 'clinic@example.org' },
});

const submit = async ({ as, id }, note = 'Ready') =>
  (await as('builder')).call(calls.submitPathway, { id, draftVersion: 1, note });
const resubmit = (world) => submit(world, 'Once more');
const publish = async ({ as, id }) => release(id, await as('builder'), await as('publisher'));

/** A new pathway after these steps, on the screen at `path`. */
const after =
  (path, ...steps) =>
  async (world) => {
    const file = bundleOf(contentOf({ only: ['Read', say('InfoBox', 'Rest'), REFERRAL] }));
    world.id = (await (await world.as('builder')).call(calls.importPathway, {}, { file })).id;
    for (const step of steps) await step(world);
    return path + world.id;
  };
const reviewed = (...steps) => after('/PathwaysForReview?id=', ...steps);
const unfolding = (title) => (page) => page.getByText(`${title}…`).click();
const source = 'pathways/review/decisions.tsx';

export const forms = [
  {
    source: 'pathways/builder/dashboard.tsx',
    form: 'New pathway',
    save: 'Start building',
    at: '/Dashboard',
    open: (page) => button(page, 'New pathway').click(),
    field: { label: 'Title', values: ['Sepsis'] },
    fill: (form) => form.getByLabel('Category').fill('Cardiology'),
  },
  {
    source: 'pathways/submit-dialog.tsx',
    form: 'Submit for review',
    save: 'Submit',
    at: after('/Dashboard?pathway='),
    open: (page) => button(page, 'Submit for review').click(),
    field: { label: 'What is new', values: ['All of it'] },
  },
  {
    source: 'pathways/review/review.tsx',
    form: 'Comment',
    save: 'Add the comment',
    at: reviewed(submit),
    field: { label: 'Your comment', values: ['Good'] },
  },
  {
    source,
    form: 'Send back',
    save: 'Send back',
    at: reviewed(submit),
    open: unfolding('Send back'),
    field: { label: 'Reason', values: ['No source'] },
    change: resubmit,
  },
  {
    source,
    form: 'Keep it',
    save: 'Keep it',
    at: reviewed(publish),
    open: unfolding('Keep the live version until a new date'),
    field: { label: 'Next review', values: [nextYear()] },
    change: resubmit,
  },
  {
    source,
    form: 'Roll back',
    save: 'Make version 1 live',
    at: reviewed(publish, publish),
    open: unfolding('Roll back'),
    field: { label: 'Reason', values: ['A wrong dose'] },
    change: resubmit,
  },
  {
    source,
    form: 'Share',
    save: 'Share',
    at: reviewed(publish),
    open: unfolding('Share with another health service'),
    field: { label: 'Health service', values: ['Sandbox'] },
  },
  {
    source: 'pathways/widgets/referral/refer.tsx',
    form: 'Send a referral',
    save: 'Send the referral',
    at: after('/UserView?pathway=', publish),
    // Opening the pathway anew is another consultation, perhaps of another patient.
    resume: (page) => page.goForward(),
    field: { label: 'Reason for the referral', values: ['Please see'] },
    async fill(form) {
      await form.getByLabel('Patient number').fill('7654321');
      await form.getByLabel('Your phone or pager').fill('123');
    },
  },
  {
    source: 'pathways/update-log.tsx',
    form: 'Post a notice',
    save: 'Post',
    at: '/UpdateLog',
    open: (page) => page.locator('details', { hasText: 'Post a notice' }).evaluate((fold) => (fold.open = true)),
    field: { label: 'Title', values: ['News'] },
    fill: (form) => form.getByLabel('Notice', { exact: true }).fill('Read this'),
  },
  {
    source: 'toolkits/builder-page.tsx',
    form: 'Toolkit draft',
    save: 'Save the draft',
    colleague: 'builder',
    async at({ as }) {
      const content = {
        title: 'Kit',
        category: 'Cardiology',
        description: '',
        items: [{ kind: 'heading', title: 'One' }],
      };
      return `/ToolkitBuilder?toolkit=${(await (await as('builder')).call(startToolkit, content)).id}`;
    },
    field: { label: 'Description', values: ['First', 'Mine', 'Theirs'] },
    other: { label: 'Heading', values: ['Two'] },
  },
  {
    source: 'media/media-page.tsx',
    form: 'Describe',
    save: 'Save',
    colleague: 'builder',
    at: async ({ as }) =>
      `/ImageDashboard?id=${(await (await as('builder')).call(uploadMedia, { kind: 'image', name: 'Rash' }, { file: PIXEL })).id}`,
    field: { label: 'Alt text', values: ['A rash', 'A red rash', 'A flat rash'] },
    other: { label: 'Name', values: ['Forearm'] },
  },
];
