type Form = 'oral' | 'injected' | 'sublingual' | 'patch';
type MorphineFactors = Partial<Record<string, Partial<Record<Form, number>>>>;

/**
 * The two published tables: milligrams of oral morphine for each mg, or for each microgram an hour of a patch.
 * ANZCA Faculty of Pain Medicine 2021; CDC 2022, by way of GlobalRPh. After a change, raise the calculator's revision.
 */
export const MORPHINE_FACTORS: Record<'anzca' | 'cdc', MorphineFactors> = {
  anzca: {
    buprenorphine: { sublingual: 40, patch: 2 },
    codeine: { oral: 0.13 },
    // Published as 0.2 for each microgram injected.
    fentanyl: { injected: 200, patch: 3 },
    hydromorphone: { oral: 5, injected: 15 },
    morphine: { oral: 1, injected: 3 },
    oxycodone: { oral: 1.5, injected: 3 },
    pethidine: { injected: 0.4 },
    tapentadol: { oral: 0.3 },
    tramadol: { oral: 0.2 },
  },
  cdc: {
    codeine: { oral: 0.15 },
    fentanyl: { patch: 2.4 },
    hydrocodone: { oral: 1 },
    hydromorphone: { oral: 5 },
    methadone: { oral: 4.7 },
    morphine: { oral: 1 },
    oxycodone: { oral: 1.5 },
    oxymorphone: { oral: 3 },
    tapentadol: { oral: 0.4 },
    tramadol: { oral: 0.2 },
  },
};
