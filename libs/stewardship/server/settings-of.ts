import type { Reads } from '#platform/projector';
import { stewardshipSettingsRecords } from '#projections/stewardship';
import type { StewardshipSettings } from '#stewardship/contract';
import { STARTER_SETTINGS, stewardshipSettingsStream } from '#stewardship/domain';

/** The rules, hints and hours of the health service that `reads` is confined to, as of the moment that it looks at. */
export async function stewardshipSettingsOf(reads: Reads): Promise<StewardshipSettings> {
  const row = await reads.from(stewardshipSettingsRecords).select('state').executeTakeFirst();
  return row?.state ?? STARTER_SETTINGS;
}

/** The same with their version. The first change adopts the starter settings, as version 1, before it is made. */
export async function settingsToEdit(reads: Reads) {
  const row = await reads.from(stewardshipSettingsRecords).select(['state', 'version']).executeTakeFirst();
  return { ...(row?.state ?? STARTER_SETTINGS), version: row?.version ?? 1 };
}

/** For `changeOwn`. */
export const STEWARDSHIP_SETTINGS = [
  stewardshipSettingsStream,
  { type: 'StewardshipSettingsAdopted', data: {} },
] as const;
