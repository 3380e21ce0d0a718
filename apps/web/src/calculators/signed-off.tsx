import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { getCalculatorSettings, type CalculatorSettings } from '#calculators/contract';
import { isUsable, signOffOf, type Content } from '#calculators/domain';
import { PUBLISHERS } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useMay } from '../shared/me';
import { useDosesWithheld } from '../shared/offline/withheld';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';

/** Shows content once the health service has signed it off. A publisher also sees the draft, so as to check it. */
export function SignedOff({
  content,
  children,
}: {
  content: Content;
  children: (settings: CalculatorSettings) => ReactNode;
}) {
  const time = useTime();
  const isPublisher = useMay(PUBLISHERS);
  const [call, withheld] = [useCall(getCalculatorSettings, {}), useDosesWithheld()];
  if (withheld && content.group === 'Doses') return <Callout intent="danger">{withheld}</Callout>;
  return (
    <Loaded call={call}>
      {(settings) => {
        const signOff = signOffOf(settings, content);
        const isDraft = !isUsable(settings, content);
        return (
          <>
            {isDraft && (
              <Callout intent="danger">
                <p>
                  <strong>A draft, not for use on patients.</strong> Your health service has not signed this off. Use
                  your usual reference, and in sepsis do not delay the first dose.{' '}
                  {isPublisher && <Link to="/CalculatorSignOff">Check it below, then sign it off.</Link>}
                </p>
              </Callout>
            )}
            {(!isDraft || isPublisher) && children(settings)}
            {signOff && <p className="muted">Signed off by {time.signed(signOff.by, signOff.at)}</p>}
          </>
        );
      }}
    </Loaded>
  );
}
