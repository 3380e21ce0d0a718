import * as calls from '#ipu/contract';
import { IPU_REQUEST } from '#testing/samples';
import { button } from '../fixtures.js';

const WEEK = { approvalDuration: 1, durationUnits: 'weeks' };
const by = (role, call, input) => async (world) => (await world.as(role)).call(call, { id: world.id, ...input });
const approve = by('approver', calls.setIpuApproval, { approved: true });
const extend = by('approver', calls.extendIpu, WEEK);

/** A new IPU of the doctor's, after these steps. */
const after =
  (...steps) =>
  async (world) => {
    world.id = (await (await world.as('doctor')).call(calls.requestIpu, IPU_REQUEST)).id;
    for (const step of steps) await step(world);
    return `/IPUManagementDash?row=${world.id}`;
  };

const action = (source, title, save, label, more) => ({
  source: `ipu/${source}.tsx`,
  form: save,
  save,
  field: { label, values: ['12'] },
  open: (page) => button(page, `${title}…`).click(),
  ...more,
});

export const forms = [
  {
    source: 'ipu/request-form.tsx',
    form: 'IPU request',
    save: 'Send the request',
    at: '/IPUManagementDash/new',
    user: 'doctor',
    field: { label: 'Medicine', values: ['Dalbavancin'] },
    async fill(form) {
      await form.getByLabel('Type').selectOption('Initiation, outpatient');
      const texts = {
        'Patient number': '7654321',
        'Dose, route': '1 g',
        Indication: 'Bone',
        'Why no': 'No line',
        Duration: '7',
      };
      for (const [label, text] of Object.entries(texts)) await form.getByLabel(label).fill(text);
    },
  },
  {
    source: 'ipu/decision-form.tsx',
    form: 'Decision',
    save: 'Approve',
    at: after(),
    field: { label: 'Conditions, or reason for declining', values: ['Weekly bloods'] },
    async fill(form) {
      // The check presses Enter in the last line of a decision.
      await form.getByLabel('Decided', { exact: true }).selectOption('By a committee');
      await form.getByLabel('Who decided').fill('Drug committee');
      await form.getByLabel('On which day').fill(new Date(Date.now() - 86_400_000).toISOString().slice(0, 10));
    },
    change: async ({ as, id }) =>
      (await as('doctor')).call(calls.updateIpu, { IPUID: id, update: { drug: 'Oritavancin', costDollars: 9000 } }),
  },
  action('decision-form', 'Withdraw the approval', 'Withdraw', 'Reason for withdrawing', {
    form: 'Withdraw the approval',
    at: after(approve),
    change: extend,
  }),
  action('action-forms', 'Edit', 'Save the changes', '', {
    at: after(),
    // Only the requester edits, so the colleague is the same person at another desk.
    user: 'doctor',
    colleague: 'doctor',
    field: { label: 'Dose, route and frequency', values: ['1 g IV', '2 g IV', '3 g IV'] },
    other: { label: 'Monitoring (optional)', values: ['Weekly bloods'] },
  }),
  // Every other action is an `ActionForm`: a decision or a remark.
  action('action-form', 'Extend', 'Extend the approval', 'Extend by', { at: after(approve), change: extend }),
  action('action-form', 'Ask for an extension', 'Ask the approvers', 'Extend by', {
    at: after(approve),
    user: 'doctor',
    change: extend,
  }),
  action('action-form', 'Decline the extension', 'Decline the extension', 'Reason', {
    at: after(approve, by('doctor', calls.askToExtendIpu, WEEK)),
    change: by('doctor', calls.askToExtendIpu, { ...WEEK, approvalDuration: 2 }),
  }),
  action('action-form', 'Add a note', 'Add the note', 'Note', { at: after() }),
  action('action-form', 'Ask for more information', 'Send the question', 'What you need to know', { at: after() }),
  action('action-form', 'Answer', 'Send the answer', 'Your answer', {
    at: after(by('approver', calls.askAboutIpu, { question: 'Why?' })),
  }),
  action('action-form', 'Escalate', 'Send to the full approvers', 'What they should know', {
    at: after(),
    user: 'doctor',
  }),
  action('action-form', 'Withdraw', 'Withdraw my request', 'Reason (optional)', {
    at: after(),
    user: 'doctor',
    change: by('approver', calls.setIpuDuration, WEEK),
  }),
  action('action-form', 'Review', 'Record the review', 'Finding', { at: after(approve) }),
  action('action-form', 'Complete', 'Complete the IPU', 'Comment (optional)', {
    at: after(approve),
    fill: (form) => form.getByLabel('Outcome').selectOption('End point met'),
    change: extend,
  }),
];
