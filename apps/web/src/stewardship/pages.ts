import { PROGRAMMES, type ProgrammeClass } from '#stewardship/contract';

interface Naming {
  readonly name: string;
  readonly title: string;
  readonly drugs: string;
  /** The main list's tab. */
  readonly main: string;
  readonly paths: { readonly main: string; readonly other?: string; readonly interventions: string };
}

const naming = (drugClass: ProgrammeClass, code: string, name: string, main: string): Naming => ({
  name,
  main,
  title: `${name} list`,
  drugs: `${name.toLowerCase()}s`,
  paths: {
    main: PROGRAMMES[drugClass].page,
    other: `${PROGRAMMES[drugClass].page}Other`,
    interventions: `/Interventions${code}`,
  },
});

/** How each programme's screens are named. */
export const PAGES: Record<ProgrammeClass, Naming> = {
  antimicrobial: naming('antimicrobial', 'AMS', 'Antimicrobial', 'Yellow, red or flagged'),
  antithrombotic: naming('antithrombotic', 'Anticoag', 'Antithrombotic', 'Watched or flagged'),
  opioid: naming('opioid', 'Opioid', 'Opioid', 'Watched or flagged'),
  general: {
    name: 'Pharmacy',
    title: 'Pharmacy ward list',
    drugs: 'the wards',
    main: 'Every inpatient',
    paths: { main: PROGRAMMES.general.page, interventions: '/InterventionsPharmacy' },
  },
};

/** A programme's main list, filtered to the patients whom one rule flags. */
export const flaggedPath = (drugClass: ProgrammeClass, { title }: { title: string }) =>
  `${PAGES[drugClass].paths.main}?flag=${encodeURIComponent(title)}`;
