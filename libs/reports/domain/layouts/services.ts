import { DATA_SETS } from '../data-sets/index.js';
import { OWN_WORK } from '../data-sets/interventions.js';
import { from, only, type LayOut } from './layout.js';

export const stays: LayOut = () => {
  const [admitted, discharged, inBed] = [from('admissions'), from('discharges'), from('occupancy')];
  return {
    headlines: [
      admitted.headlines('admissions', 'readmissions30'),
      discharged.headlines('deaths', 'meanStay'),
      inBed.headlines('bedDays', 'daysPresent'),
    ],
    views: [
      admitted.line('Admissions over time', 'admissions', 'readmissions30'),
      inBed.line('Days in hospital over time', 'bedDays', 'daysPresent'),
      inBed.bars('By ward', 'ward', 'bedDays', 'daysPresent'),
    ],
  };
};

export const opioidUse: LayOut = () => {
  const use = from('opioidUse');
  const measures = ['opioidDayShare', 'morphineRate', 'morphine', 'morphineAsNeeded', 'opioidDays'];
  return {
    headlines: [use.headlines(...measures)],
    views: [
      use.bars('By drug', 'drug', ...measures),
      use.control('Morphine equivalent over time', 'morphineRate'),
      use.bars('By ward', 'ward', ...measures),
      use.bars('By route', 'route', ...measures),
    ],
  };
};

export const vte: LayOut = () => {
  const [admitted, assessed] = [from('vteCover'), from('vteAssessments')];
  const advice = from('interventions', only('programme', 'Antithrombotic'));
  return {
    headlines: [
      admitted.headlines('assessedInADay', 'hoursToAssessment', 'neverAssessed'),
      assessed.headlines('suitsRisk', 'vteAssessments'),
    ],
    views: [
      admitted.bars('By ward', 'ward', 'assessedInADay', 'hoursToAssessment', 'neverAssessed'),
      admitted.control('Assessed within 24 hours, over time', 'assessedInADay'),
      assessed.matrix('Prophylaxis chosen for each risk', 'prophylaxis', 'risk', 'vteAssessments'),
      advice.bars('What the team recommends', 'reason', 'interventions', 'uptake'),
    ],
  };
};

export const pharmacyServices: LayOut = () => {
  const [admitted, tasks] = [from('pharmacyCover'), from('pharmacyTasks')];
  return {
    headlines: [
      admitted.headlines('reconciledInADay', 'withProfile'),
      tasks.headlines('tasksDone', 'tasksOpen', 'discrepancies'),
    ],
    views: [
      admitted.bars('By ward', 'ward', 'reconciledInADay', 'withProfile'),
      admitted.control('Reconciled within 24 hours, over time', 'reconciledInADay'),
      tasks.lines('Work done over time', 'task', 'tasksDone'),
      admitted.line('Medicines management profiles over time', 'withProfile'),
      tasks.matrix('Work done by each pharmacist', 'pharmacist', 'task', 'tasksDone'),
    ],
  };
};

export const interventionsPerWard: LayOut = () => {
  const advice = from('interventions');
  return {
    headlines: [advice.headlines('interventions', 'interventionRate')],
    views: [
      advice.bars('By ward', 'ward', 'interventionRate', 'interventions', 'uptake'),
      advice.lines('Each ward over time', 'ward', 'interventions'),
      advice.matrix('What each ward is advised', 'reason', 'ward', 'interventions'),
    ],
  };
};

export const myInterventions: LayOut = ({ reader }) => {
  const [advice, reviewed] = [
    from('interventions', only('clinicianId', reader.id)),
    from('reviews', only('clinicianId', reader.id)),
  ];
  return {
    dataSets: OWN_WORK,
    headlines: [advice.headlines('interventions', 'uptake', 'awaited'), reviewed.headlines('reviews')],
    views: [
      advice.bars('What I recommended', 'reason', 'interventions', 'uptake'),
      advice.line('My interventions over time', 'interventions'),
      advice.bars('What came of them', 'outcome', 'interventions'),
      advice.bars('By drug', 'drug', 'interventions', 'uptake'),
    ],
  };
};

export const uptake: LayOut = () => {
  const advice = from('interventions');
  const measures = ['uptake', 'hoursToReview', 'interventions'];
  return {
    headlines: [advice.headlines(...measures, 'awaited')],
    views: [
      advice.bars('By recommendation', 'reason', ...measures),
      advice.control('Uptake over time', 'uptake'),
      advice.bars('Time until review', 'wait', 'interventions'),
      advice.bars('By treating team', 'team', ...measures),
      advice.bars('By programme', 'programme', ...measures),
    ],
  };
};

export const ipus: LayOut = ({ dataSets }) => {
  const requests = from('ipus');
  const headlines = [requests.headlines('ipus', 'ipusApproved', 'ipuApprovalRate', 'hoursToDecide', 'ipuCost')];
  if (dataSets.ipus !== DATA_SETS.ipus) {
    const byDrug = requests.bars('By drug', 'drug', 'ipus', 'ipuApprovalRate', 'ipuCost');
    return { headlines, views: [byDrug, requests.line('Requests over time', 'ipus')] };
  }
  return {
    headlines,
    views: [
      requests.bars('By drug', 'drug', 'ipus', 'ipuApprovalRate', 'ipuCost'),
      requests.line('Requests over time', 'ipus', 'ipusApproved'),
      requests.bars('By type', 'type', 'ipus', 'ipuApprovalRate', 'hoursToDecide'),
      requests.bars('Outcomes of completed treatment', 'outcome', 'ipus'),
    ],
  };
};
