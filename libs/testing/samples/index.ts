export * from './upload.js';

const HEADER =
  'patient_number,ward,bed,family_name,given_name,date_of_birth,sex,weight_kg,allergies,drug,dose,unit,route,frequency,start,indication';

/** A synthetic ward list, with who it should put on each antimicrobial list. */
export const WARD_LIST = {
  csv: [
    HEADER,
    '0012345,North,1,Testcase,Alfa,01/02/1950,F,62,Penicillin (rash),Meropenem,1,g,IV,8-hourly,12/04/2021 08:00,Septic arthritis of a knee',
    '0012345,North,1,Testcase,Alfa,01/02/1950,F,62,Penicillin (rash),Enoxaparin,40,mg,SC,daily,12/04/2021,',
    '8E5544,North,2,Sample,Bravo,13/04/1961,M,80,NKDA,cephalexin 500 mg,500,mg,PO,6-hourly,13/04/2021,Long-term suppression',
    'C3,North,3,Example,Delta,,,,,Vancomycin,1,g,IV,12-hourly,,',
    'C3,North,3,Example,Delta,,,,,Oxycodone,5.0,mg,PO,when required,,',
    'D4,South,1,Specimen,Echo,,,,,Chloramphenicol eye ointment,1,application,OD,daily,,',
    'D4,South,1,Specimen,Echo,,,,,Heparin flush,10,units,IV,when required,,',
    'E5,South,2,Mockford,Kilo,,,,,,,,,,,',
  ].join('\n'),
  rows: 8,
  main: ['0012345', 'C3'],
  other: ['8E5544'],
};

export const IPU_REQUEST = {
  patientNumber: '0012345',
  type: 'initiationInpatient',
  drug: 'Dalbavancin',
  dose: '1500 mg IV once',
  indication: 'Skin infection',
  reasons: 'Cannot have a line at home',
  approvalDuration: 2,
  durationUnits: 'weeks',
  costDollars: 900,
} as const;
