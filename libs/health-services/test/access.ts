import { SANDBOX } from '#demo/domain';
import * as calls from '#health-services/contract';
import { sample } from '#testing/access';

export default () => [
  calls.getEnvironment,
  calls.listServiceNames,
  calls.getPublicFile,
  sample(calls.listServices, {}),
  sample(calls.assignSiteAddress, { id: SANDBOX.id, siteAddress: 'https://sandbox.example' }),
  sample(calls.saveServiceSettings, {
    name: 'Renamed',
    timeZone: SANDBOX.timeZone,
    patientNumberFormat: SANDBOX.patientNumberFormat,
    emr: 'cerner',
    lab: 'none',
    pas: 'none',
    idleLockMinutes: 5,
    ...SANDBOX.midApproverLimits,
  }),
  sample(calls.saveStatusWords, { statusWords: [{ of: 'dose', word: 'W', meaning: 'notGiven' }] }),
  sample(calls.saveSite, { name: 'Annexe', wards: [], roster: [] }),
  sample(calls.deleteSite, { name: 'Annexe' }),
  sample(calls.publishFile, { slot: 'antibiogram1', title: 'Adults' }, { file: '%PDF-1.4' }),
  sample(calls.withdrawFile, { slot: 'antibiogram1' }),
];
