export const PRIVILEGES = [
  'admin',
  'superAdmin',
  'auditor',
  'pathwayBuilder',
  'pathwayPublisher',
  'productTester',
  'audioAdmin',
  'pdfAdmin',
  'imageAdmin',
  'drugInfoBuilder',
  'toolkitBuilder',
  'carePlanBuilder',
  'kpiUser',
  'wardListManager',
  'nursingTeam',
  'medicalTeam',
  'pharmacyTeam',
  'amsTeam',
  'thromboticTeam',
  'opioidTeam',
  'midIPUApprover',
  'fullIPUApprover',
] as const;

export type Privilege = (typeof PRIVILEGES)[number];

/** A clinician is anyone with a team flag. */
export const CLINICIANS = [
  'medicalTeam',
  'nursingTeam',
  'pharmacyTeam',
  'amsTeam',
  'thromboticTeam',
  'opioidTeam',
] as const satisfies Privilege[];

/** What a line of the access record tells of. */
export type AccessKind = 'view' | 'export' | 'audit' | 'failedSignIn';

/** Each of these opens only the calls whose access rule names it, and nothing else opens those. */
const NARROW_SESSIONS = ['patient', 'secondFactor', 'locked'] as const;
type NarrowSession = (typeof NARROW_SESSIONS)[number];

/** A mobile session is a staff session with other headers. */
export type SessionKind = 'staff' | 'api' | NarrowSession;

export const isNarrow = (value: Access | SessionKind): value is NarrowSession =>
  NARROW_SESSIONS.some((kind) => kind === value);

export type Access = 'public' | 'signedIn' | NarrowSession | { readonly anyOf: readonly Privilege[] };

/** `held` is undefined for someone who has not signed in. No privilege implies another. */
export function permits(access: Access, held: readonly Privilege[] | undefined): boolean {
  if (access === 'public') return true;
  if (!held || isNarrow(access)) return false;
  return access === 'signedIn' || access.anyOf.some((privilege) => held.includes(privilege));
}
