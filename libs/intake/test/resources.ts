import { FhirReader } from '#intake/domain/feeds';
import { CONVENTIONS } from './messages.js';

export const coded = (...codes) => ({ coding: codes.map((code) => ({ code })) });

/** Reads these resources as one bundle. Each is about patient A1, unless it says otherwise. */
export function readFhir(...resources) {
  const entry = resources.map((each) => ({ resource: { subject: { identifier: { value: 'A1' } }, ...each } }));
  const reader = new FhirReader(JSON.stringify({ resourceType: 'Bundle', entry }), CONVENTIONS);
  const said = reader.read(new Map());
  const reports = said.flatMap((each) => each.reports);
  return { said, reports, values: reports.map(({ value }) => value), notes: reader.notes, problems: reader.problems };
}
