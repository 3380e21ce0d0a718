import { records } from '#kernel';
import { identityFold, openStaysFold, whetherIn } from '#patients/domain';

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

/** Narrows the search for inpatients to those who may be in, however long the history grows. */
export const openStayRecords = records({
  name: 'open_stays',
  version: 3,
  of: openStaysFold,
  columns: whetherIn,
  keepsVersions: true,
});
