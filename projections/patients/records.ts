import { records, type Happened } from '#kernel';
import { chartEvents, type ChartEvent } from '#patients/contract';
import { identityFold, withClaim, withoutImport, type Claim } from '#patients/domain';

/** The only read model that holds anything personal in clear, so that patients can be searched. */
export const patientRecords = records({
  name: 'patients',
  version: 1,
  of: identityFold,
  columns: ({ number, familyName, givenName }) => ({
    searchText: [number, familyName, givenName].join(' ').toLowerCase(),
  }),
  keepsVersions: true,
  opensPersonal: true,
});

/** For each stay that has had a ward, the claims on whether it has ended. */
type Endings = Record<string, Claim<boolean>[]>;

function withEvent(endings: Endings = {}, { type, data }: Happened<ChartEvent>): Endings {
  if (type === 'ReportsWithdrawn') {
    return Object.fromEntries(
      Object.entries(endings).map(([key, claims]) => [key, withoutImport(claims, data.importId)]),
    );
  }
  if (type === 'DischargeReported') {
    return {
      ...endings,
      [data.key]: withClaim(endings[data.key], { value: data.value !== null, source: data.source }),
    };
  }
  return type === 'MoveReported' && data.value ? { [data.value.stayKey]: [], ...endings } : endings;
}

const { MoveReported, DischargeReported, ReportsWithdrawn } = chartEvents;

/** Narrows the search for inpatients to those who may be in, however long the history grows. */
export const openStayRecords = records({
  name: 'open_stays',
  version: 1,
  of: { events: { MoveReported, DischargeReported, ReportsWithdrawn }, apply: withEvent },
  columns: (endings) => ({ mayBeIn: Object.values(endings).some(([claim]) => !claim?.value) }),
  keepsVersions: true,
});
