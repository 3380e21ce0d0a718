import { postFhir, postHl7 } from '#intake/contract';
import { findByNumber, getChart } from '#patients/contract';

export const newFeeds = async (app) =>
  feedsOf(app, await app.newUser(['wardListManager', 'amsTeam', 'admin'], await app.newService()));

/** A user's way into the feeds, and to the charts that they make. */
export function feedsOf(app, user) {
  const answerTo = async (file) => (await user.send(postHl7, {}, { file })).text();
  return {
    user,
    answerTo,
    /** Gives the code of each acknowledgement. */
    send: async (file) => [...(await answerTo(file)).matchAll(/MSA\|(\w+)/g)].map(([, code]) => code).join(' '),
    sendFhir: (file) => user.send(postFhir, {}, { file }),
    async chartOf(number) {
      await app.platform.progress.catchUp();
      const { patient } = await user.call(findByNumber, { number });
      return patient && user.call(getChart, { id: patient.id });
    },
  };
}
