import type { NewHealthService, Site } from '#health-services/contract';
import { PRIVILEGES, type Privilege } from '#kernel';
import { DEMO_SITES, SANDBOX_SITES } from './sites.js';

export interface DemoService extends NewHealthService {
  readonly id: string;
  readonly sites: Site[];
}

const SHARED = { timeZone: 'Australia/Perth', midApproverLimits: { maxCostDollars: 1000, maxDurationDays: 31 } };

export const DEMO: DemoService = {
  ...SHARED,
  id: 'de300000-0000-4000-8000-000000000001',
  name: 'Demo',
  patientNumberFormat: 'sevenNumbers',
  sites: DEMO_SITES,
};

export const SANDBOX: DemoService = {
  ...SHARED,
  id: 'de300000-0000-4000-8000-000000000002',
  name: 'Sandbox',
  patientNumberFormat: 'anythingGoes',
  sites: SANDBOX_SITES,
};

export interface DemoUser {
  readonly service: DemoService;
  readonly name: string;
  readonly purpose: string;
  readonly privileges: Privilege[];
}

const user = (service: DemoService, role: string, purpose: string, privileges: readonly Privilege[]): DemoUser => ({
  service,
  name: `${service.name} ${role}`,
  purpose,
  privileges: [...privileges],
});

export const DEMO_USERS = {
  ams: user(DEMO, 'Steward', 'Watches the antimicrobial lists and records interventions', ['amsTeam', 'kpiUser']),
  pharmacist: user(DEMO, 'Pharmacist', 'Uploads ward lists and decides smaller IPUs', [
    'pharmacyTeam',
    'amsTeam',
    'thromboticTeam',
    'opioidTeam',
    'wardListManager',
    'midIPUApprover',
  ]),
  doctor: user(DEMO, 'Doctor', 'Requests IPUs', ['medicalTeam']),
  approver: user(DEMO, 'Approver', 'Decides any IPU', ['pharmacyTeam', 'fullIPUApprover']),
  builder: user(DEMO, 'Builder', 'Holds the content-building flags', [
    'pathwayBuilder',
    'drugInfoBuilder',
    'toolkitBuilder',
    'carePlanBuilder',
    'imageAdmin',
    'pdfAdmin',
    'audioAdmin',
  ]),
  publisher: user(DEMO, 'Publisher', 'Signs off clinical content', ['pathwayPublisher']),
  auditor: user(DEMO, 'Auditor', 'Replays interventions and IPUs', ['auditor']),
  admin: user(DEMO, 'Administrator', 'Holds the admin flag', ['admin']),
  super: user(DEMO, 'Superuser', 'Holds every flag', PRIVILEGES),
  sandbox: user(
    SANDBOX,
    'Pharmacist',
    'Try your own files: holds every flag but superAdmin',
    PRIVILEGES.filter((privilege) => privilege !== 'superAdmin'),
  ),
  // Nobody approves their own request, so trying an IPU takes more than one person.
  'sandbox-doctor': user(SANDBOX, 'Doctor', 'Requests IPUs for your patients', ['medicalTeam']),
  'sandbox-approver': user(SANDBOX, 'Approver', 'A second approver, steward and publisher', [
    'amsTeam',
    'fullIPUApprover',
    'pathwayPublisher',
  ]),
};
export type DemoRole = keyof typeof DEMO_USERS;

export const emailOf = (role: string) => `${role}@demo.example`;

/** No secret: the demo's login page shows it. */
export const DEMO_PASSWORD = 'demonstration only';
