import {
  getStewardshipSettings,
  listPrescribers,
  type Flag,
  type ListRow,
  type ProgrammeClass,
} from '#stewardship/contract';
import { useCall } from '../shared/api/use-call';

export function useAdvisers() {
  const [settings, people] = [useCall(getStewardshipSettings, {}), useCall(listPrescribers, {})];
  return { hints: settings.data?.hints, prescribers: people.data?.prescribers };
}

/** The drug that advice is most likely about. */
export const drugFor = ({ courses }: ListRow, flag?: Flag) =>
  flag?.drug ?? (courses.length === 1 ? courses[0]?.drug : '');

/** An intervention as a flag fills it in, with the hints and prescribers that there are to choose from. */
export function useAdvice(row: ListRow, drugClass: ProgrammeClass, flag: Flag | undefined, drug: string | undefined) {
  const known = useAdvisers();
  const prescribers = known.prescribers ?? [];
  const hints = Object.fromEntries(
    (known.hints ?? [])
      .filter((hint) => !hint.isRetired && (hint.drugClass === drugClass || hint.hintID === flag?.hintID))
      .map(({ hintID, hintDescription }) => [hintID, hintDescription]),
  );
  const written = row.courses
    .find((course) => course.drug === drug)
    ?.orders.at(-1)
    ?.prescriber?.toLowerCase();
  // A name that two accounts share is left for the user.
  const [match, namesake] = prescribers.filter(({ name }) => name.toLowerCase() === written);
  const prescriber = flag && !namesake ? match : undefined;
  const input = {
    patientId: row.id,
    drugClass,
    drug,
    note: '',
    prescriberId: prescriber?.id,
    reason: flag?.reason,
    rule: flag?.rule,
    evidence: flag?.evidence,
    flagKey: flag?.key,
    hintID: flag?.hintID && flag.hintID in hints ? flag.hintID : undefined,
  };
  return { input, hints, prescribers, prescriber, isReady: Boolean(known.hints && known.prescribers) };
}
