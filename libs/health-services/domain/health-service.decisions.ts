import { dequal } from 'dequal';
import { IANAZone } from 'luxon';
import type { HealthService, HealthServiceEvent, NewHealthService, Site } from '#health-services/contract';
import { invalidInput, keysOf, notFound } from '#kernel';
import { sameName } from './health-service.js';

const EVENT_OF = {
  name: 'HealthServiceRenamed',
  timeZone: 'TimeZoneChosen',
  patientNumberFormat: 'PatientNumberFormatChosen',
  assigningAuthorities: 'AssigningAuthoritiesNamed',
  midApproverLimits: 'ApproverLimitsSet',
  systems: 'ClinicalSystemsChosen',
  colour: 'ServiceColourChosen',
  supportEmail: 'SupportAddressSet',
  idleLockMinutes: 'IdleLockSet',
  approveOwnDrafts: 'OwnDraftRuleSet',
  siteAddress: 'SiteAddressAssigned',
  signOn: 'SignOnConfigured',
  statusWords: 'StatusWordsChosen',
} as const;

function checkTimeZone(timeZone: string): void {
  if (IANAZone.isValidZone(timeZone)) return;
  throw invalidInput([{ field: 'timeZone', message: 'Use a time zone name such as Australia/Perth' }]);
}

export function createHealthService(service: NewHealthService): HealthServiceEvent[] {
  const { name, timeZone, patientNumberFormat, midApproverLimits } = service;
  checkTimeZone(timeZone);
  return [{ type: 'HealthServiceCreated', data: { name, timeZone, patientNumberFormat, midApproverLimits } }];
}

/** An event for each setting that is given and differs. */
export function changeSettings(
  service: HealthService,
  wanted: Partial<Pick<HealthService, keyof typeof EVENT_OF>>,
): HealthServiceEvent[] {
  checkTimeZone(wanted.timeZone ?? service.timeZone);
  return keysOf(EVENT_OF)
    .filter((setting) => wanted[setting] !== undefined && !dequal(wanted[setting], service[setting] ?? null))
    .map((setting) => ({ type: EVENT_OF[setting], data: { [setting]: wanted[setting] } }) as HealthServiceEvent);
}

export const siteNamed = ({ sites }: Pick<HealthService, 'sites'>, name: string) =>
  sites.find((site) => sameName(site.name, name));

export function describeSite(
  service: HealthService,
  { isNew, ...site }: Site & { isNew?: boolean },
): HealthServiceEvent[] {
  const namesake = siteNamed(service, site.name);
  if (isNew && namesake) {
    throw invalidInput([
      { field: 'name', message: `${namesake.name} is a site already. Edit that one, or use another name` },
    ]);
  }
  const repeated = site.wards.flatMap(({ name }, index) =>
    site.wards.slice(0, index).some((earlier) => sameName(earlier.name, name))
      ? [{ field: `wards.${index}.name`, message: 'This ward is listed twice' }]
      : [],
  );
  const undated = site.roster.flatMap(({ days, date }, index) =>
    days === 'oneDate' && !date ? [{ field: `roster.${index}.date`, message: 'Enter the date' }] : [],
  );
  if (repeated.length + undated.length > 0) throw invalidInput([...repeated, ...undated]);
  return dequal(namesake, site) ? [] : [{ type: 'SiteDescribed', data: site }];
}

export function removeSite(service: HealthService, name: string): HealthServiceEvent[] {
  if (!siteNamed(service, name)) throw notFound('site');
  return [{ type: 'SiteRemoved', data: { name } }];
}
