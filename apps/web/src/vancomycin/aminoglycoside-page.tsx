import { Button, ButtonGroup } from '@blueprintjs/core';
import { capitalised } from '#kernel';
import { aminoglycoside } from '#vancomycin/contract';
import { useAddress } from '../shared/use-address';
import { CoursePage } from './auc-page';

export function AminoglycosidePage() {
  const address = useAddress();
  const drug = aminoglycoside.catch('gentamicin').parse(address.get('drug'));
  return (
    <>
      <ButtonGroup className="no-print" role="group" aria-label="Drug">
        {aminoglycoside.options.map((each) => (
          <Button
            key={each}
            text={capitalised(each)}
            intent={each === drug ? 'primary' : 'none'}
            aria-pressed={each === drug}
            onClick={() => address.set({ drug: each, course: null, interval: null })}
          />
        ))}
      </ButtonGroup>
      <CoursePage key={drug} drug={drug} />
    </>
  );
}
