import { ENGLISH } from '../../server/present/messages/language.js';

/** A page is in one language for as long as it is open. */
export const LANGUAGE = ENGLISH;
export const say = LANGUAGE.say;
