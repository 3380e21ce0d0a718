import { Callout } from '@blueprintjs/core';
import { getNeonateTable } from '#calculators/contract';
import { CALCULATORS, REFERENCE_TABLES } from '#calculators/domain';
import { NEONATE_CALCULATOR, calculatorNamed } from '#pathways/domain';
import { CalculatorWidget, TableWidget } from '../../../calculators/calculator-widget';
import { CheckedDrugs } from '../../../calculators/drug-alerts';
import { NeonateWidget } from '../../../calculators/neonate/neonate-page';
import { SignedOff } from '../../../calculators/signed-off';
import { useCall } from '../../../shared/api/use-call';
import { Loaded } from '../../../shared/states';
import { useBedside, type WidgetProps } from '../../follow/following';
import { Framed } from '../../follow/texts';
import { ForSummary } from './for-summary';

function Neonate() {
  const { charted, patient } = useBedside();
  return (
    <Loaded call={useCall(getNeonateTable, {})}>
      {(table) =>
        table.lines.length === 0 ? (
          <p>Your health service has no neonatal dose table. Use your usual reference.</p>
        ) : (
          <NeonateWidget table={table} charted={charted} patient={patient} />
        )
      }
    </Loaded>
  );
}

export function EmbeddedCalculator({ widget }: WidgetProps<'Calculator'>) {
  const { name } = widget.calculatorSettings;
  const { charted, withheld, patient, named, sheets } = useBedside();
  const about = calculatorNamed(name);
  const isDose = about?.group === 'Doses';
  const content = [...CALCULATORS, ...REFERENCE_TABLES].find((each) => each.name === name);
  return (
    <Framed widget={widget}>
      <h4 className="widget-heading">{about?.title ?? 'There is no such calculator'}</h4>
      <CheckedDrugs patient={patient ?? named?.patient} drugs={content?.drugs} />
      {withheld && isDose ? (
        <Callout intent="danger">{withheld}</Callout>
      ) : name === NEONATE_CALCULATOR ? (
        <Neonate />
      ) : (
        content && (
          <SignedOff key={name} content={content}>
            {(local) =>
              'rows' in content ? (
                <TableWidget table={content} />
              ) : (
                <CalculatorWidget
                  calculator={content}
                  typed={sheets?.[widget._id]?.values}
                  charted={charted}
                  local={local}
                >
                  {(values, hasResult) => <ForSummary widgetId={widget._id} values={values} hasResult={hasResult} />}
                </CalculatorWidget>
              )
            }
          </SignedOff>
        )
      )}
    </Framed>
  );
}
