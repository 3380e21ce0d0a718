import * as calls from '#calculators/contract';
import { CALCULATORS, STARTER_NEONATE_DOSES, writeNeonateDoses } from '#calculators/domain';
import { CANARY, sample } from '#testing/access';
import { REWS_CHART, ordinaryInputs } from './calculate.js';

export default async ({ owner }) => {
  const [entry] = STARTER_NEONATE_DOSES;
  await owner.call(calls.setRewsChart, { ...REWS_CHART, name: CANARY });
  const enter = async (drugID) => ({
    drugID,
    revision: (await owner.call(calls.enterNeonateDose, { ...entry, drugID, drugName: CANARY, revision: 0 })).version,
  });
  return [
    ...CALCULATORS.map((calculator) => sample(calls.calculatorCall(calculator), ordinaryInputs(calculator.name))),
    sample(calls.getCalculatorSettings, {}),
    sample(calls.signOffCalculator, { name: 'scabies', signedOff: true }),
    sample(calls.setRewsChart, REWS_CHART),
    sample(calls.getNeonateTable, {}),
    sample(calls.calculateNeonateDoses, { weightKg: 3 }),
    sample(calls.exportNeonateDoses, {}),
    sample(calls.signOffNeonateDose, await enter('signed')),
    sample(calls.removeNeonateDose, await enter('removed')),
    sample(calls.enterNeonateDose, { ...entry, drugID: 'new', revision: 0 }),
    sample(calls.addStarterNeonateDoses, {}),
    sample(calls.importNeonateDoses, {}, { file: writeNeonateDoses([entry]) }),
  ];
};
