import { z } from 'zod';
import { keysOf, type EventOf } from '#kernel';
import { site } from './site.js';
import { statusWord } from './status-words.js';

export const patientNumberFormat = z.enum([
  'anythingGoes',
  'letterFollowedBySevenNumbers',
  'sevenNumbers',
  'threeToEightNumbers',
  'eightNumbers',
]);
export type PatientNumberFormat = z.infer<typeof patientNumberFormat>;

export const EMRS = { none: 'None', medChart: 'Med Chart', cerner: 'Cerner' };
export const LABS = { none: 'None', oldTrakCare: 'Old Trak Care', newTrakCare: 'New Trak Care', cerner: 'Cerner' };
export const PASES = { none: 'None', noneNeeded: 'None needed', cerner: 'Cerner', wachsPas: 'WACHS PAS' };

export const clinicalSystems = z.object({
  emr: z.enum(keysOf(EMRS)),
  lab: z.enum(keysOf(LABS)),
  pas: z.enum(keysOf(PASES)),
});

/** The most that a `midIPUApprover` may decide on. */
const midApproverLimits = z.object({ maxCostDollars: z.number().min(0), maxDurationDays: z.int().min(0) });
export type MidApproverLimits = z.infer<typeof midApproverLimits>;

const newHealthService = z.object({ name: z.string(), timeZone: z.string(), patientNumberFormat, midApproverLimits });
export type NewHealthService = z.infer<typeof newHealthService>;

/** An OIDC client's secret is not here: no secret goes into an event. */
export const signOn = z.discriminatedUnion('protocol', [
  z.object({ protocol: z.literal('oidc'), issuer: z.string(), tenantId: z.string().nullable(), clientId: z.string() }),
  z.object({ protocol: z.literal('saml'), issuer: z.string(), entryPoint: z.string(), certificate: z.string() }),
]);
export type SignOn = z.infer<typeof signOn>;

/** The files that the landing page offers to anyone. */
export const publicSlot = z.enum(['logo', 'antibiogram1', 'antibiogram2']);
export type PublicSlot = z.infer<typeof publicSlot>;

export const publicFile = z.object({ slot: publicSlot, fileId: z.uuid(), title: z.string(), type: z.string() });
export type PublicFile = z.infer<typeof publicFile>;

export const healthService = newHealthService.extend({
  systems: clinicalSystems,
  colour: z.string().nullable(),
  supportEmail: z.string().nullable(),
  /** 0 never locks. */
  idleLockMinutes: z.int(),
  /** A publisher may approve a pathway or toolkit that they helped to write. */
  approveOwnDrafts: z.boolean(),
  /** Whose patient numbers a feed may use, parted by commas. With none, any authority's is taken. */
  assigningAuthorities: z.string().nullable().optional(),
  sites: z.array(site),
  /** The origin at which this service's landing page and sign-on are offered. */
  siteAddress: z.string().nullable(),
  signOn: signOn.nullable(),
  publicFiles: z.array(publicFile),
  statusWords: z.array(statusWord).optional(),
});
export type HealthService = z.infer<typeof healthService>;

export const healthServiceEvents = {
  HealthServiceCreated: newHealthService,
  HealthServiceRenamed: healthService.pick({ name: true }),
  TimeZoneChosen: healthService.pick({ timeZone: true }),
  PatientNumberFormatChosen: healthService.pick({ patientNumberFormat: true }),
  AssigningAuthoritiesNamed: z.object({ assigningAuthorities: z.string().nullable() }),
  ApproverLimitsSet: healthService.pick({ midApproverLimits: true }),
  ClinicalSystemsChosen: healthService.pick({ systems: true }),
  ServiceColourChosen: healthService.pick({ colour: true }),
  SupportAddressSet: healthService.pick({ supportEmail: true }),
  IdleLockSet: healthService.pick({ idleLockMinutes: true }),
  OwnDraftRuleSet: healthService.pick({ approveOwnDrafts: true }),
  SiteAddressAssigned: healthService.pick({ siteAddress: true }),
  SignOnConfigured: healthService.pick({ signOn: true }),
  StatusWordsChosen: z.object({ statusWords: z.array(statusWord) }),
  SiteDescribed: site,
  SiteRemoved: site.pick({ name: true }),
  PublicFilePublished: publicFile,
  PublicFileWithdrawn: publicFile.pick({ slot: true }),
};
export type HealthServiceEvent = EventOf<typeof healthServiceEvents>;
