/** The commoner codes of HL7 tables 0070 and 0487 and of SNOMED CT, and some that laboratories use. Unverified against a release. */
const CODES = new Map(
  Object.entries({
    Blood: 'BLD BLDA BLDV BLDC WB',
    Serum: 'SER',
    Plasma: 'PLAS PPP',
    Urine: 'UR URC URT URNS URINM MSU CSU U24 122575003 278020009 122565001 276833005',
    'Cerebrospinal fluid': 'CSF 258450006',
    'Body fluid': 'FLU FLD BF 309051001',
    'Drain fluid': 'DRN DRNG JP 258455001',
    'Pleural fluid': 'PLR 418564007',
    'Peritoneal fluid': 'PRT 168139001',
    'Synovial fluid': 'SNV 119332005',
    'Amniotic fluid': 'AMN',
    'Dialysis fluid': 'DIAF PDF',
    'Bone marrow': 'MAR',
    Sputum: 'SPT SPTC',
    Stool: 'STL',
    Wound: 'WND',
    Abscess: 'ABS',
    Tissue: 'TISS',
  }).flatMap(([name, codes]) => codes.split(' ').map((code) => [code, name])),
);

/** A specimen in words, if it was given as a known code. */
export const specimenName = (written: string) => CODES.get(written.toUpperCase()) ?? written;

const OTHER_THAN_BLOOD =
  /\b(urin|msu\b|csu\b|csf\b|cerebrospinal|ur\b|fluid|fld\b|drain|jp\b|jackson.pratt|\w+ostomy|stoma\b|pd (bag|fl)|capd\b|cyst\b|seroma|vitreous|pleural|peritoneal|pericardial|ascit|synovial|joint|dialysate|effluent|amniotic|aspirate|lavage|bal\b|bile\b|sputum|stool|fa?ec(es|al)|saliva|semen|sweat|marrow|swab|wound|pus\b|abscess|tissue|culture|microscopy|mcs\b)/i;

export const namesOtherThanBlood = (text: string) => OTHER_THAN_BLOOD.test(text);

/** "White blood cells" are counted in any fluid. */
export const namesBlood = (text: string) => /\b(serum|plasma|blood(?! cell))\b/i.test(text);
