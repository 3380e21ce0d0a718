import { useEnvironment } from './environment';

export function DemoStrip() {
  return useEnvironment().data?.demo && <p className="demo-strip">Demonstration data. Not for the care of patients.</p>;
}
