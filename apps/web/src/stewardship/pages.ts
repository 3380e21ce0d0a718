import type { DrugClass } from '#formulary/contract';

/** How each programme's screens are named. */
export const PAGES: Record<DrugClass, { code: string; name: string; drugs: string; main: string }> = {
  antimicrobial: { code: 'AMS', name: 'Antimicrobial', drugs: 'antimicrobials', main: 'Yellow, red or flagged' },
  antithrombotic: { code: 'Anticoag', name: 'Antithrombotic', drugs: 'antithrombotics', main: 'Watched' },
  opioid: { code: 'Opioid', name: 'Opioid', drugs: 'opioids', main: 'Watched' },
};

export const pathsOf = (drugClass: DrugClass) => {
  const { code } = PAGES[drugClass];
  return {
    main: `/StewardshipList${code}`,
    other: `/StewardshipList${code}Other`,
    interventions: `/Interventions${code}`,
  };
};
