import { useEnvironment } from './environment';
import { useCopy } from './offline/copy';

export function DemoStrip() {
  const [{ data }, copy] = [useEnvironment(), useCopy()];
  return (data ?? copy)?.demo && <p className="demo-strip">Demonstration data. Not for the care of patients.</p>;
}
