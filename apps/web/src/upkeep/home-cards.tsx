import { plural } from '#kernel';
import { getUpkeep, listDisposals } from '#upkeep/contract';
import { AskingCard } from '../shared/home-card';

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
      const parts = [
        plural(stopped, 'stopped read model'),
        plural(failedJobs.length, 'failed job'),
        plural(quiet, 'quiet feed'),
      ];
      return { text: `${parts.join(', ')}.`, waiting: failedJobs.length + quiet, urgent: stopped };
    }}
  />
);
