import { IANAZone } from 'luxon';
import { healthServiceEvents, type HealthService, type HealthServiceEvent } from '#health-services/contract';
import { invalidInput, stream } from '#kernel';

/** Its id is the `healthServiceId` of everything that belongs to it. */
export const healthServiceStream = stream({
  kind: 'health-service',
  noun: 'health service',
  events: healthServiceEvents,
  beginsWith: 'HealthServiceCreated',
  begin: ({ data }): HealthService => data,
  evolve: (service) => service,
  describe: ({ data }) => `created the health service ${data.name}`,
});

export function createHealthService(service: HealthService): HealthServiceEvent[] {
  if (!IANAZone.isValidZone(service.timeZone)) {
    throw invalidInput([{ field: 'timeZone', message: 'Use a time zone name such as Australia/Perth' }]);
  }
  return [{ type: 'HealthServiceCreated', data: service }];
}
