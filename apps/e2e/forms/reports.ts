import { getMe } from '#identity/contract';
import { dayOf } from '#kernel';
import { REPORTS, chooseTreatments, defineScore, redesignReport, saveReport, takeCensus } from '#reports/contract';
import { layOutSurveillance, setTargets } from '#reports/contract';
import { admit } from '#testing/samples';
import { upload } from '../../../libs/reports/test/scene.js';
import { ticks } from './check.js';

const VIEW = { title: 'Use', dataSet: 'antimicrobialUse', chart: 'bars', measures: ['daysOfTherapy'] };
export const DESIGN = { view: { ...VIEW, groupings: ['drug'], where: [] }, filters: {}, days: 30 };

export const forms = [
  {
    source: 'reports/extras/publish-antibiogram.tsx',
    form: 'Publish the antibiogram',
    save: 'Publish',
    async at({ as }) {
      const isolates = Array.from(
        { length: 30 },
        (_, n) => `${7100000 + n},01/03/2021,Urine,Escherichia coli,gentamicin,S`,
      );
      await upload(
        await as('super'),
        'cultures',
        'patient_number,collected,specimen,organism,antimicrobial,interpretation',
        ...isolates,
      );
      return `${REPORTS.antibiogram.path}?from=2021-01-01&to=2021-12-31`;
    },
    open: (page) => page.getByText('Publish this antibiogram').click(),
    field: { label: 'Title', values: ['Adults, 2021'] },
    change: null,
  },
  {
    source: 'reports/extras/scores.tsx',
    form: 'Define RAPA',
    save: 'Save RAPA',
    colleague: 'ams',
    async at({ as }) {
      const numerator = [{ grouping: 'score', anyOf: ['Optimal'] }];
      await (await as('ams')).call(defineScore, { name: 'RAPA', meaning: 'Optimal', numerator, denominator: [] });
      return '/StewardshipAppropriateness?score=RAPA';
    },
    field: { label: 'What RAPA means', values: ['Best', 'Ideal', 'Right'] },
    other: null,
  },
  {
    source: 'reports/extras/treatment-chooser.tsx',
    form: 'Treatments of interest',
    save: 'Save the treatments',
    colleague: 'ams',
    async at({ as }) {
      await (await as('ams')).call(chooseTreatments, { treatments: ['One', 'Two', 'Three', 'Four'] });
      return '/TreatmentsOfInterest';
    },
    open: (page) => page.getByText('Choose the treatments of interest').click(),
    field: ticks(['One', 'Two', 'Three'], false),
    other: ticks(['Four'], false),
  },
  {
    source: 'reports/extras/findings.tsx',
    form: 'Targets',
    save: 'Save the targets',
    colleague: 'ams',
    async at({ as }) {
      const targets = [{ measure: 'meanStay', bound: 'atMost', value: 5 }];
      await (await as('ams')).call(setTargets, { report: 'stays', targets });
      return '/Stays?targets=edit';
    },
    field: { label: 'Value', values: ['6', '7', '8'] },
    other: null,
  },
  {
    source: 'reports/extras/surveillance-layout.tsx',
    form: 'Layout of the export',
    save: 'Save the layout',
    colleague: 'ams',
    async at({ as }) {
      const columns = [{ field: 'month', heading: 'Month' }];
      await (await as('ams')).call(layOutSurveillance, { columns, monthFormat: 'yyyy-MM', wardGroups: [] });
      return '/SurveillanceExport';
    },
    open: (page) => page.getByText('Lay out the export for your programme').click(),
    field: { label: 'Heading of column 1', values: ['Period', 'Interval', 'When'] },
    other: { label: 'Months are written as', values: ['03/2027'] },
  },
  {
    source: 'reports/generator/saved-controls.tsx',
    form: 'Save the report',
    save: 'Save changes',
    async at(world) {
      world.id = (await (await world.as('super')).call(saveReport, DESIGN)).id;
      return `/CustomReportGenerator?saved=${world.id}`;
    },
    field: { label: 'Title', values: ['Use by drug'] },
    change: async ({ as, id }) => (await as('super')).call(redesignReport, { ...DESIGN, id, days: 60 }),
  },
  {
    source: 'reports/audits/audits-page.tsx',
    form: 'Take a census',
    save: 'Take the census',
    async at({ as }) {
      await admit(await as('super'), '7000001', 'Meropenem');
      return '/PointPrevalenceAudit';
    },
    field: { label: 'Title', values: ['Spot check'] },
  },
  {
    source: 'reports/audits/audit-view.tsx',
    form: 'Change the assessors',
    save: 'Share the patients again',
    colleague: 'ams',
    async at(world) {
      const boss = await world.as('super');
      await admit(boss, '7000002', 'Meropenem');
      const day = dayOf(new Date().toISOString(), 'Australia/Perth');
      const assessorIds = [(await boss.call(getMe)).id];
      return `/PointPrevalenceAudit?audit=${(await boss.call(takeCensus, { title: 'Round', day, assessorIds })).id}`;
    },
    open: (page) => page.getByText('Change the assessors').click(),
    field: ticks(['Demo Steward', 'Demo Pharmacist', 'Demo Approver']),
    other: null,
  },
];
