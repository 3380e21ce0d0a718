import { Button, Callout } from '@blueprintjs/core';
import { useNavigate } from 'react-router';
import { addStarterPathways, answerPathwayOffer, listPathwayOffers } from '#pathways/contract';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { ConfirmButton } from '../../shared/confirm-button';
import { Failure } from '../../shared/failure';
import { useTime } from '../../shared/time';
import { toast } from '../../shared/toast';

const ANSWERS = { adopt: 'Adopt as it is', adapt: 'Adapt it', decline: 'Decline' };

export function StarterButton() {
  const { run, isPending, error } = useCommand(addStarterPathways);
  return (
    <>
      <Button
        text="Add the starter pathways"
        loading={isPending}
        onClick={() => void run({}).then((done) => done && toast('Any that were missing have been added, as drafts.'))}
      />
      <Failure error={error} />
    </>
  );
}

export function Offers() {
  const [time, navigate] = [useTime(), useNavigate()];
  const { run, isPending, error } = useCommand(answerPathwayOffer);
  const { offers = [] } = useCall(listPathwayOffers, {}).data ?? {};
  async function reply(id: string, answer: keyof typeof ANSWERS) {
    const done = await run({ id, answer });
    if (!done?.pathwayId) return;
    if (answer === 'adopt')
      toast(
        done.submitted
          ? 'Adopted, and submitted for review.'
          : 'It is a draft here: see its checks before you submit it.',
      );
    if (!done.submitted) await navigate(`/Dashboard?pathway=${done.pathwayId}`);
  }
  return (
    <>
      <Failure error={error} />
      {offers.map(({ id, from, title, number, at }) => (
        <Callout key={id} intent="primary" className="cluster spread">
          <p>
            {from} shared <strong>{title}</strong>, version {number}, on {time.at(at)}.
          </p>
          <div className="cluster">
            {(['adopt', 'adapt'] as const).map((answer) => (
              <Button key={answer} text={ANSWERS[answer]} disabled={isPending} onClick={() => void reply(id, answer)} />
            ))}
            <ConfirmButton
              text={ANSWERS.decline}
              warning={`${from} would have to share it again.`}
              onConfirm={() => void reply(id, 'decline')}
            />
          </div>
        </Callout>
      ))}
    </>
  );
}
