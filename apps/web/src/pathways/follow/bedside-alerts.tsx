import { DrugAlerts } from '../../calculators/drug-alerts';
import { useBedside } from './following';

export function BedsideAlerts({ drugs }: { drugs: readonly string[] }) {
  return <DrugAlerts alerts={useBedside().alerts.filter(({ drug }) => drugs.includes(drug))} />;
}
