import { plural } from '#kernel';
import { getUpkeep, listDisposals } from '#upkeep/contract';
import { AskingCard, sentenceOf } from '../shared/home-card';

export const ErasuresCard = () => (
  <AskingCard
    title="Erasures"
    to="/Retention"
    call={listDisposals}
    summarise={({ disposals }) => {
      const waiting = disposals.filter(({ request, confirmation }) => request && !confirmation).length;
      return { text: `${plural(waiting, 'request')} to confirm.`, waiting };
    }}
  />
);

export const InstallationCard = () => (
  <AskingCard
    title="The installation"
    to="/SecretAdminTools"
    call={getUpkeep}
    summarise={({ followers, failedJobs, feeds }) => {
      const stopped = followers.filter(({ failure }) => failure).length;
      const quiet = feeds.filter(({ isQuiet }) => isQuiet).length;
      const text = sentenceOf(
        [stopped, plural(stopped, 'stopped read model')],
        [failedJobs.length, plural(failedJobs.length, 'failed job')],
        [quiet, plural(quiet, 'quiet feed')],
      );
      return { text, waiting: stopped + failedJobs.length + quiet, urgent: stopped };
    }}
  />
);
