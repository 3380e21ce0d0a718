import { enterNeonateDose, setRewsChart } from '#calculators/contract';
import { STARTER_NEONATE_DOSES } from '#calculators/domain';
import { admitPatient, startOrder, updateInpatient, updateInpatientDemographics } from '#patients/contract';
import { startCourse } from '#vancomycin/contract';
import { REWS_CHART } from '../../../libs/calculators/test/calculate.js';
import { course } from '../../../libs/vancomycin/test/course.js';
import { button } from '../fixtures.js';
import { fillIn } from './check.js';

let admissions = 0;

async function admitted(world) {
  world.doctor = await world.as('doctor');
  const patient = {
    patientNumber: `800000${++admissions}`,
    ward: 'North',
    familyName: 'Synthetic',
    admitted: '1/1/2026',
  };
  world.id = (await world.doctor.call(admitPatient, patient)).id;
  return `/Bedside?patient=${world.id}`;
}

const unfold = (title) => (page) => page.getByText(title, { exact: true }).click();
const move = ({ doctor, id }) => doctor.call(updateInpatient, { patientID: id, updatedInpatient: { ward: 'ICU' } });

export const forms = [
  {
    source: 'patients/bedside-forms.tsx',
    form: 'Admission',
    save: 'Admit',
    at: '/Bedside',
    field: { label: 'Family name', values: ['Newcomer'] },
    fill: fillIn({ 'Patient number': '8000099', Ward: 'North' }),
  },
  {
    source: 'patients/bedside-forms.tsx',
    form: 'Ward, weight and height',
    save: 'Save what is filled in',
    at: admitted,
    open: unfold('Move, weigh or measure'),
    field: { label: 'New ward', values: ['South'] },
    change: move,
  },
  {
    source: 'patients/bedside-forms.tsx',
    form: 'Name and birth',
    save: 'Save what is filled in',
    at: admitted,
    open: unfold('Correct the name or birth details'),
    field: { label: 'Family name', values: ['Corrected'] },
    change: ({ doctor, id }) =>
      doctor.call(updateInpatientDemographics, { patientID: id, updatedInpatient: { familyName: 'Other' } }),
  },
  {
    source: 'patients/bedside-forms.tsx',
    form: 'Death',
    save: 'Record the death',
    at: admitted,
    open: unfold('Record a death'),
    field: { label: 'Time of death', values: ['2/1/2026 10:00'] },
    change: null,
  },
  {
    source: 'patients/bedside-forms.tsx',
    form: 'Result',
    save: 'Save the result',
    at: admitted,
    open: unfold('Enter a result'),
    field: { label: 'Value', values: ['90'] },
  },
  {
    source: 'patients/allergy-editor.tsx',
    form: 'New allergy',
    save: 'Add the allergy',
    at: admitted,
    field: { label: 'Substance', values: ['Penicillin'] },
  },
  {
    source: 'patients/condition-editor.tsx',
    form: 'New condition',
    save: 'Add the condition',
    at: admitted,
    field: { label: 'Condition', values: ['Pregnant'] },
  },
  {
    source: 'patients/orders-by-hand.tsx',
    form: 'Change the order',
    save: 'Save the order',
    async at(world) {
      const address = await admitted(world);
      await world.doctor.call(startOrder, { id: world.id, drugText: 'Gentamicin', dose: '320', unit: 'mg' });
      return address;
    },
    open: (page) => button(page, 'Change Gentamicin').click(),
    field: { label: 'Dose', values: ['240'] },
    // An order that a colleague has changed cannot be changed again: drafts.journey.ts shows that.
    change: null,
  },
  {
    source: 'calculators/rews-editor.tsx',
    form: 'REWS chart',
    save: 'Save the chart',
    colleague: 'publisher',
    async at({ as }) {
      await (await as('publisher')).call(setRewsChart, REWS_CHART);
      return '/CalculatorSignOff';
    },
    field: { label: 'Action', values: ['Observe', 'Ring', 'Run'] },
    other: { label: "The chart's name and edition", values: ['Second edition'] },
  },
  {
    source: 'calculators/neonate/line-form.tsx',
    form: 'Dose line',
    save: 'Save as a draft',
    colleague: 'publisher',
    async at({ as }) {
      const line = { ...STARTER_NEONATE_DOSES[0], drugID: 'made-up', upperDoseOption: null, maxDose: null };
      await (await as('publisher')).call(enterNeonateDose, { ...line, source: 'Made up', revision: 0 });
      return '/NeonateDoseTable?line=made-up';
    },
    open: (page) => button(page, 'Edit').click(),
    field: { label: 'Dose', values: ['21', '22', '23'] },
    other: { label: 'Source', values: ['Second edition'] },
  },
  {
    source: 'vancomycin/course-sheet.tsx',
    form: 'Vancomycin course',
    save: 'Save the course',
    colleague: 'doctor',
    async at(world) {
      await admitted(world);
      const { id } = await world.doctor.call(startCourse, { patientId: world.id, inputs: course() });
      return `/VancAUCCalc?patient=${world.id}&course=${id}`;
    },
    field: { label: 'MIC (mg/L)', values: ['0.5', '1.5', '2'] },
    other: { label: 'Haematological malignancy', values: [true] },
    change: null,
  },
];
