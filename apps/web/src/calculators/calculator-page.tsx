import { Link, useLocation, useParams } from 'react-router';
import { CALCULATORS, REFERENCE_TABLES } from '#calculators/domain';
import { Empty } from '../shared/states';
import { CalculatorWidget, TableWidget } from './calculator-widget';
import { SignedOff } from './signed-off';
import { WithPatient } from './with-patient';

export function CalculatorPage() {
  const { name = '' } = useParams();
  return <Named key={name} name={name} />;
}

export const CockcroftGaultPage = () => <Named name="cockcroft-gault" />;

function Named({ name }: { name: string }) {
  const { search } = useLocation();
  const content = [...CALCULATORS, ...REFERENCE_TABLES].find((each) => each.name === name);
  if (!content) return <Empty title="There is no such calculator">Choose one under All calculators.</Empty>;

  return (
    <>
      <div className="cluster spread">
        <h2>{content.title}</h2>
        <p className="cluster no-print">
          {name === 'cockcroft-gault' && <Link to={`/Calculators/schwartz-bedside${search}`}>Under 18: Schwartz</Link>}
          <Link to={`/Calculators${search}`}>All calculators</Link>
        </p>
      </div>
      <SignedOff content={content}>
        {(local) =>
          'rows' in content ? (
            <TableWidget table={content} />
          ) : (
            <WithPatient drugs={content.drugs}>
              {({ values }) => <CalculatorWidget calculator={content} charted={values} local={local} />}
            </WithPatient>
          )
        }
      </SignedOff>
    </>
  );
}
