// Model-written, to make the reports of prescribing and cost look lived in. The prices are no supplier's.

/** The first is the demo's `doctor`. */
const PRESCRIBERS = [
  'Demo Doctor',
  ...['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight'].map((n) => `Dr Synthetic ${n}`),
];

export const prescriberOf = (serial: number) => PRESCRIBERS[serial % PRESCRIBERS.length] ?? null;

export const PRICE_LIST = `drug,strength,route,pack_size,price
Amoxicillin,500 mg,PO,20,2.40
Amoxicillin-clavulanate,875/125 mg,PO,10,3.10
Ampicillin,1 g,IV,5,9.50
Azithromycin,500 mg,IV,1,6.20
Benzylpenicillin,1.2 g,IV,10,68.00
Cefalexin,500 mg,PO,20,2.80
Cefazolin,1 g,IV,5,9.00
Cefazolin,2 g,IV,10,34.00
Ceftriaxone,1 g,IV,10,12.00
Ciprofloxacin,500 mg,PO,14,4.20
Clindamycin,600 mg,IV,10,72.00
Doxycycline,100 mg,PO,7,1.40
Flucloxacillin,1 g,IV,5,11.00
Fluconazole,200 mg,PO,28,24.00
Gentamicin,80 mg,IV,10,14.00
Meropenem,1 g,IV,10,58.00
Metronidazole,500 mg,IV,10,16.00
Metronidazole,400 mg,PO,21,3.20
Piperacillin-tazobactam,4.5 g,IV,10,52.00
Trimethoprim,300 mg,PO,7,1.90
Vancomycin,1 g,IV,1,6.50
Vancomycin,125 mg,PO,20,96.00`;
