export const signatureOf = (published: readonly { id: string; number: number }[]) =>
  published.map(({ id, number }) => `${id}/${number}`).join();
