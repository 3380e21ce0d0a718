import { randomUUID } from 'node:crypto';
import { postMessage } from '#chat/contract';
import { button } from '../fixtures.js';

export const forms = [
  {
    source: 'chat/edit-form.tsx',
    form: 'Message being edited',
    save: 'Save',
    async at({ as }) {
      await (await as('super')).call(postMessage, { channel: 'service:general', key: randomUUID(), text: 'At nine' });
      return '/CommunityChat';
    },
    async open(page) {
      await button(page, 'Actions').waitFor();
      if (await page.getByLabel('Edit the message').count()) return;
      for (const name of ['Actions', 'Edit']) await button(page, name).click();
    },
    field: { label: 'Edit the message', values: ['At ten', 'At eleven', 'At noon'] },
    other: null,
  },
];
