import { alertsOf, inferencesOf, labelOf, readIsolates, type Knowledge } from '#formulary/domain';
import type { Culture, PatientBanner } from '#patients/contract';

/** MRSA, VRE, ESBL and their like, from any culture or screen of any stay, each with when it was last found. */
export function resistanceIn(
  cultures: readonly Culture[],
  knowledge: Knowledge,
): NonNullable<PatientBanner['resistance']> {
  const found = new Map<string, Culture['collected']>();
  for (const { isolates, collected } of cultures) {
    for (const name of readIsolates(isolates, knowledge).flatMap(alertsOf)) found.set(name, collected);
  }
  if (found.has('ESBL')) found.delete('probable ESBL');
  return [...found].map(([name, lastFound]) => ({ name, lastFound }));
}

/** What is made of a culture, beside the laboratory's own words. */
export function understandCulture({ isolates, specimen }: Culture, knowledge: Knowledge) {
  const site = knowledge.specimens.read(specimen)?.bodySite ?? 'other';
  return readIsolates(isolates, knowledge).map((isolate) => ({
    organism: labelOf(isolate),
    inferred: inferencesOf(isolate, site, knowledge),
  }));
}
