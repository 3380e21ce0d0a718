import { saveSite, saveStatusWords } from '#health-services/contract';
import { configureSignOn, inviteAccount } from '#identity/contract';
import { uploadFile } from '#intake/contract';
import { placeHold, liftHold, setRetention } from '#upkeep/contract';
import { medicalRecord } from '../../../libs/cds-hooks/test/medical-record.js';
import { startSamlProvider } from '../../../libs/identity/test/providers.js';
import { fillIn, ticks } from './check.js';

const SETTINGS = '/ManageMyHealthService';

async function withAccount({ as }, email) {
  const { id } = await (await as('admin')).call(inviteAccount, { name: 'Invitee', email, privileges: [] });
  return `/ManageAccounts?row=${id}`;
}

async function withOldStays({ as }) {
  const file = ['patient_number,admitted,discharged', ...[1, 2].map((n) => `900000${n},1/1/2001,2/1/2001`)].join('\n');
  await (await as('super')).call(uploadFile, { kind: 'stays', wait: true }, { file });
  return '/Retention';
}

export const forms = [
  {
    source: 'health-services/settings.tsx',
    form: 'Health service settings',
    save: 'Save the settings',
    at: SETTINGS,
    colleague: 'admin',
    field: { label: 'Cost in dollars', values: ['1100', '1200', '1300'] },
    other: { label: 'Support e-mail address', values: ['desk@demo.example'] },
  },
  {
    source: 'health-services/site-form.tsx',
    form: 'Site',
    save: 'Save the site',
    colleague: 'admin',
    async at({ as }) {
      await (await as('admin')).call(saveSite, { name: 'Annex', wards: [{ name: 'East', beds: 10 }], roster: [] });
      return `${SETTINGS}?tab=sites&site=Annex`;
    },
    field: { label: 'Beds', values: ['11', '12', '13'] },
    other: { label: 'On-call phone', values: ['+61491570006'] },
  },
  {
    source: 'health-services/status-words.tsx',
    form: 'Status words',
    save: 'Save the words',
    colleague: 'admin',
    async at({ as }) {
      const statusWords = [{ of: 'dose', word: 'Gvn', meaning: 'given' }];
      await (await as('admin')).call(saveStatusWords, { statusWords });
      return `${SETTINGS}?tab=statuses`;
    },
    field: { label: 'The word', values: ['Adm', 'Admin', 'Taken'] },
    other: null,
  },
  {
    source: 'health-services/sign-on-settings.tsx',
    form: 'Single sign-on',
    save: 'Save single sign-on',
    colleague: 'admin',
    async at({ as, demo }) {
      const provider = await startSamlProvider(demo.url);
      await (await as('admin')).call(configureSignOn, provider.settings);
      await provider.close();
      return `${SETTINGS}?tab=sign-on`;
    },
    field: { label: "Provider's entity id", values: ['urn:one', 'urn:two', 'urn:three'] },
    other: { label: "Provider's login URL", values: ['https://provider.example/login'] },
  },
  {
    source: 'health-services/all-services.tsx',
    form: 'Sandbox',
    save: 'Save the address',
    at: '/ManageHealthServices',
    field: { label: 'Site address (optional)', values: ['a', 'b', 'c'].map((name) => `https://${name}.example`) },
    other: null,
  },
  {
    source: 'health-services/all-services.tsx',
    form: 'New health service',
    save: 'Create the health service',
    at: '/ManageHealthServices',
    field: { label: 'Name', values: ['Third service'] },
    fill: fillIn({ "Administrator's name": 'Third Admin', "Administrator's e-mail address": 'third@demo.example' }),
  },
  {
    source: 'identity/add-accounts.tsx',
    form: 'Invitation',
    save: 'Send the invitation',
    at: '/LoggedAddAccount',
    field: { label: 'Name', values: ['New Colleague'] },
    fill: fillIn({ 'E-mail address': 'new@demo.example' }),
  },
  {
    source: 'identity/api-tokens.tsx',
    form: 'New API token',
    save: 'Issue the token',
    at: '/ApiTokens',
    field: { label: 'What it is for', values: ['Nightly list'] },
  },
  {
    source: 'identity/manage-accounts.tsx',
    form: 'Privileges',
    save: 'Save the privileges',
    colleague: 'admin',
    at: (world) => withAccount(world, 'privileged@demo.example'),
    field: ticks(['Medical team', 'Auditor', 'Images']),
    other: ticks(['Reports']),
  },
  {
    source: 'identity/manage-accounts.tsx',
    form: 'E-mail address',
    save: 'Correct the address',
    colleague: 'admin',
    at: (world) => withAccount(world, 'misspelt@demo.example'),
    field: { label: 'Address', values: ['one', 'two', 'three'].map((name) => `${name}@demo.example`) },
    other: null,
  },
  {
    source: 'identity/profile.tsx',
    form: 'My details',
    save: 'Save my details',
    at: '/UpdateMyDetails',
    field: { label: 'Mobile number (optional)', values: ['+61491570006', '+61491570156', '+61491570157'] },
    other: { label: 'Job title', values: ['Nurse'] },
  },
  {
    source: 'cds-hooks/cards-page.tsx',
    form: 'Register a system',
    save: 'Trust these keys',
    at: '/MedicalRecordCards',
    field: { label: 'Name', values: ['Second record'] },
    fill(form) {
      const { issuer, keySet } = medicalRecord().registration;
      return fillIn({ Issuer: issuer, 'Public keys': keySet })(form);
    },
  },
  {
    source: 'upkeep/disposals.tsx',
    form: 'Retention period',
    save: 'Save the period',
    colleague: 'admin',
    async at({ as }) {
      await (await as('super')).call(setRetention, { years: 7, untilAge: 0 });
      return '/Retention';
    },
    field: { label: 'Years since its last entry', values: ['8', '9', '10'] },
    other: { label: "Until the patient's age is", values: ['25'] },
  },
  {
    source: 'upkeep/disposal-card.tsx',
    form: 'Lift the hold',
    save: 'Lift the hold',
    async at(world) {
      await withOldStays(world);
      world.hold = await (await world.as('admin')).call(placeHold, { patientNumber: '9000001', reason: 'Inquest' });
      return '/Retention';
    },
    field: { label: 'Why it no longer applies', values: ['The inquest is over'] },
    async change({ as, hold }) {
      await (await as('admin')).call(liftHold, { id: hold.id, reason: 'Over' });
      await (await as('admin')).call(placeHold, { patientNumber: '9000001', reason: 'A claim' });
    },
  },
  {
    source: 'upkeep/disposals.tsx',
    form: 'Place a legal hold',
    save: 'Place a legal hold',
    at: withOldStays,
    field: { label: 'Reason', values: ['Inquest'] },
    fill: fillIn({ 'Patient number': '9000002' }),
  },
];
