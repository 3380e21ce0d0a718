import { CLINICIANS } from './access.js';

// Who may make a call or open a screen. They stand apart from the contracts, so that the menu can load without those.

export const ANY_CLINICIAN = { anyOf: CLINICIANS } as const;
export const AMS_TEAM = { anyOf: ['amsTeam'] } as const;
export const ASSESSORS = { anyOf: ['amsTeam', 'pharmacyTeam'] } as const;
export const IPU_APPROVERS = { anyOf: ['midIPUApprover', 'fullIPUApprover'] } as const;
export const IPU_USERS = { anyOf: [...CLINICIANS, ...IPU_APPROVERS.anyOf] } as const;
export const CARE_BUILDERS = { anyOf: ['carePlanBuilder'] } as const;
export const CARE_TEAM = { anyOf: [...CLINICIANS, 'carePlanBuilder'] } as const;

export const UPLOADERS = { anyOf: ['wardListManager'] } as const;
export const CHART_WRITERS = { anyOf: [...CLINICIANS, 'wardListManager'] } as const;
export const PATIENT_READERS = { anyOf: [...IPU_USERS.anyOf, 'wardListManager', 'auditor'] } as const;

export const PUBLISHERS = { anyOf: ['pathwayPublisher'] } as const;
export const PATHWAY_BUILDERS = { anyOf: ['pathwayBuilder'] } as const;
export const PATHWAY_STAFF = { anyOf: ['pathwayBuilder', 'pathwayPublisher'] } as const;
export const DRAFT_READERS = { anyOf: [...PATHWAY_STAFF.anyOf, 'productTester'] } as const;
export const TOOLKIT_BUILDERS = { anyOf: ['toolkitBuilder'] } as const;
export const REVIEWERS = { anyOf: ['pathwayBuilder', 'toolkitBuilder', 'pathwayPublisher'] } as const;
export const FORMULARY_EDITORS = { anyOf: ['pharmacyTeam', 'amsTeam', 'drugInfoBuilder'] } as const;
export const MONOGRAPH_WRITERS = { anyOf: ['drugInfoBuilder'] } as const;
export const DRUG_INFO_STAFF = { anyOf: ['drugInfoBuilder', 'pathwayPublisher'] } as const;
export const REPORT_BUILDERS = { anyOf: ['kpiUser'] } as const;

export const AUDITORS = { anyOf: ['auditor'] } as const;
export const ADMINS = { anyOf: ['admin'] } as const;
export const SUPER_ADMINS = { anyOf: ['superAdmin'] } as const;
export const ANY_ADMIN = { anyOf: ['admin', 'superAdmin'] } as const;
