import { healthServiceEvents, type HealthService, type HealthServiceEvent } from '#health-services/contract';
import { stream } from '#kernel';

export const sameName = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

const AT_FIRST = {
  systems: { emr: 'none', lab: 'none', pas: 'none' },
  colour: null,
  supportEmail: null,
  idleLockMinutes: 15,
  approveOwnDrafts: false,
  siteAddress: null,
  signOn: null,
} as const;

const DEEDS: Record<HealthServiceEvent['type'], string> = {
  HealthServiceCreated: 'created the health service',
  HealthServiceRenamed: 'renamed the health service',
  TimeZoneChosen: 'changed the time zone',
  PatientNumberFormatChosen: 'changed the patient number format',
  AssigningAuthoritiesNamed: 'changed the assigning authorities',
  ApproverLimitsSet: "changed the mid-level approver's limits",
  ClinicalSystemsChosen: 'changed the clinical systems',
  ServiceColourChosen: 'changed the colour',
  SupportAddressSet: 'changed the support address',
  IdleLockSet: 'changed the idle lock',
  OwnDraftRuleSet: 'changed whether publishers may approve their own drafts',
  SiteAddressAssigned: 'changed the site address',
  SignOnConfigured: 'changed the single sign-on',
  StatusWordsChosen: 'changed the status words',
  SiteDescribed: 'saved a site',
  SiteRemoved: 'removed a site',
  PublicFilePublished: 'put a file on the landing page',
  PublicFileWithdrawn: 'took a file off the landing page',
};

/** Its id is the `healthServiceId` of everything that belongs to it. */
export const healthServiceStream = stream({
  kind: 'health-service',
  noun: 'health service',
  events: healthServiceEvents,
  beginsWith: 'HealthServiceCreated',
  begin: ({ data }): HealthService => ({ ...AT_FIRST, sites: [], publicFiles: [], ...data }),
  evolve(service, { type, data }): HealthService {
    const { sites, publicFiles } = service;
    switch (type) {
      case 'SiteDescribed': {
        const at = sites.findIndex(({ name }) => sameName(name, data.name));
        return { ...service, sites: at < 0 ? [...sites, data] : sites.with(at, data) };
      }
      case 'SiteRemoved':
        return { ...service, sites: sites.filter(({ name }) => !sameName(name, data.name)) };
      case 'PublicFilePublished':
        return { ...service, publicFiles: [...publicFiles.filter(({ slot }) => slot !== data.slot), data] };
      case 'PublicFileWithdrawn':
        return { ...service, publicFiles: publicFiles.filter(({ slot }) => slot !== data.slot) };
      default:
        return { ...service, ...data };
    }
  },
  describe: ({ type }) => DEEDS[type],
});
