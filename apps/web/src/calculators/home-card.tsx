import { getCalculatorSettings } from '#calculators/contract';
import { NEEDING_SIGN_OFF, signOffOf } from '#calculators/domain';
import { plural } from '#kernel';
import { AskingCard } from '../shared/home-card';

export const SignOffCard = () => (
  <AskingCard
    title="Calculator sign-off"
    to="/CalculatorSignOff"
    call={getCalculatorSettings}
    summarise={(settings) => {
      const waiting = NEEDING_SIGN_OFF.filter((each) => !signOffOf(settings, each)).length;
      return { text: `${plural(waiting, 'draft')} to sign off.`, waiting };
    }}
  />
);
