import type { Hint, ProgrammeClass } from '#stewardship/contract';

// Model-written, and not from a guideline. Rules refer to these by number, so the order never changes.
const WORDS: [ProgrammeClass, string[]][] = [
  [
    'antimicrobial',
    [
      'This antimicrobial is restricted. Please get an approval code and chart it, but do not delay the first dose in sepsis.',
      'The approval is ending. Please stop the antimicrobial or ask for an extension.',
      'Please review the diagnosis and results, then record a decision: stop, switch, change or continue.',
      'If the patient is eating and absorbing, and the infection allows it, please change to oral therapy.',
      'This drug is well absorbed by mouth. Please give it orally if the gut is working.',
      'The organism is resistant to the current therapy. Please change to an agent that tests susceptible.',
      'A blood culture is positive and no active therapy is charted. Please review the patient now.',
      'Susceptibilities are final. Please review whether a narrower agent would treat this infection at its site.',
      'The recorded allergy bears on this drug. Please check the history before the next dose.',
      'The penicillin allergy may be low risk. Please take an allergy history and consider a formal assessment.',
      'Two agents give the same cover. Please stop one unless both are intended.',
      'Please check the dose and interval against the current kidney function.',
      'Creatinine is rising. Please review nephrotoxic drugs and fluids, and repeat it.',
      'Please take a drug level, and record the times of the dose and the sample.',
      'The course has passed its usual length. Please stop it, or record why it continues and until when.',
      'Surgical prophylaxis has run past 24 hours. Please stop it, or record the infection being treated.',
      'Please record the indication on the order.',
      'Please rewrite this order with the generic name of the drug.',
      'Please record a stop date or a review date.',
      'Please send cultures before the next dose, if that will not delay it.',
      'This result may be colonisation or contamination. Please treat only if there are signs of infection.',
      'Please refer the patient to the infectious diseases team.',
      'Please look for a source that needs drainage or removal, including lines and catheters.',
      'An earlier isolate was resistant to this drug. Please take that into account until new results are back.',
    ],
  ],
  [
    'antithrombotic',
    [
      'Please assess and record the risks of VTE and of bleeding.',
      'The patient is at risk of VTE. Please chart prophylaxis, or record why not.',
      'Two anticoagulants are charted. Please stop one unless the overlap is intended.',
      'Please check the anticoagulant dose against kidney function and weight.',
      'The INR is high. Please withhold the next dose, look for bleeding and follow the local guideline.',
      'Platelets are falling on a heparin. Please assess for heparin-induced thrombocytopenia today.',
      'Please record the indication and intended duration of the anticoagulant.',
      'Please record when the anticoagulant stops and restarts around the procedure.',
    ],
  ],
  [
    'opioid',
    [
      'The daily opioid dose is high. Please review it, and consider advice from the pain service.',
      'Please chart a laxative while the patient is on an opioid.',
      'Please chart a regular simple analgesic, unless it is contraindicated.',
      'An opioid and a sedative are charted together. Please review both, and monitor sedation.',
      'Please use an immediate-release opioid for acute pain in a patient who is new to opioids.',
      'Morphine can accumulate in kidney failure. Please consider another opioid.',
      'Please record a plan to wean and stop the opioid, and limit the discharge supply.',
    ],
  ],
  [
    'general',
    [
      "The chart differs from the patient's usual medicines. Please correct it, or record that the change is intended.",
      "Please record the patient's allergies, with the nature of each reaction.",
      'Please review whether each medicine is still needed, and its dose for this patient.',
    ],
  ],
];

export const STARTER_HINTS: Hint[] = WORDS.flatMap(([drugClass, sentences]) =>
  sentences.map((hintDescription) => ({ drugClass, hintDescription, isRetired: false })),
).map((each, index) => ({ hintID: index + 1, ...each }));
