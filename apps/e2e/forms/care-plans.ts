import * as calls from '#care-plans/contract';
import { getMailbox } from '#demo/contract';
import { findPatients } from '#patients/contract';
import { uploadWardList } from '#testing/samples';
import { PHONE, button, expect } from '../fixtures.js';

const GLUCOSE = { type: 'test', test: 'bloodGlucoseTest' };
const VISIT = { type: 'appointment', day: '2090-01-01', time: '09:00', minutes: 30, place: 'Room 1' };
const ESA = {
  type: 'esaDose',
  drug: 'Darbepoetin',
  dose: 40,
  unit: 'microgram',
  route: 'SC',
  startsOn: '2090-01-01',
  time: '09:00',
  everyDays: 7,
  haemoglobinLowGL: 100,
  haemoglobinHighGL: 115,
};
let lastNumber = 7_000_000;

/** The plan of a new patient, with one point. */
const planWith =
  (point, tab = 'points') =>
  async (world) => {
    const [api, number] = [await world.as('super'), String(++lastNumber)];
    await uploadWardList(api, `patient_number,ward,date_of_birth\n${number},North,1950-02-01`);
    const [{ id: patientInfoID }] = (await api.call(findPatients, { text: number })).patients;
    const { carePointID } = await api.call(calls.addCarePoint, {
      patientInfoID,
      newCarePoint: { title: 'Point', ...point },
    });
    world.call = (call, input) => api.call(call, { patientInfoID, carePointID, ...input });
    return `/AssignPatientCare?patient=${patientInfoID}&tab=${tab}`;
  };
const pressing = (name) => (page) => button(page, name).click();
const instructions = { label: 'Instructions (optional)', values: ['Ring us first'] };

export const forms = [
  {
    source: 'care-plans/point-form.tsx',
    form: 'Reminder',
    save: 'Add the care point',
    at: planWith(GLUCOSE),
    open: pressing('Reminder'),
    field: { label: 'Title', values: ['Check your line'] },
  },
  {
    source: 'care-plans/point-form.tsx',
    form: 'ESA dose',
    save: 'Save',
    at: planWith(ESA),
    open: pressing('Edit'),
    // It is the colleague who lowers the dose, while the instructions are being edited.
    field: { label: 'Instructions (optional)', values: ['Keep it cold', 'Keep it dark', 'Keep it dry'] },
    other: { label: 'Prescribed dose', values: ['20'] },
  },
  {
    source: 'care-plans/point-form.tsx',
    form: 'Appointment',
    save: 'Save',
    at: planWith(VISIT),
    open: pressing('Edit'),
    field: { label: 'Time', values: ['10:00', '11:00', '12:00'] },
    other: instructions,
  },
  {
    source: 'care-plans/settings-form.tsx',
    form: 'Contact and team',
    save: 'Save',
    at: planWith(GLUCOSE, 'contact'),
    field: { label: 'Number for the patient to ring', values: ['5550 0101', '5550 0102', '5550 0103'] },
    other: { label: 'Mobile', values: ['+61491570006'] },
  },
  {
    source: 'care-plans/trigger-form.tsx',
    form: 'Trigger',
    save: 'Add the trigger',
    at: planWith(GLUCOSE),
    open: pressing('Add a trigger'),
    field: { label: 'Every (days)', values: ['3'] },
  },
  {
    source: 'care-plans/templates.tsx',
    form: 'Use a template',
    save: 'Add its care points',
    at: planWith(GLUCOSE),
    field: { label: 'Template', values: ['Home IV therapy'] },
  },
  {
    source: 'care-plans/templates.tsx',
    form: 'Save as a template',
    save: 'Save as a template',
    at: planWith(GLUCOSE),
    field: { label: 'Save this plan under the name', values: ['Glucose'] },
  },
  {
    source: 'care-plans/on-behalf.tsx',
    form: 'Record a result',
    save: 'Record',
    at: planWith(GLUCOSE),
    field: { label: 'Blood glucose (mmol/L)', values: ['6.5'] },
  },
  {
    source: 'care-plans/alerts-page.tsx',
    form: 'Acknowledge',
    save: 'Acknowledge',
    async at(world) {
      await planWith(GLUCOSE)(world);
      await world.call(calls.recordCareTask, { value: 25 });
      return `/CareAlerts?row=${(await world.call(calls.getCarePlan)).plan.alerts[0].id}`;
    },
    field: { label: 'What was done (optional)', values: ['Rang them'] },
  },
  {
    source: 'my-care/test-form.tsx',
    form: 'Blood glucose',
    save: 'Send my result',
    at: (world) => planWith(GLUCOSE)(world).then(() => '/MyCare'),
    async user({ call, demo, visit }) {
      const email = 'at-home@demo.example';
      await call(calls.setPlanSettings, { ...(await call(calls.getCarePlan)).plan.settings, email });
      await call(calls.sendCareLink);
      const letter = async () => (await demo.api.call(getMailbox)).messages.find(({ to }) => to === email);
      await expect.poll(letter).toBeDefined();
      const page = await visit(/\S+#\S+/.exec((await letter()).text)[0], PHONE);
      for (const [label, text] of Object.entries({ Day: '1', Month: '2', Year: '1950' }))
        await page.getByLabel(label).fill(text);
      await button(page, 'Continue').click();
      await expect(button(page, 'Sign out')).toBeVisible();
      return page;
    },
    field: { label: 'Blood glucose (mmol/L)', values: ['6.5'] },
  },
];
