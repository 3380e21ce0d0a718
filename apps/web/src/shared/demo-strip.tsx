import { getEnvironment } from '#health-services/contract';
import { useCall } from './api/use-call';

export function DemoStrip() {
  const { data } = useCall(getEnvironment, {});
  return data?.demo && <p className="demo-strip">Demonstration data. Not for the care of patients.</p>;
}
