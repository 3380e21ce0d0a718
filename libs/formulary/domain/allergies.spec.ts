import { STARTER_KNOWLEDGE } from '#formulary/domain';

const { allergies, matcher } = STARTER_KNOWLEDGE;

function asRecorded(text) {
  const [, substance = text, reaction = null] = /^([^()]+?) ?\(([^()]+)\)$/.exec(text) ?? [];
  return { substance, reaction };
}
function verdictOn(text, drug, more = {}) {
  const risk = allergies.riskOf({ ...asRecorded(text), ...more }, matcher.named(drug));
  return risk ? (risk.isConflict ? 'conflict' : 'note') : 'nothing';
}

const CASES = {
  conflict: `
    Amoxil > augmentin; Penicillins > tazocin; Sulfa drugs > bactrim; amoxicillin allergy > cefalexin; PCN > amoxicillin
    Penicilin (rash) > amoxicillin; Pennicillen > flucloxacillin; amoxycilin > ampicillin; Cephlosporins > ceftriaxone
    Cipro > moxifloxacin; Codiene (hives) > morphine; Bactrim > trimethoprim; Tazosin (rash) > amoxicillin; Macrolides > azithromycin
    No penicillin > amoxicillin; Penicillin - not delabelled > amoxicillin; Penicillin (for delabelling) > amoxicillin
    Penicillin ?delabelled > amoxicillin; Penicillin (delabelling failed) > amoxicillin; Penicillin (no anaphylaxis) > amoxicillin
    NKDA except penicillin > amoxicillin; No penicillin allergy, allergic to sulfa > bactrim; Penicillin, NKDA > amoxicillin
    Sulfa, penicillin - delabelled > bactrim; Sulfa (rash), no penicillin allergy > bactrim; Cefalexin not tolerated > cefalexin
    Penicillin (anaphylaxis) > cefalexin; Penicillin (anaphalaxis) > cefaclor; Cephalosporins (angioedema) > amoxicillin
    Amoxicillin (SJS) > meropenem; Flucloxacillin (DRESS) > cefazolin; Ceftriaxone (toxic epidermal necrolysis) > aztreonam
    Ceftazidime (rash) > aztreonam; Amoxicillin > cefadroxil; Penicillin (rash, tolerated cefalexin) > amoxicillin; Antibiotic (amoxicillin - rash) > amoxicillin
    Penicillin, codeine (nausea) > amoxicillin; Penicillin (nausea and lip tingling) > amoxicillin; Penicillin (nausea, rash) > amoxicillin
    amoxicillin rash no other allergies > amoxicillin; No penicillin due to allergy > amoxicillin; Penicillin NKDA > amoxicillin
    No known allergies apart from penicillin > amoxicillin; Penicillin ok with cephalosporins > amoxicillin
    amoxicillin rash cefazolin ok > amoxicillin; Penicillin (SJS ruled out) > amoxicillin; Does not tolerate cefalexin > cefalexin
    Penicillin (delabelled 2020, rash again 2024) > amoxicillin; Penicillin (cefazolin challenge negative) > amoxicillin
    Morphine (anaphylaxis) > oxycodone; Opiates (throat swelling) > fentanyl; Heparin (HIT) > enoxaparin; HITTS > dalteparin
    Ibuprofen (wheeze) > aspirin; Statins > atorvastatin; ACE inhibitors (angioedema) > ramipril; Latex, penicillin > amoxicillin
    Penicillin (anaphylaxis, tolerated cefazolin) > cefalexin; Penicillin (rash), tolerates cefazolin, codeine (hives) > codeine`,
  note: `
    Morphine (nausea) > morphine; Vancomycin (red man syndrome) > vancomycin; Augmentin (diarrhoea) > augmentin
    Penicillin > cefalexin; Penicillin (anaphylaxis) > ceftriaxone; Morphine (anaphylaxis) > fentanyl`,
  nothing: `
    amoxicillin > cefazolin; Morphine sulfate > bactrim; Ferrous sulphate > bactrim; No penicillin allergy > amoxicillin
    Penicillin - delabelled > amoxicillin; Penicillin (de-labeled 2024) > amoxicillin; Not allergic to penicillin > amoxicillin
    Penicillin (negative oral challenge) > amoxicillin; Denies sulfa allergy > bactrim; Penicillin allergy removed > amoxicillin
    Sulfa, penicillin - delabelled > amoxicillin; Tolerates penicillin > amoxicillin; Peanuts > amoxicillin
    Morphine (nausea) > oxycodone; Codeine (severe nausea and vomiting) > morphine; Morphine (itch) > oxycodone
    Erythromycin (GI upset) > azithromycin; Penicillin (rash) > ceftriaxone; Penicillin (rash) > cefalexin
    Penicillin (anaphylaxis) > meropenem; Penicillin (anaphylaxis) > aztreonam; Penicillin (rash ten years ago) > ceftriaxone
    Penicillin (anaphylaxis, has since tolerated cefazolin) > cefazolin; Penicillin (rash, no blistering) > ceftriaxone
    Penicillin (hives; tolerates cephalosporins) > cefalexin; Penicillin (anaphylaxis, needed adrenaline) > adrenaline
    Penicillin (anaphylaxis; tolerated cefazolin, cefalexin) > cefalexin; Penicillin (rash, changed to doxycycline) > doxycycline
    Flucloxacillin (anaphylaxis) > clindamycin; Penicillamine > cefazolin`,
};

describe.each(Object.keys(CASES))('an allergy gives %s', (verdict) => {
  const pairs = CASES[verdict].split(/(?<=> \w+)(?:;|\n)/).map((pair) => pair.split('>').map((part) => part.trim()));
  it.each(pairs)('for "%s" and %s', (text, drug) => expect(verdictOn(text, drug)).toBe(verdict));
});

it("takes a source's word that a reaction was severe", () => {
  expect(verdictOn('Penicillin', 'cefalexin', { severity: 'severe' })).toBe('conflict');
  expect(verdictOn('Morphine (nausea)', 'oxycodone', { isHighRisk: true })).toBe('conflict');
});

it.each([
  ['Xqzrt', true],
  ['Unknown antibiotic (rash)', true],
  ['Yes', true],
  ['See notes', true],
  ['Penicillin, zorbamine', true],
  ['Penicillin, mouth ulcers', false],
  ['Latex', false],
  ['Bee stings (anaphylaxis)', false],
  ['No known food allergies', false],
  ['Penicillin - delabelled', false],
])('counts "%s" as unread: %s', (text, isUnread) => expect(allergies.read(asRecorded(text)).isUnread).toBe(isUnread));

it('never takes the name of one known drug for another', () => {
  const misread = STARTER_KNOWLEDGE.drugs.filter(({ name }) => allergies.read({ substance: name }).guesses.length > 0);
  expect(misread.map(({ name }) => name)).toEqual([]);
});
