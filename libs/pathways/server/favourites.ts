import { favouritesStream } from '#pathways/domain';
import { OwnList } from './own-list.js';

export const FAVOURITES = new OwnList(favouritesStream, { type: 'FavouritesBegun', data: {} }, ({ actor }) => actor.id);
