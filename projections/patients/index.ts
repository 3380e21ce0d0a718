import { facts, records, type Envelope, type Instant } from '#kernel';
import type { Placement, Source } from '#patients/contract';
import { chartStream, identityFold } from '#patients/domain';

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

const sourced = ({ streamId, data }: Envelope & { data: { source: Source } }) => ({
  patientId: streamId,
  sourceTime: data.source.time,
  importId: data.source.importId,
});

type Move = ReturnType<typeof sourced> & { at: Instant; placement: Placement | null };

export const placementFacts = facts({
  name: 'placements',
  version: 1,
  of: chartStream,
  on: {
    PatientPlaced: (event): Move[] => [{ ...sourced(event), at: event.data.at, placement: event.data.placement }],
    PatientLeftWard: (event): Move[] => [{ ...sourced(event), at: event.data.at, placement: null }],
  },
});

export const allergyFacts = facts({
  name: 'allergy_reports',
  version: 1,
  of: chartStream,
  on: { AllergiesReported: (event) => [{ ...sourced(event), allergies: event.data.allergies }] },
});

export const measureFacts = facts({
  name: 'body_measures',
  version: 1,
  of: chartStream,
  on: {
    BodyMeasured: (event) => [
      { ...sourced(event), measure: event.data.measure, value: event.data.value, at: event.data.at },
    ],
  },
});

export const orderFacts = facts({
  name: 'order_reports',
  version: 1,
  of: chartStream,
  on: {
    OrderReported(event) {
      const { start, stop, ...written } = event.data.order;
      const times = { startAt: start?.at ?? null, startHasTime: start?.hasTime ?? false };
      return [
        { ...sourced(event), ...written, ...times, stopAt: stop?.at ?? null, stopHasTime: stop?.hasTime ?? false },
      ];
    },
  },
});

export const orderEndFacts = facts({
  name: 'order_endings',
  version: 1,
  of: chartStream,
  on: { OrderEnded: (event) => [{ ...sourced(event), orderKey: event.data.orderKey, at: event.data.at }] },
});
