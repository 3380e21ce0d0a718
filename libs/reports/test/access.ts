import { dayOf } from '#kernel';
import * as calls from '#reports/contract';
import { CANARY, sample } from '#testing/access';
import { admit } from '#testing/samples';
import { upload } from './scene.js';

export default async ({ app, owner }) => {
  const today = dayOf(app.platform.clock.now(), 'Australia/Perth');
  await admit(owner, 'R1', 'Meropenem');
  const isolates = Array.from({ length: 30 }, (_, n) => `RC${n},01/03/2021,${CANARY},Escherichia coli,gentamicin,S`);
  await upload(
    owner,
    'cultures',
    'patient_number,collected,specimen,organism,antimicrobial,interpretation',
    ...isolates,
  );

  const period = { from: '2021-01-01', to: '2021-12-31' };
  const view = {
    title: CANARY,
    dataSet: 'isolates',
    measures: ['firstIsolates'],
    groupings: ['specimen'],
    where: [],
    chart: 'bars',
  };
  const design = { view, filters: {}, days: 30 };
  const { id } = await owner.call(calls.saveReport, design);
  const census = { title: CANARY, day: today, assessorIds: [owner.id] };
  const audit = await owner.call(calls.takeCensus, census);
  const score = {
    name: 'RAPA',
    meaning: 'Optimal',
    numerator: [{ grouping: 'score', anyOf: ['Optimal'] }],
    denominator: [],
  };
  const { id: backtestId } = await owner.call(calls.startBacktest, { drugClass: 'antimicrobial', days: 1 });
  const untitled = { ...view, title: 'Isolates' };

  return [
    ...['antibiogram', 'state-usage', 'care-standard'].map((name) => sample(calls.getReport, { ...period, name })),
    sample(calls.getRowsBehind, { ...period, dataSet: 'isolates', measure: 'firstIsolates' }),
    sample(calls.getCommitteePack, { ...period, title: 'Pack', reports: ['antibiogram', 'stays'] }),
    sample(calls.publishAntibiogram, { ...period, slot: 'antibiogram2', title: 'All sites' }),
    sample(calls.listDataSets, {}),
    sample(calls.listGroups, { dataSet: 'isolates', grouping: 'specimen' }),
    sample(calls.runCustomReport, { ...period, view: untitled }),
    sample(calls.listSavedReports, {}),
    sample(calls.saveReport, { ...design, view: untitled }),
    sample(calls.redesignReport, { ...design, id, view: untitled }),
    sample(calls.shareReport, { id, isShared: true }),
    sample(calls.pinReport, { id, isPinned: true }),
    sample(calls.scheduleReport, { id, cadence: 'weekly' }),
    sample(calls.deleteReport, { id }),
    sample(calls.restoreReport, { id }),
    sample(calls.defineScore, score),
    sample(calls.getReportSettings, {}),
    sample(calls.undefineScore, { name: 'RAPA' }),
    sample(calls.chooseTreatments, { treatments: [] }),
    sample(calls.setTargets, { report: 'stays', targets: [{ measure: 'meanStay', bound: 'atMost', value: 5 }] }),
    sample(calls.layOutSurveillance, { columns: [], monthFormat: 'yyyy-MM', wardGroups: [] }),
    sample(calls.setComparison, { isCompared: false }),
    sample(calls.linkPrescriber, { name: 'Dr Example', userId: null }),
    sample(calls.listPrescriberLinks, {}),
    sample(calls.scheduleFeedback, { isOn: false }),
    sample(calls.uploadPrices, {}, { file: 'drug,strength,route,price\nCefazolin,1 g,IV,2' }),
    sample(calls.getPriceList, {}),
    sample(calls.startBacktest, { drugClass: 'opioid', days: 1 }),
    sample(calls.getBacktest, { id: backtestId }),
    sample(calls.listBacktestPatients, { id: backtestId, effect: 'gained' }),
    sample(calls.takeCensus, { ...census, title: 'Again' }),
    sample(calls.shareCensus, { id: audit.id, assessorIds: [owner.id] }),
    sample(calls.listPrevalenceAudits, {}),
    sample(calls.getPrevalenceAudit, { id: audit.id }),
  ];
};
