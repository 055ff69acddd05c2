import { ENGLISH } from '../../server/present/messages/language.js';
import { SIDES } from '../../server/protocol/data.js';

/** A page is in one language for as long as it is open. */
export const LANGUAGE = ENGLISH;
export const say = LANGUAGE.say;

export const SIDE_CHOICES = SIDES.map((side) => [side, say('hint.player', { side })] as const);
