import { noticesStream } from '#pathways/domain';
import { OwnList } from './own-list.js';

export const NOTICES = new OwnList(noticesStream, { type: 'NoticesBegun', data: {} });
