import { Button } from '@blueprintjs/core';
import { Link } from 'react-router';
import { getCalculatorSettings, signOffCalculator } from '#calculators/contract';
import { NEEDING_SIGN_OFF, signOffOf } from '#calculators/domain';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { pathOf } from './directory';
import { RewsEditor } from './rews-editor';

export function SignOffPage() {
  const time = useTime();
  const command = useCommand(signOffCalculator);
  return (
    <Loaded call={useCall(getCalculatorSettings, {})}>
      {(settings) => (
        <div className="stack narrow">
          <p>
            These were written by a model from the sources that they name. Each is a draft until you have checked it
            against your own guidelines. Neonatal doses are signed off in{' '}
            <Link to="/NeonateDoseTable">their own table</Link>.
          </p>
          <Failure error={command.error} />
          {NEEDING_SIGN_OFF.map((content) => {
            const { name, title, source } = content;
            const signOff = signOffOf(settings, content);
            return (
              <section key={name} className="card stack tight" aria-label={title}>
                <div className="cluster spread">
                  <h2>
                    <Link to={pathOf(content)}>{title}</Link>
                  </h2>
                  <Button
                    intent={signOff ? 'none' : 'primary'}
                    text={signOff ? 'Withdraw' : 'Sign off'}
                    disabled={command.isPending}
                    onClick={() => void command.run({ name, signedOff: !signOff })}
                  />
                </div>
                <p className="muted">{source}</p>
                <div>
                  <Badge tone={signOff ? 'good' : 'caution'}>
                    {signOff ? `Signed off by ${time.signed(signOff.by, signOff.at)}` : 'Draft'}
                  </Badge>
                </div>
              </section>
            );
          })}
          <RewsEditor chart={settings.rewsChart} version={settings.version} />
        </div>
      )}
    </Loaded>
  );
}
