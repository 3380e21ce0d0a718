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

export type Access = 'public' | 'signedIn' | { readonly anyOf: readonly Privilege[] };

/** `held` is undefined for someone who has not signed in. No privilege implies another. */
export function permits(access: Access, held: readonly Privilege[] | undefined): boolean {
  if (access === 'public') return true;
  if (!held) return false;
  return access === 'signedIn' || access.anyOf.some((privilege) => held.includes(privilege));
}
