import type { ReferenceRow } from '#formulary/contract';

const [PAID, FREE] = [true, false];

// Model-written. The addresses, and which sources are paid for, have not been checked.
const SOURCES: [ID: string, name: string, publisher: string, paid: boolean, address: string][] = [
  ['TG', 'Therapeutic Guidelines', 'Therapeutic Guidelines Limited', PAID, 'www.tg.org.au'],
  ['AMH', 'Australian Medicines Handbook', 'AMH Pty Ltd', PAID, 'amhonline.amh.net.au'],
  ['AMH-CDC', "AMH Children's Dosing Companion", 'AMH Pty Ltd', PAID, 'childrens.amh.net.au'],
  ['AIDH', 'Australian Injectable Drugs Handbook', 'Advanced Pharmacy Australia', PAID, 'aidh.hcn.com.au'],
  ['MIMS', 'MIMS Online', 'MIMS Australia', PAID, 'www.mimsonline.com.au'],
  ['UTD', 'UpToDate', 'Wolters Kluwer', PAID, 'www.uptodate.com'],
  ['BMJ', 'BMJ Best Practice', 'BMJ', PAID, 'bestpractice.bmj.com'],
  ['SANFORD', 'Sanford Guide', 'Antimicrobial Therapy, Inc.', PAID, 'www.sanfordguide.com'],
  ['RDD', 'The Renal Drug Database', 'CRC Press', PAID, 'renaldrugdatabase.com'],
  ['BNF', 'British National Formulary', 'BMJ and Pharmaceutical Press', PAID, 'bnf.nice.org.uk'],
  ['NICE', 'NICE guidance', 'National Institute for Health and Care Excellence', FREE, 'www.nice.org.uk/guidance'],
  ['TGA', 'Australian product information', 'Therapeutic Goods Administration', FREE, 'www.tga.gov.au'],
  ['PBS', 'Pharmaceutical Benefits Schedule', 'Australian Government', FREE, 'www.pbs.gov.au'],
  [
    'ACSQHC',
    'Clinical care standards',
    'Australian Commission on Safety and Quality in Health Care',
    FREE,
    'www.safetyandquality.gov.au',
  ],
  ['AIH', 'Australian Immunisation Handbook', 'Australian Government', FREE, 'immunisationhandbook.health.gov.au'],
  [
    'RCH',
    'Clinical practice guidelines',
    "The Royal Children's Hospital Melbourne",
    FREE,
    'www.rch.org.au/clinicalguide',
  ],
  ['ANMF', 'Australasian Neonatal Medicines Formulary', 'ANMF consensus group', FREE, 'www.anmfonline.org'],
  ['RPHCM', 'Remote Primary Health Care Manuals', 'RPHCM', FREE, 'www.remotephcmanuals.com.au'],
  ['IDSA', 'IDSA practice guidelines', 'Infectious Diseases Society of America', FREE, 'www.idsociety.org'],
  ['WHO', 'The WHO AWaRe antibiotic book', 'World Health Organization', FREE, 'www.who.int'],
  ['EUCAST', 'EUCAST clinical breakpoints', 'EUCAST', FREE, 'www.eucast.org'],
  [
    'LACTMED',
    'Drugs and Lactation Database',
    'National Library of Medicine',
    FREE,
    'www.ncbi.nlm.nih.gov/books/NBK501922',
  ],
];

export const STARTER_SOURCES: ReferenceRow<'sources'>[] = SOURCES.map(([ID, name, publisher, paid, address]) => ({
  ID,
  name,
  paid,
  defaultAddress: `https://${address}`,
  wayToReference: `[Topic]. In: ${name}. ${publisher}. Accessed [date].`,
}));
