import { Callout, Switch } from '@blueprintjs/core';
import { LEAST_SERVICES, getReportSettings, setComparison, type Report } from '#reports/contract';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { useMay } from '../../shared/me';
import { Loaded } from '../../shared/states';

export function Comparison({ report }: { report: Report }) {
  const [settings, setting, maySet] = [
    useCall(getReportSettings, {}),
    useCommand(setComparison),
    useMay(setComparison.access),
  ];
  const isAlone = report.sections.every(({ groups }) => groups.length < 2);
  return (
    <Loaded call={settings}>
      {({ isCompared }) => (
        <section className="card stack tight no-print">
          <Switch
            label="Take part in the comparison"
            checked={isCompared}
            disabled={!maySet}
            onChange={() => void setting.run({ isCompared: !isCompared })}
          />
          <p className="muted">
            The health services that take part see each other's rates above, without names or counts. The antimicrobial
            team or an administrator decides.
          </p>
          <Failure error={setting.error} />
          {isCompared && isAlone && (
            <Callout>
              Fewer than {LEAST_SERVICES} other services take part and have these figures, so none is shown.
            </Callout>
          )}
        </section>
      )}
    </Loaded>
  );
}
